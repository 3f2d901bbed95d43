"""Turns test code from any source into cases, and proves that both give the same verdicts."""
