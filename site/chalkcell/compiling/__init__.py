"""Runs a course's solutions and programs, to learn what the right answers are."""
