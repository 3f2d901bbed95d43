"""Runs the answers that an exercise or a cell `uses`. Only code that uses one imports this."""
