"""The table of tags that `values` leaves to this package."""

import importlib

from chalkcell_grader.values import Array, Decoder, OtherSequence, Plain, Wire

from .packing import typed, unpacked

# The module and the function that read each tag's parts.
_READERS = {
    "packed": ("readers", "read_packed"),
    "summary": ("summaries", "read_summary"),
    "table": ("tables", "read_table"),
    "drawing": ("drawings", "read_drawing"),
    "time": ("times", "read_time"),
}


def read_data(tag: str, parts: list[Wire], decoder: Decoder, depth: int) -> Plain:
    module, function = _READERS[tag]
    return getattr(importlib.import_module(f".{module}", __package__), function)(
        parts, decoder, depth
    )


def read_packed(parts: list[Wire], decoder: Decoder, _depth: int) -> Plain:
    name, shape, code, text = parts
    items = unpacked(shape, code, text, decoder)
    found = OtherSequence(decoder.text(name), items) if typed(name, str) else Array(items)
    found.packed = ["packed", *parts]
    return found
