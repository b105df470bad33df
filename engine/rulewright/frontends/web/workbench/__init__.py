"""The workbench: one page, drawn by NiceGUI from what `Ruleset.describe` gives."""
