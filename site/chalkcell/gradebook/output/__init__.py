"""The output folder: what a run writes there, and what the next one finds."""
