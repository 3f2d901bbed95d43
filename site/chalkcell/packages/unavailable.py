"""Why a course cannot have its packages."""


class Unavailable(Exception):
    """Its message gives the cause first, and then what to do."""


class NoSolution(Unavailable):
    """The index answered, but it has no wheels that meet the requirements."""
