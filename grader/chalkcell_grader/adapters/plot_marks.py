"""Gathers the marks of one plot into layers, in a form that does not depend on how it was drawn."""

import contextlib
import datetime
import math
from collections.abc import Iterable

from chalkcell_grader.data_values.drawings import (
    LAYER_KINDS,
    MAX_LAYERS,
    NAME,
    Layer,
    Plot,
    layer_of,
)
from chalkcell_grader.data_values.times import TimeValue
from chalkcell_grader.values import Encoder, PastLimit, Plain

Row = dict[str, Plain]
# A row's key for where it stands among the others of its kind, if their order can be seen.
RANK = "rank"
_ROW_COST = 10


class PlotMarks:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._layers: list[Layer] = []
        self._merged: dict[str, list[Row]] = {}

    def add(self, kind: str, rows: Iterable[Row]) -> None:
        kept = []
        for row in rows:
            self._encoder.spend(_ROW_COST)
            kept.append({name: None if cell != cell else cell for name, cell in row.items()})
        if LAYER_KINDS[kind].is_merged:
            self._merged.setdefault(kind, []).extend(kept)
        elif kept:
            self._layers.append(layer_of(kind, _from_the_left(kept) if kind == "plot" else kept))

    def add_image(self, array: Plain) -> None:
        self._layers.append(Layer("imshow", array))

    def plot(self, labels: dict[str, str], legend: Iterable[str]) -> Plot | None:
        """None if nothing is drawn in it."""
        layers = list(self._layers)
        for kind, rows in self._merged.items():
            if rows:
                layers.append(layer_of(kind, sorted(rows, key=lambda row: row.get(RANK, ()))))
        if len(layers) > MAX_LAYERS:
            raise PastLimit("large")
        texts = {name: tidy(text) for name, text in labels.items()}
        texts["legend"] = "\n".join(sorted({*map(tidy, legend)} - {""}))
        given = {name: self._encoder.text(text) for name, text in texts.items() if text}
        return Plot(layers, given) if layers else None


def _from_the_left(rows: list[Row]) -> list[Row]:
    """A line looks the same from whichever end it was drawn."""
    ends = [getattr(row["x"], "nanoseconds", row["x"]) for row in (rows[0], rows[-1])]
    numbers = [each for each in ends if each is not None]
    return rows[::-1] if numbers != sorted(numbers) else rows


def tidy(text: object) -> str:
    return " ".join(str(text).split())


def placed(column: str, position: float, text: str) -> Row:
    """A mark under a tick's text. pandas writes 2024 under a bar where pyplot puts it at 2024."""
    text = tidy(text)
    with contextlib.suppress(ValueError):
        if math.isfinite(number := float(text.replace("\N{MINUS SIGN}", "-"))):
            return {column: number}
    with contextlib.suppress(ValueError):
        if text[4:5] == "-":
            return {column: TimeValue.of(datetime.datetime.fromisoformat(text))}
    if text in ("False", "True"):
        return {column: float(text == "True"), NAME: text}
    return {column: position, NAME: text or None}
