"""What `chalkcell check` proves of an exercise."""
