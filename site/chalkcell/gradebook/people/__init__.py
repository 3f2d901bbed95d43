"""Who is in the class, and which files count for whom."""
