"""Exercises of `kind: tests`, in which the learner writes the tests."""
