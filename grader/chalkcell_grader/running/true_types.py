"""The types that a result loses on becoming a plain value, which feedback must not misname."""

from chalkcell_grader.value_text import show

# Only these are believed, since any other name could spell out a hidden input.
NAMES = frozenset("range deque dict_keys dict_values dict_items bytearray Decimal Fraction".split())


def true_types(result: object) -> dict[str, str]:
    """By the text of a field's key or position. The result itself is under the empty text."""
    fields = result.items() if type(result) is dict else ()
    found = {
        show(key): type(item).__name__
        for key, item in (enumerate(result) if type(result) is tuple else fields)
        if type(item).__name__ in NAMES and type(key) in (str, int)
    }
    return {"": type(result).__name__} if type(result).__name__ in NAMES else found
