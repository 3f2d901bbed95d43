"""Compares what an answer did with the answer key, and names its mistakes."""
