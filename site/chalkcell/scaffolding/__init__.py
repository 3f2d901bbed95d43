"""Starts courses, lessons, exercises and quizzes from templates."""
