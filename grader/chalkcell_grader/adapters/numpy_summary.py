"""Makes an `ArraySummary` with NumPy, just as `summaries.summarise` does without it."""

import math
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from chalkcell_grader.data_values.summaries import (
    BLOCK,
    INFINITE,
    MAX_SUMMARISED,
    NOT_A_NUMBER,
    NOT_WHOLE,
    WEIGHTS,
    ArraySummary,
    Steps,
    Sums,
    sampled,
)
from chalkcell_grader.values import PastLimit

_AT_ONCE = 64 * BLOCK  # So that it takes little memory beside the array's own.


def summary_of(array: Any, name: str, tolerances: Sequence[float]) -> ArraySummary:
    if array.size > MAX_SUMMARISED:
        raise PastLimit("large")
    numpy, flat, steps = sys.modules["numpy"], array.ravel(), Steps.of(*tolerances)
    widest = {"f": "float64", "c": "complex128"}.get(flat.dtype.kind, flat.dtype)
    weights, parts = numpy.array(WEIGHTS, "int64"), []

    def block_sums(counts: Any) -> bytes:  # They wrap around at 64 bits.
        return bytes((counts.reshape(-1, BLOCK) @ weights).astype("<i8").tobytes())

    with numpy.errstate(all="ignore"):
        exact = b"".join(block_sums(_whole(piece)) for piece in _pieces(flat, widest))
        for part in (flat.real, flat.imag) if flat.dtype.kind == "c" else (flat,):
            sums, bits = [], []
            for piece in _pieces(part, "float64"):
                sums.append(block_sums(counts := _counts(piece, steps)))
                a, b, c, d = (counts.astype("uint8") & 3).reshape(-1, 4).T
                bits.append((a | b << 2 | c << 4 | d << 6).tobytes())
            parts.append(Sums(b"".join(sums), b"".join(bits)))
        sample = flat[sampled(flat.size)].astype(widest).tolist()
    return ArraySummary(name, tuple(array.shape), sample, exact, parts)


def _pieces(flat: Any, dtype: object) -> Iterator[Any]:
    for start in range(0, flat.size, _AT_ONCE):
        piece = flat[start : start + _AT_ONCE].astype(dtype)
        spare = -piece.size % BLOCK
        yield sys.modules["numpy"].pad(piece, (0, spare)) if spare else piece


def _whole(piece: Any) -> Any:
    if piece.dtype.kind not in "fc":
        return piece.astype("int64")
    is_whole = (abs(piece) < 2.0**63) & (piece == piece.real.round())
    counts = sys.modules["numpy"].where(is_whole, piece.real, 0).astype("int64")
    counts[~is_whole] = NOT_WHOLE
    return counts


def _counts(piece: Any, steps: Steps) -> Any:
    numpy, size = sys.modules["numpy"], abs(piece)
    beyond = steps.at_knee + (numpy.log(size) - math.log(steps.knee)) * steps.per_logarithm
    exact = numpy.where(size <= steps.knee, piece / steps.absolute, numpy.copysign(beyond, piece))
    is_finite = numpy.isfinite(piece)
    counts = numpy.where(is_finite, exact, 0).round().astype("int64")
    if not is_finite.all():
        counts[numpy.isnan(piece)] = NOT_A_NUMBER
        counts[piece == math.inf], counts[piece == -math.inf] = INFINITE, -INFINITE
    return counts
