"""Compiles the model to closures. What needs dice or players is left to a back end."""
