"""Turns a Jupyter notebook into a lesson, and its questions into exercises and quizzes."""
