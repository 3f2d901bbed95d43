"""Finds and reads the files that learners have sent."""
