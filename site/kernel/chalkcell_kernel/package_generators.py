"""The random generators that packages make as they are imported.

Many runs start from one import. A generator that nobody seeded must still differ between them.
"""

import contextlib
import gc
import random
import sys
import weakref
from collections.abc import Iterator
from typing import Any

_pythons: weakref.WeakSet[random.Random] = weakref.WeakSet()
_numpys: list[Any] = []


@contextlib.contextmanager
def noting_generators() -> Iterator[None]:
    seed, urandom = random.Random.seed, vars(random)["_urandom"]
    entropy: set[int] = set()

    def noting_seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
        (_pythons.add if a is None else _pythons.discard)(generator)
        seed(generator, a, version)

    def noting_urandom(size: int) -> bytes:
        drawn: bytes = urandom(size)
        entropy.add(int.from_bytes(drawn))
        return drawn

    random.Random.seed, vars(random)["_urandom"] = noting_seed, noting_urandom  # type: ignore[method-assign, assignment]
    try:
        yield
    finally:
        random.Random.seed, vars(random)["_urandom"] = seed, urandom  # type: ignore[method-assign]
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["_name_sequence"] = None  # It makes another when next asked.
    if entropy and (numpy_random := sys.modules.get("numpy.random")):
        shared = numpy_random.get_bit_generator()  # Each cell and case seeds that one.
        for each in gc.get_objects():
            if issubclass(type(each), numpy_random.BitGenerator) and each is not shared:
                seeded_by = getattr(each.seed_seq, "entropy", None)
                if isinstance(seeded_by, int) and seeded_by in entropy:
                    _numpys.append(each)


def reseed() -> None:
    for generator in _pythons:
        generator.seed()
    for bits in _numpys:
        bits.state = type(bits)().state
