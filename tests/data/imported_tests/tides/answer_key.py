from units import FEET


def read_levels(path):
    with open(path) as file:
        return [float(line) for line in file]


def in_feet(metres):
    if metres < -20:
        raise ValueError(f"{metres} is below any tide")
    return metres * FEET


def report(levels):
    print(f"High water: {max(levels)}")


def ask_level():
    return float(input("Level? "))


class Gauge:
    def __init__(self, start):
        self.readings = [start]

    def note(self, level):
        self.readings.append(level)

    def rise(self):
        return self.readings[-1] - self.readings[0]
