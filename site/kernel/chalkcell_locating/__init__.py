"""Finds the faulty lines of a wrong answer, by searching for small changes that make it pass.

It comes in an archive of its own, which a page downloads when a learner first asks.
"""

import os

import chalkcell_grader

# The grader's `locating` folder is in the same archive.
if (_archive := os.path.dirname(os.path.dirname(__file__))).endswith(".zip"):
    chalkcell_grader.__path__.append(f"{_archive}/chalkcell_grader")
