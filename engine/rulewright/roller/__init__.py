"""The back end that rolls dice: runs, their results and traces, and pausing."""
