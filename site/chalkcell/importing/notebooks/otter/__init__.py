"""Reads the notebooks that `otter assign` takes."""
