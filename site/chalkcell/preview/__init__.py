"""A course served while it is being written, and rebuilt in part with each change."""
