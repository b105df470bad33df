"""From files to one merged tree: find, read, validate, expand shorthand, lay house rules over."""
