"""Puts a verdict into words for the learner."""
