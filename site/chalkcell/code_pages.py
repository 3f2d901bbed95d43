"""Which code page a file is in, when it is not Unicode."""

import contextlib
import math
import re
from typing import NamedTuple

# A code page is chosen if its score is this many times the next best. Western and Chinese text are
# the commonest, so they need least, and a few Chinese names can pass for Korean. The last two are
# never chosen: they keep old Mac and DOS files from being taken for one of the others.
_LEAD = {
    "cp1252": 0.9,
    "gb18030": 1.25,
    **dict.fromkeys(["big5hkscs", "cp932", "cp874", "cp1250", "cp1251"], 2.5),
    **dict.fromkeys(["cp1253", "cp1254", "cp1255", "cp1256", "cp1257"], 2.5),
    "cp949": 5,
    **dict.fromkeys(["mac-roman", "cp850"], math.inf),
}
_GARBLED = re.compile(
    r"(?<!\\)[A-Za-zÀ-ž][\u0370-\u06ff]"  # Two alphabets in a word.
    r"|[a-zà-ÿ][À-ÖØ-ÞŒŠŽŸ]|\w[ŠŸ][a-z]|[À-ÿ]{5}"  # A capital within a word, or only accents.
    r"|[A-Za-z][¡-¬®-³¶¸-¿„†‡ˆ‰‹˜›][a-z]|[£¥¯][a-z]{2}|[a-z]‚"  # A sign in place of a letter.
    r"|[\ue000-\uf8ffƒðþÐÞ]"  # Rare in Windows-1252, and common bytes in other code pages.
)
# chardet goes by letters, so it can say little of English with a `£` or curly quotes.
_NO_ACCENTS = re.compile(
    r"(?:[\0-\x7f\xa0€‘’“”•–—™]|(?<! )…|[£¥§©®°±²µ·×÷½](?![a-z]{2}|[^\0-\x7f]))*+"
)


class Fit(NamedTuple):
    score: float
    encodings: list[str]  # Code pages that read a file alike are not rivals.


def read_in_each(data: bytes) -> dict[str, Fit]:
    """The texts that the bytes could be, from the highest score down."""
    import chardet  # Slow to import, and most users never come here.

    # Lines of plain ASCII, such as code, would drown the few that tell code pages apart.
    not_ascii = b"\n".join(line for line in data.splitlines() if not line.isascii())
    guesses = chardet.detect_all(
        not_ascii, ignore_threshold=True, include_encodings=_LEAD, compat_names=False
    )
    readings: dict[str, Fit] = {}
    for guess in guesses:
        if (encoding := guess["encoding"]) in _LEAD:
            with contextlib.suppress(UnicodeDecodeError):
                fit = readings.setdefault(data.decode(encoding), Fit(guess["confidence"], []))
                fit.encodings.append(encoding)
    return readings


def likeliest(readings: dict[str, Fit]) -> list[str]:
    """The one that is clearly right, or else the two that are most in doubt."""
    garbled = set(filter(_GARBLED.search, readings))
    scores = {text: fit.score / (3 if text in garbled else 1) for text, fit in readings.items()}
    for text, (score, encodings) in readings.items():
        rival = max((scores[other] for other in scores if other != text), default=0)
        is_ahead = text not in garbled and score > min(map(_LEAD.__getitem__, encodings)) * rival
        if is_ahead or ("cp1252" in encodings and _NO_ACCENTS.fullmatch(text)):
            return [text]
    return sorted(scores, key=scores.__getitem__, reverse=True)[:2]
