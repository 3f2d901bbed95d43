"""What `chalkcell mark` does: pages in which a teacher reads answers and decides marks."""
