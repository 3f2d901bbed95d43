"""Draws from an author's `case(rng)`, favouring numbers near those that the solution has.

`rng` gives only numbers within the ranges that `case` asks for, so every case is a valid one.
"""

import random
from collections.abc import Callable, Sequence
from typing import Any

from chalkcell_kernel.author_code import as_written, load_author_code

from .candidates import Candidate, Number

# A `case` often draws cents, or tenths, and divides.
_SCALES = (1, 1, 1, 1, 10, 100, 0.1, 0.01)
_MAX_BIASED = 200  # Later draws are fair, or a loop that draws until numbers differ could hang.


class _BiasedRandom(random.Random):
    def __init__(
        self, seed: int, wanted: Sequence[Number], bias: float, forced: Sequence[Number]
    ) -> None:
        super().__init__(seed)
        self.drawn: list[Number] = []
        self._chooser = random.Random(f"whim {seed}")  # A stream apart from the fair draws.
        self._wanted, self._bias, self._forced = wanted, bias, forced

    def getrandbits(self, k: int) -> int:
        """Overridden so that `shuffle` and `sample` use this, and not the biased `random`."""
        return super().getrandbits(k)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        possible = range(start) if stop is None else range(start, stop, step)
        fair = super().randrange(start, stop, step)
        near = self._biased(fair, possible[0], possible[-1])
        self.drawn.append(round(near) if round(near) in possible else fair)
        return int(self.drawn[-1])

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Any) -> Any:
        if isinstance(seq, range) and seq:
            return self.randrange(seq.start, seq.stop, seq.step)
        return super().choice(seq)

    def uniform(self, a: float, b: float) -> float:
        fair = a + (b - a) * super().random()
        near = self._biased(fair, a, b)
        # The ends are left out: an author who writes `uniform(0, 1)` does not expect 0.
        self.drawn.append(float(near) if min(a, b) < near < max(a, b) else fair)
        return self.drawn[-1]

    def random(self) -> float:
        return self.uniform(0, 1)

    def _biased(self, fair: Number, low: Number, high: Number) -> Number:
        at, chooser = len(self.drawn), self._chooser
        if at < len(self._forced):
            return self._forced[at]
        if at >= _MAX_BIASED or chooser.random() >= self._bias:
            return fair
        scale = chooser.choice(_SCALES)
        inside = [n * scale for n in self._wanted if low <= n * scale <= high]
        return chooser.choice(
            chooser.choice([inside or [fair]] * 3 + [[low, high], self.drawn or [fair]])
        )


class BiasedDraws:
    def __init__(self, generate: str, wanted: Sequence[Number]) -> None:
        names, _ = load_author_code(generate, "case", "")
        self._case: Callable[[random.Random], object] = names["case"]
        self._wanted = wanted

    def draw(self, seed: int, bias: float, forced: Sequence[Number] = ()) -> Candidate | None:
        """With a `bias` of 0, the draws are fair. `forced` has the first numbers to give."""
        rng = _BiasedRandom(seed, self._wanted, bias, forced)
        random.seed(seed)
        try:
            written: Any = as_written(self._case(rng))
        except Exception:  # If `case` fails on fair draws too, `check` reports that elsewhere.
            return None
        case = {"call": written} if isinstance(written, str) else written

        def redrawn(at: int, number: Number) -> Candidate | None:
            return self.draw(seed, 0, [*rng.drawn[:at], number, *rng.drawn[at + 1 :]])

        call, prints = case.get("call", "").strip(), "prints" in case
        files = [name.strip().removeprefix("./") for name in case.get("files", ())]
        return Candidate(call, case.get("input"), prints, "drawn", rng.drawn, redrawn, files)
