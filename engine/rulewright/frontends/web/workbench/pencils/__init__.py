"""Changing the rules from the book: its pencils, their dialogs, and the marks on what has changed."""
