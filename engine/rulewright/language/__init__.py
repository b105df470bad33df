"""The dice language: its grammar, syntax tree, templates, operators, functions and modifiers."""
