"""Turns a pytest or unittest file and its solution into a lesson with one exercise."""
