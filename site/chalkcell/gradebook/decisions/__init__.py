"""The teacher's own marks and comments, which `adjustments.csv` holds."""
