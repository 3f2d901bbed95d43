"""Whether two ids, or two names, are one person's."""

import re
import unicodedata

MAX_PARTS = 10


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


def run_together(name: str) -> set[str]:
    """The spellings, and those that begin at a later part, as with the surname first."""
    parts = name_parts(name)[:MAX_PARTS]
    return spellings(name) | {"".join(parts[at:] + parts[:at]) for at in range(len(parts))}


def is_named(platform_name: str, name: str) -> bool:
    """As `is_one_person`, for a name whose parts a platform may have run together."""
    if not (name_parts(platform_name) and name_parts(name)):
        return False
    return is_one_person(platform_name, name) or bool(spellings(platform_name) & run_together(name))


def are_alike(platform_name: str, name: str) -> bool:
    joined, parts = "".join(name_parts(platform_name)), name_parts(name)
    shares_a_part = any(len(part) > 1 and part in joined for part in parts)
    return shares_a_part or is_named(platform_name, name)


def are_strangers(platform_name: str, name: str) -> bool:
    """Names in two scripts, such as 张伟 and Wei Zhang, tell nothing either way."""
    one, other = (
        {unicodedata.name(letter, "")[:3] for letter in each if letter.isalpha()}
        for each in (platform_name, name)
    )
    return bool(one & other) and not are_alike(platform_name, name)
