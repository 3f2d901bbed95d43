"""A quiz: questions that are answered with no Python."""
