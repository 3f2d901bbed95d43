"""The small changes that are tried. The cost of each says how unlikely a fault it mends."""
