"""What code that was written for a notebook expects. None of it is in the snapshot."""
