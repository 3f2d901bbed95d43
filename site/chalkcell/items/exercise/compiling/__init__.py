"""Runs an exercise's solution and wrong programs, to make its answer key."""
