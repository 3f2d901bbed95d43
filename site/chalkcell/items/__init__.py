"""What a lesson sets its learners. Each kind has a folder, and `kinds.py` lists them."""
