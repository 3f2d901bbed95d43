"""Explains a Python error: where it arose, its likely cause, and what to do."""
