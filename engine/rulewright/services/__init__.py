"""What is done with a ruleset: check it, run its examples, price a build, compare, simulate, describe."""
