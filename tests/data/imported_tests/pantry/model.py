"""Keep track of what is in a pantry."""

SHELVES = 4


class OutOfStock(LookupError):
    pass


class Pantry:
    """Jars by name."""

    def __init__(self):
        self.jars = {}

    def add(self, name, count=1):
        if count < 1:
            raise ValueError("count must be positive")
        self.jars[name] = self.jars.get(name, 0) + count

    def take(self, name):
        if not self.jars.get(name):
            raise OutOfStock(f"no {name} left")
        self.jars[name] -= 1
        return self.jars[name]

    def names(self):
        return [name for name in self.jars if self.jars[name]]


def is_staple(name):
    return name in ("rice", "salt")


def to_ounces(grams):
    return grams / 28


def split_evenly(total, people):
    return [total // people + (at < total % people) for at in range(people)]


def tidy(names):
    return sorted(names)


def announce():
    print(f"Buy {input('What? ')}!")
