"""Makes live cells and exercises of the Python in a source."""
