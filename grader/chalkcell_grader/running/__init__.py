"""Runs an answer on cases and reports what it did. Nothing here knows the expected results."""
