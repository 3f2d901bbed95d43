"""Whether a short text is an accepted one, as `short-text.ts` decides in the page.

Both are tested against tests/data/typed_answers.json.
"""

import re
import unicodedata

from .typed_number import SPACE, narrow

_HAN = "[\u3400-\u9fff]"
# An author who accepts `self.` means the stop, and one who accepts `It halts.` does not.
_CODE_WITH_STOP = re.compile(r"[a-z_][!-~]*\.")


def same_text(typed: str, *accepted: str) -> bool:
    """A term may have another name for it in brackets, but never a second guess."""
    texts = [_plain(x) if _CODE_WITH_STOP.fullmatch(x) else folded(x) for x in accepted]
    right = {name for text in texts for name in (text, *_names_in(text))}
    if not right.isdisjoint([_plain(typed), folded(typed), _without_last_mark(_plain(typed))]):
        return True
    if not (parts := _with_brackets(folded(typed))):
        return False
    term, aside = parts
    if parts in map(_with_brackets, texts):
        return True
    are_right = (any(x == name or _is_short_for(x, name) for name in right) for x in parts)
    if not right.isdisjoint(parts) and all(are_right):
        return True
    # Where the author lists Latin names, one that is not among them is another answer.
    return term in right and _is_translation(term, aside) and not any(map(_is_latin, right))


def same_text_and_case(typed: str, *accepted: str) -> bool:
    def letters(text: str) -> list[str]:
        return list(filter(str.isalpha, narrow(text)))

    return same_text(typed, *(text for text in accepted if letters(text) == letters(typed)))


def folded(text: str) -> str:
    """A short text, less all that does not count in it."""
    text = _plain(text)
    stem = text.removesuffix(".")
    # The stop of `3.`, `x = 3.`, `*.` or `wait...` is part of the answer.
    ends_a_phrase = _is_words(stem) or (_has_letter(stem) and stem[-1] not in "0123456789. \\")
    return _plain(stem) if ends_a_phrase else text


def _without_last_mark(text: str) -> str:
    """`Recall!` is a word and a mark, but `n!` and `x,` are code."""
    stem = re.sub("[!,;]$", "", text)
    return stem if _is_words(stem) and not re.search("(^| )[a-z]$", stem) else text


def _plain(text: str) -> str:
    text = re.sub(f"[{SPACE}]+", " ", narrow(text).lower().strip(SPACE))
    return re.sub("^`([^`]+)`$", r"\1", re.sub(f" (?={_HAN})|(?<={_HAN}) ", "", text))


def _names_in(text: str) -> tuple[str, ...]:
    """Both names of `true negative rate (tnr)`, and neither part of `paris (texas)`."""
    if not (parts := _with_brackets(text)):
        return ()
    term, aside = parts
    is_same = (
        _is_short_for(aside, term) or _is_short_for(term, aside) or _is_translation(term, aside)
    )
    return parts if is_same else ()


def _with_brackets(text: str) -> tuple[str, str] | None:
    """The two parts of `term (aside)`. Code such as `f(x)` or `print()` has none."""
    if not (match := re.fullmatch(r"([^()]+)\(([^()]+)\)", text)):
        return None
    term, aside = match[1].strip(" "), match[2].strip(" ")
    are_names = all(_is_words(x) and not re.fullmatch("[a-z]", x) for x in (term, aside))
    return (term, aside) if are_names else None


def _is_short_for(short: str, term: str) -> bool:
    """As `tnr`, `auc` and `dna` are: a small word may give no letter, and a long one two."""
    words = re.findall("[^ -]+", term)
    if len(words) < 2 or not 1 < len(short) <= len(words) + 1 or short[0] != term[0]:
        return False
    initials = "".join(word[0] for word in words if len(word) > 3)
    return _is_among(initials, short) and _is_among(short, "".join(words))


def _is_among(letters: str, text: str) -> bool:
    """In the same order."""
    rest = iter(text)
    return all(letter in rest for letter in letters)


def _is_translation(term: str, aside: str) -> bool:
    is_hedge = not {"or", "no", "not"}.isdisjoint(aside.split(" "))
    return bool(re.search(_HAN, term)) and _is_latin(aside) and not is_hedge


def _is_latin(text: str) -> bool:
    return bool(re.fullmatch("[a-z][a-z0-9 '-]*", text))


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def _is_words(text: str) -> bool:
    are_plain = all(each in " '-" or unicodedata.category(each)[0] in "LMN" for each in text)
    return are_plain and _has_letter(text) and not text.endswith(" ")
