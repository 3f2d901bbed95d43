"""Reads a course folder into typed, frozen objects. Nothing here runs a course's code."""
