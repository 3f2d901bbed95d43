"""What is wrong with an array, a table or a figure, as facts that feedback puts into words."""

from dataclasses import dataclass, field

from chalkcell_grader.values import Plain

# The general mistake that each fault is a case of, if any.
_MISTAKES = {
    "wrong-shape": "shape",
    "wrong-columns": "missing-columns extra-columns misnamed-column column-order "
    "column-in-index index-in-columns old-index-kept repeated-columns",
    "row-order": "row-order",
    "wrong-index": "index index-type not-renumbered",
    "nothing-drawn": "nothing-drawn",
    "figure-labels": "label no-label legend-entries",
}


@dataclass(frozen=True)
class DataFault:
    id: str  # A key of `feedback.data_text.FAULTS`, or else `cell` or `item`.
    # These two may give a case away, so they are only for one that is shown.
    facts: dict[str, Plain] = field(default_factory=dict)
    rows: list[list[str]] = field(default_factory=list)  # Whole rows, after their heading.
    plot: int = 0  # Counted from 1, in a figure that has several.
    layer: str = ""  # The kind of the marks that it is about.

    @property
    def mistake(self) -> str:
        return next((name for name, ids in _MISTAKES.items() if self.id in ids.split()), "")
