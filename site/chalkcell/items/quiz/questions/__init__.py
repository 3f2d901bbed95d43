"""The kinds of question. Each has a template here, and a script of the same name in the page."""
