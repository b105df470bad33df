"""`rulewright serve`: a JSON API and a workbench in the browser. It needs the `web` extra."""
