"""Decides which changed program is tried next."""
