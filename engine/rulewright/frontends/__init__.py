"""The command line, import and export, saved games and the web. They use the public API alone."""
