"""Why a course cannot have its packages."""


class Unavailable(Exception):
    pass
