"""The Python side of a worker: runs cells, and connects the grader to the page or the sandbox."""
