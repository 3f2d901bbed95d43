"""Carries answers over to a question that its author has corrected since they were given."""
