"""What can be told from an answer's text, without running it."""
