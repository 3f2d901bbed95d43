"""Otter's marks, also as people mistype them, since one that is missed publishes a secret."""

import difflib
import functools
import re

_WORDS = ["BEGIN", "END", "QUESTION", "SOLUTION", "PROMPT", "TESTS", "HIDDEN", "IGNORE", "CONFIG"]
_WORDS += ["ASSIGNMENT", "PLUGIN"]
_OTHER_WORDS = {"START": "BEGIN", "TEST": "TESTS"}


def as_mark(text: str) -> str:
    """Its words in capitals, with each near miss of one of Otter's put right."""
    return " ".join(_word(each.upper()) for each in re.findall(r"[^\W\d_]+", text[:200]))


@functools.lru_cache(maxsize=1000)
def _word(word: str) -> str:
    alike = [each for each in _WORDS if each[0] == word[0] and abs(len(each) - len(word)) < 2]
    close = difflib.get_close_matches(word, alike, n=1, cutoff=0.75)
    return _OTHER_WORDS.get(word) or (close[0] if close else word)


def looks_hidden(code: str) -> bool:
    """Of a cell that may be no test: a comment in it says nothing but that it is a hidden one."""
    comments = re.findall(r"(?m)^[ \t]*#(.*)", code)
    marks = {as_mark(each) for each in comments if each.isupper() or "test" in each.lower()}
    return bool(marks & {"HIDDEN", "HIDDEN TESTS"} or re.search(r"# *BEGIN TEST CONFIG", code))


def starts_an_answer(line: str) -> bool:
    """As `**SOLUTION:**` does in Markdown."""
    bold = re.match(r"(?i)\s*(?:\*\*|__|<strong>|<b>)([^*_<]{1,12})(?:\*\*|__|</)", line)
    return bool(bold) and as_mark(bold[1] if bold else "") == "SOLUTION"
