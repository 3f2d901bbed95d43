"""When work was due, and who was late."""
