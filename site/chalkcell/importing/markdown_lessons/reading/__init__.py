"""Parses a source into blocks. What the source keeps from its readers gets no further."""
