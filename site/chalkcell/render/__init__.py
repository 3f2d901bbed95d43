"""Turns a compiled course into the files of a static site, in memory."""
