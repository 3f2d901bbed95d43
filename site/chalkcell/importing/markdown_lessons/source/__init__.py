"""The file to import: its text, its settings, its dialect and its project."""
