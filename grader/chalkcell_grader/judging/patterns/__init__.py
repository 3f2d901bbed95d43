"""General mistakes that show as a pattern in all of an answer's failures.

Only a wrong answer imports these, so they are not in the snapshot.
"""
