"""An array too large to send or to publish, in a thirtieth of its size.

Each number is rounded to a whole count of steps, where a step is about the tolerance at that size.
Numbers that match are then at most one step apart. A summary keeps the last two bits of each count,
and a weighted sum of the counts in each block. From two summaries' bits follows how far apart their
sums would be if all their numbers matched, so one wrong number anywhere shows in its block's sum.
"""

import functools
import hashlib
import math
import operator
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from chalkcell_grader.value_text import show
from chalkcell_grader.values import DataValue, Decoder, Plain, Wire, to_wire

from .packing import as_bytes, as_text, read_shape, typed

MAX_SUMMARISED = 10_000_000
BLOCK = 1024
_DRAWN = struct.unpack(f"<{2 * BLOCK}H", hashlib.shake_128(b"weights").digest(4 * BLOCK))
_SIGNS = {each | 0x8001: 1 if each & 1 else -1 for each in _DRAWN}
# Odd and of different sizes, so that neither a wrong number nor a swap of two drops out of a sum.
WEIGHTS = [size * sign for size, sign in _SIGNS.items()][:BLOCK]
# The counts that stand for what has none. They are far from each other and from every real count.
NOT_A_NUMBER, INFINITE, NOT_WHOLE = 0x1F3D5B79A2C4E680, 0x2B7E151628AED2A4, 0x3C6EF372FE94F828

_SAMPLED = 200  # From its start, and as many again from all over it.
_MARGIN = 0.9  # A step is a little more than the tolerance, which leaves room for rounding errors.
# Right numbers move a sum further than this less than once in a hundred thousand million blocks.
_CHANCE = 7.5 * math.hypot(*WEIGHTS)
_STEP_BY_BITS = (0, 1, 2**40, -1)


@dataclass(frozen=True)
class Steps:
    """Steps have the size `absolute` up to `knee`, and beyond it grow with the number."""

    absolute: float
    knee: float
    at_knee: float
    per_logarithm: float

    @staticmethod
    def of(relative: float, absolute: float) -> "Steps":
        # Finer steps than these would be lost in the rounding of the count itself.
        relative, absolute = min(max(relative, 1e-12), 0.5), max(absolute, 1e-300)
        per_logarithm = -_MARGIN / math.log1p(-relative)
        return Steps(absolute / _MARGIN, absolute / relative, _MARGIN / relative, per_logarithm)

    def count(self, number: float) -> int:
        size = abs(number)
        if size <= self.knee:
            return round(number / self.absolute)
        if number != number:
            return NOT_A_NUMBER
        count = INFINITE
        if size < math.inf:
            beyond = math.log(size) - math.log(self.knee)
            count = round(self.at_knee + beyond * self.per_logarithm)
        return count if number > 0 else -count


@dataclass(frozen=True)
class Sums:
    """Of the real or the imaginary parts."""

    blocks: bytes  # Eight bytes each.
    bits: bytes | None  # Without them, only a number that is hundreds of steps out will show.


@dataclass(eq=False)
class ArraySummary(DataValue):
    name: str  # Of its type, under `exact_types`.
    shape: tuple[int, ...]
    sample: list[Plain]  # The numbers at `sampled(size)`.
    exact: bytes  # The blocks' sums of the numbers themselves, for integers.
    parts: list[Sums]  # Empty in a key for integers, which have no tolerance.

    def type_name(self) -> str:
        return "array"

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_whole(self) -> bool:
        return type(self.sample[0]) in (int, bool)

    def wire(self) -> Wire:
        parts = [[as_text(it.blocks), it.bits and as_text(it.bits)] for it in self.parts]
        sums = [as_text(self.exact), parts]
        return ["summary", self.name, [*self.shape], to_wire(self.sample), *sums]

    def basic(self) -> Plain:
        return self.sample

    def text(self) -> str:
        return f"array([{', '.join(map(show, self.sample[:6]))}, …], shape={self.shape})"

    def shrink(self, *, coarse: bool) -> None:
        """Drop what it does not need as an expected value."""
        if self.is_whole:
            self.parts = []
            return
        self.exact = b""
        if coarse:
            self.parts = [replace(each, bits=None) for each in self.parts]


@functools.lru_cache(maxsize=8)
def sampled(size: int) -> list[int]:
    # The stride grows, so that it does not stay in one column.
    spread = (size * at // _SAMPLED + at * at % (size // _SAMPLED + 1) for at in range(_SAMPLED))
    return sorted({at for at in (*range(_SAMPLED), *spread, size - 1) if at < size})


def read_summary(parts: list[Wire], decoder: Decoder, depth: int) -> ArraySummary:
    name, lengths, numbers, exact, sums = parts
    shape, [sample] = read_shape(lengths), decoder.values([numbers], depth)
    size = math.prod(shape)
    if size > MAX_SUMMARISED or len(typed(sample, list)) != len(sampled(size)):
        raise ValueError("not a sample")
    if not set(map(type, sample)) <= {bool, int, float, complex} or len(typed(sums, list)) > 2:
        raise ValueError("not numbers")

    def read(text: Wire, per_block: int) -> bytes:
        if len(raw := as_bytes(text)) != -(-size // BLOCK) * per_block:
            raise ValueError("not one for each block")
        return raw

    found = [Sums(read(own, 8), read(bits, BLOCK // 4) if bits else None) for own, bits in sums]
    whole = read(exact, 8) if exact else b""
    return ArraySummary(decoder.text(typed(name, str)), shape, sample, whole, found)


def summarise(numbers: Sequence[Plain], shape: tuple[int, ...], steps: Steps) -> ArraySummary:
    """The NumPy adapter does the same far more quickly. This is for numbers that came in lists."""
    kinds = set(map(type, numbers))
    widest = next(kind for kind in (complex, float, int, bool) if kind in kinds)
    parts = []
    for part in ("real", "imag") if widest is complex else ("real",):
        counts = [steps.count(getattr(each, part)) for each in numbers]
        counts += [0] * (-len(counts) % BLOCK)
        fours = zip(*[iter(counts)] * 4, strict=True)
        bits = bytes(a & 3 | (b & 3) << 2 | (c & 3) << 4 | (d & 3) << 6 for a, b, c, d in fours)
        parts.append(Sums(_block_sums(counts), bits))
    exact = _block_sums([*map(_whole, numbers)])
    sample = [widest(numbers[at]) for at in sampled(len(numbers))]
    return ArraySummary("", shape, sample, exact, parts)


def _whole(number: Plain) -> int:
    is_whole = isinstance(number, int) or (abs(number) < 2**63 and number == int(number.real))
    return int(number.real) if is_whole else NOT_WHOLE


def _block_sums(counts: list[int]) -> bytes:
    blocks = (counts[at : at + BLOCK] for at in range(0, len(counts), BLOCK))
    sums = (sum(map(operator.mul, block, WEIGHTS)) % 2**64 for block in blocks)
    return b"".join(each.to_bytes(8, "little") for each in sums)


def first_wrong_block(got: ArraySummary, expected: ArraySummary) -> int | None:
    count = -(-expected.size // BLOCK)
    if expected.is_whole:
        gaps = _gaps(got.exact, expected.exact) if got.exact else [1]
        return next((at for at, gap in enumerate(gaps) if gap), None)
    zeros = Sums(bytes(8 * count), bytes(BLOCK // 4 * count))
    pairs = zip([*got.parts, zeros, zeros][:2], [*expected.parts, zeros, zeros], strict=False)
    firsts = (next(_wrong_blocks(*pair), None) for pair in pairs if pair[0] != pair[1])
    return min((each for each in firsts if each is not None), default=None)


def _gaps(got: bytes, expected: bytes) -> list[int]:
    pairs = zip(*(struct.iter_unpack("<q", each) for each in (got, expected)), strict=True)
    return [(one - other + 2**63) % 2**64 - 2**63 for (one,), (other,) in pairs]


def _wrong_blocks(got: Sums, expected: Sums) -> Iterator[int]:
    for at, gap in enumerate(_gaps(got.blocks, expected.blocks)):
        if got.bits and expected.bits:
            span = slice(at * BLOCK // 4, (at + 1) * BLOCK // 4)
            if gap != _gap_if_right(got.bits[span], expected.bits[span]):
                yield at
        elif abs(gap) > _CHANCE:
            yield at


def _gap_if_right(got: bytes, expected: bytes) -> int:
    if got == expected:
        return 0
    return sum(
        WEIGHTS[4 * at + lane] * _STEP_BY_BITS[(one >> 2 * lane) - (other >> 2 * lane) & 3]
        for at, (one, other) in enumerate(zip(got, expected, strict=True))
        if one != other
        for lane in range(4)
    )
