"""Imports all the notebooks and Markdown lessons in a folder."""
