"""NumPy's arrays and scalars, and SciPy's sparse arrays."""

import math
import sys
from typing import Any

from chalkcell_grader.values import MAX_CELLS, MAX_DEPTH, MAX_ITEMS, Encoder, PastLimit, Wire

_MAX_QUICK = 1000  # An array up to this size needs no other module.


def adapt(value: Any, encoder: Encoder) -> Wire:
    numpy, kind = sys.modules["numpy"], type(value)
    if kind.__module__.startswith("scipy.sparse") and hasattr(value, "toarray"):
        from chalkcell_grader.data_values.summaries import MAX_SUMMARISED

        if math.prod(value.shape) > MAX_SUMMARISED:
            raise PastLimit("large")
        return array_wire(value.toarray(), encoder, kind.__name__)
    if not isinstance(value, numpy.ndarray | numpy.generic):
        return NotImplemented
    return array_wire(value, encoder, kind.__name__)


def array_wire(array: Any, encoder: Encoder, name: str) -> Wire:
    """`name` is that of the type which it came from."""
    if array.size > _MAX_QUICK and (wire := _large(array, encoder, name)):
        return wire
    if not array.ndim:
        item = _items(array)
        # A `longdouble` gives itself.
        return encoder.value(float(item) if type(item) is type(array) else item)
    with encoder.in_bulk():
        encoder.require_room(array.size)
        items = _items(array)
        tag = ["other", encoder.text(name)] if encoder.rules.exact_types else ["array"]
        return [*tag, *map(encoder.value, items)]


def _items(array: Any) -> Any:
    if array.dtype.kind not in "mM" or not array.dtype.name.endswith("[ns]"):
        return array.tolist()
    from chalkcell_grader.data_values.times import TimeValue

    def as_times(item: Any) -> Any:  # No `datetime` is this fine, so NumPy gives integers.
        if type(item) is list:
            return [*map(as_times, item)]
        return None if item is None else TimeValue(item, array.dtype.kind == "m")

    return as_times(array.tolist())


def _large(array: Any, encoder: Encoder, name: str) -> Wire:
    """None unless it holds numbers alone."""
    from chalkcell_grader.data_values import packing

    numpy, rules = sys.modules["numpy"], encoder.rules
    if array.dtype.kind not in "biufc" or array.ndim > packing.MAX_DIMENSIONS:
        return None
    is_summarised = array.size > MAX_ITEMS and not rules.whole_arrays
    name = name if rules.exact_types else ""
    if hasattr(array, "mask") and array.mask.any():
        if not is_summarised:
            return None
        array = array.astype(numpy.result_type(array, float)).filled(math.nan)
    array = numpy.asarray(array)
    if is_summarised:
        from .numpy_summary import summary_of

        return summary_of(array, name, rules.tolerances).wire()
    if not (code := packing.CODES.get(f"{array.dtype.kind}{array.dtype.itemsize}")):
        return None
    with encoder.in_bulk():
        encoder.spend(packing.cost_of(array.shape))
    raw = array.astype(array.dtype.newbyteorder("<"), copy=False).tobytes()
    return packing.packed(array.shape, code, raw, name)


def long_list_wire(items: list[Any], encoder: Encoder) -> Wire:
    """For an exercise whose expected results hold large arrays, since a list stands for one."""
    size, first = 1, items
    for _ in range(MAX_DEPTH):
        if type(first) not in (list, tuple) or not first:
            break
        size, first = size * len(first), first[0]
    numpy = sys.modules.get("numpy")
    row = first.size if numpy and isinstance(first, numpy.ndarray) else 1
    if size * row <= _MAX_QUICK or row > MAX_ITEMS:
        return None
    if size * row > MAX_CELLS:
        raise PastLimit("large")
    if numpy and size * row > MAX_ITEMS:
        try:
            wire = _large(numpy.array(items), encoder, "")
        except (ValueError, TypeError):  # Its rows differ in length.
            wire = None
        if wire:
            return wire
    with encoder.in_bulk():
        return ["array", *map(encoder.value, items)]
