"""Judges the tests that a learner wrote, from how they did on right and wrong programs."""
