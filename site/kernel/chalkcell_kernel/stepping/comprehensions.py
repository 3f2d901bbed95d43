"""Where a function's comprehensions lie in its bytecode.

Since Python 3.12 a comprehension runs in the frame around it. While it does, its own names hide
that frame's names of the same spelling, and at the top level or in a class they hide them all.
"""

import dis
import functools
from dataclasses import dataclass
from types import CodeType, FrameType


@dataclass(frozen=True)
class Comprehension:
    start: int  # The offset of the instruction that puts the first of the frame's names aside.
    end: int  # And of the one that first gives a name back.
    names: tuple[str, ...]


@functools.cache
def comprehensions(code: CodeType) -> list[Comprehension]:
    instructions = list(dis.get_instructions(code))
    stores = [each.offset for each in instructions if each.opname.startswith("STORE_FAST")]
    found, putting_aside = [], []
    for each in instructions:
        if each.opname == "LOAD_FAST_AND_CLEAR":
            putting_aside.append(each)
        elif putting_aside and each.opname == "FOR_ITER":
            end = next((offset for offset in stores if offset > each.argval), each.argval)
            names = tuple(aside.argval for aside in putting_aside)
            found.append(Comprehension(putting_aside[0].offset, end, names))
        if each.opname in ("FOR_ITER", "GET_ANEXT"):
            putting_aside = []
    return found


def loop_names(frame: FrameType) -> list[str]:
    """The own names of the comprehensions that the frame is in the middle of."""
    at = frame.f_lasti
    running = [each for each in comprehensions(frame.f_code) if each.start < at <= each.end]
    return [name for each in running for name in each.names]


def is_entering_one(frame: FrameType) -> bool:
    """Whether this is the last chance to see the names that a comprehension will hide."""
    starts = (each.start for each in comprehensions(frame.f_code))
    return frame.f_lasti in starts and not loop_names(frame)
