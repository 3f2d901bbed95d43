"""Reads the cells of files that people keep in a spreadsheet."""
