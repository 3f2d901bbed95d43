"""Whether two ids, or two names, are one person's."""

import re
import unicodedata


def identity(id: str) -> str:
    """Letter case, width and spaces tell no two ids apart. Leading zeros do."""
    return "".join(unicodedata.normalize("NFKC", id).casefold().split())


def name_parts(name: str) -> list[str]:
    """Without letter case, accents or punctuation, which people type now and then."""
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name).casefold())
    return re.findall(r"\w+", unicodedata.normalize("NFC", letters))


def spellings(name: str) -> set[str]:
    """Two ways of writing a whole name share one of these, whatever their order or spacing."""
    parts = name_parts(name)
    return {"".join(order) for order in (parts, parts[::-1], sorted(parts)) if order}


def is_one_person(one: str, other: str) -> bool:
    """People drop and reorder the parts of their names. A shared surname alone is not enough."""
    parts, other_parts = set(name_parts(one)), set(name_parts(other))
    return parts <= other_parts or other_parts <= parts or bool(spellings(one) & spellings(other))


def have_something_in_common(one: str, other: str) -> bool:
    parts, other_parts = name_parts(one), name_parts(other)
    joined, other_joined = "".join(parts), "".join(other_parts)
    return (
        not set(parts).isdisjoint(other_parts) or joined in other_joined or other_joined in joined
    )
