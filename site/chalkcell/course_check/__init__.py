"""Proves a course: its cells run, its solutions pass, and wrong programs do not."""
