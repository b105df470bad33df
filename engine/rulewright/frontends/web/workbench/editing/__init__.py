"""The Edit tab: a draft of one file, its faults, its odds, and where it is kept."""
