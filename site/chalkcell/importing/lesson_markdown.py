"""Small pieces of an imported lesson's Markdown."""

import re


def fenced(code: str, words: str) -> str:
    marks = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", code)))
    return f"{marks}{words}\n{code}\n{marks}"


def title_from_name(name: str) -> str:
    words = " ".join(re.findall(r"[^\W_]+", name))
    return words[:1].upper() + words[1:]
