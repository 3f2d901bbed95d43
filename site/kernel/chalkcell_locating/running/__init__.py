"""Runs changed programs: quickly to search, and in the ordinary way to confirm."""
