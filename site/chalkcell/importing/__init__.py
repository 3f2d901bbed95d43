"""Makes lessons from what an author already has. Each kind of source has a folder here."""
