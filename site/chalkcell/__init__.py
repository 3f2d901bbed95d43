"""Chalkcell turns a folder of Markdown and YAML into a static site with live, graded Python."""
