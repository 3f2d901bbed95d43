"""Reads the list of a class."""
