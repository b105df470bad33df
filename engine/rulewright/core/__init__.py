"""Errors and their places, limits, and values: what every stage shares."""
