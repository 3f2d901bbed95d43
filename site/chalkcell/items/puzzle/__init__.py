"""An exercise whose answer is arranged from given lines."""
