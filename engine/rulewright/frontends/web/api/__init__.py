"""The JSON API. It keeps no state and writes no file."""
