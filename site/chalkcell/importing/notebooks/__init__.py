"""Turns a Jupyter notebook into a lesson, and its nbgrader cells into exercises."""
