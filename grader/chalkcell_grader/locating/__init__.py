"""What a search for faulty lines has found, and its wording. Neither runs an answer."""
