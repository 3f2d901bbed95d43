from units import FEET


def read_levels(path):
    """Return the levels in a file, which has one on each line."""


def in_feet(metres):
    return 0


def report(levels): ...


def ask_level(): ...


class Gauge: ...
