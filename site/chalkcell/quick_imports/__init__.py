"""Prepares a course's packages so that they start quickly: bytecode, and proved snapshots."""
