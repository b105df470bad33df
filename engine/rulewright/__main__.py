"""`python -m rulewright`."""

from rulewright.frontends.cli import main

if __name__ == "__main__":
    main()
