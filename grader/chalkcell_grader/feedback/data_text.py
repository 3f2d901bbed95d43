"""What is wrong with an array, a table or a figure, in their own terms. Only for a shown case."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence

from chalkcell_grader.data_values.drawings import LAYER_KINDS
from chalkcell_grader.data_values.tables import SHOWN_COLUMNS, SHOWN_ROWS, cells_text
from chalkcell_grader.judging.compare import Difference
from chalkcell_grader.judging.data.faults import DataFault
from chalkcell_grader.value_text import path_text, preview, shorten, show
from chalkcell_grader.values import Plain
from chalkcell_grader.words import Block, Span, Table, Words, listing, message, paragraph

MAX_SENTENCES = 6
MAX_VALUES = 8

FAULTS = {
    "shape": message("Your result has the shape `{got}`, but it should have `{expected}`."),
    "length": message("Your result has the shape `{got}`, but it should have `{expected}`."),
    "somewhere": message(
        "The shape is right, and so are the first values. The first wrong one lies between "
        "`{first}` and `{last}`."
    ),
    "series-for-frame": message(
        'One pair of brackets, as in `df["a"]`, gives a Series. Two pairs, as in `df[["a"]]`, give '
        "a DataFrame, and so does `.to_frame()`."
    ),
    "frame-for-series": message(
        'Two pairs of brackets, as in `df[["a"]]`, give a DataFrame. One pair, as in `df["a"]`, '
        "gives a Series."
    ),
    "missing-columns": message("Columns that your table lacks: `{names}`."),
    "extra-columns": message("Columns that the task does not ask for: `{names}`."),
    "repeated-columns": message("Columns that your table has more than once: `{names}`."),
    "misnamed-column": message("Your column `{got}` should be named `{expected}`."),
    "column-order": message("The columns should be in this order: `{names}`."),
    "column-in-index": message(
        "`{names}` is in your index, but should be a column. `.reset_index()` moves it there."
    ),
    "index-in-columns": message(
        "`{names}` is one of your columns, but should be the index. `.set_index()` moves it there."
    ),
    "old-index-kept": message(
        "Your table has the old index as a column, `{names}`. `.reset_index(drop=True)` leaves "
        "it out."
    ),
    "column-type": message(
        "Your column `{name}` holds {got_type}, but should hold {expected_type}."
    ),
    "series-type": message("Your Series holds {got_type}, but should hold {expected_type}."),
    "row-count": message("The number of rows is {got}, but it should be {expected}."),
    "missing-rows": message("Missing from yours ({count}):"),
    "extra-rows": message("Only in yours ({count}):"),
    "row-order": message("The rows are right. The first one out of place is at `.iloc[{row}]`."),
    "index": message("The values are right, but your index is `{got}`. It should be `{expected}`."),
    "index-type": message("Your index holds {got_type}, but should hold {expected_type}."),
    "not-renumbered": message("The rows should be numbered from 0 up, but your index is `{got}`."),
    "nothing-drawn": message("Nothing was drawn."),
    "plot-count": message("The number of plots is {got}, but it should be {expected}."),
    "layers": message("Your plot has {got_layers}. It should have {expected_layers}."),
    "mark-count": message("The number of marks is {got}, but it should be {expected}."),
    "mark-order": message("The values are right, but their order is not."),
    "line-ends": message("The ends of your line are `{got}`, but they should be `{expected}`."),
    "axis-type": message("Your `{name}` values are {got_type}, but should be {expected_type}."),
    "label": message("{label}: yours is `{got}`, but it should be `{expected}`."),
    "no-label": message("{label}: yours has none, but it should be `{expected}`."),
    "legend-entries": message("The legend has the right names, but gives them to the wrong data."),
}
# These are all that is said of a hidden case, by the general mistake that its fault belongs to.
CONCEALED = {
    "wrong-shape": message("The result has the wrong shape."),
    "wrong-columns": message("The columns are wrong."),
    "row-order": message("The rows are right, but their order is not."),
    "wrong-index": message("The index is wrong."),
    "nothing-drawn": message("Nothing was drawn."),
    "figure-labels": message("A title, a label or the legend is wrong."),
}
_TYPES = {
    "number": message("numbers"),
    "int": message("integers"),
    "float": message("floats"),
    "text": message("text"),
    "bool": message("truth values"),
    "datetime": message("dates"),
    "timedelta": message("durations"),
    "category": message("categories"),
    "object": message("Python objects"),
}
_LAYERS = {
    "plot": message("lines"),
    "step": message("stepped lines"),
    "scatter": message("points"),
    "bar": message("vertical bars"),
    "barh": message("horizontal bars"),
    "boxplot": message("boxes"),
    "pie": message("slices of a pie"),
    "axhline": message("horizontal lines"),
    "axvline": message("vertical lines"),
    "errorbar": message("error bars"),
    "fill": message("shapes"),
    "imshow": message("images"),
}
_LABELS = {
    "suptitle": message("The figure's title"),
    "title": message("The title"),
    "xlabel": message("The label of the x axis"),
    "ylabel": message("The label of the y axis"),
    "xscale": message("The scale of the x axis"),
    "yscale": message("The scale of the y axis"),
    "legend": message("The legend"),
}
# With these, a look at both values helps. The other faults show all that matters themselves.
_WITH_PREVIEWS = (
    "shape length series-for-frame frame-for-series missing-columns column-in-index "
    "index-in-columns row-order mark-order layers plot-count nothing-drawn"
).split()


def data_blocks(
    found: Sequence[Difference], words: Words, names: Sequence[str] = ()
) -> list[Block]:
    """`found` all have a `fault`. Only the first two places that differ are told of."""
    blocks: list[Block] = []
    places = itertools.groupby(found, key=lambda each: each.path)
    for path, own in itertools.islice(places, 2):
        if path:
            blocks.append(paragraph(words.say("In `{place}`:", place=path_text(path, names))))
        blocks += _in_one_value([*own], words)
    return blocks


def _in_one_value(found: list[Difference], words: Words) -> Iterator[Block]:
    groups = itertools.groupby(found, key=lambda each: (each.fault.plot, each.fault.layer))
    sentences = 0
    for place, group in groups:
        own = [*group]
        if sentences >= MAX_SENTENCES:
            break
        if heading := _heading(*place, words):
            yield paragraph(heading)
        for each in [it for it in own if it.fault.id in FAULTS][:MAX_SENTENCES]:
            sentences += 1
            yield paragraph(sentence(each.fault, words))
            if (rows := each.fault.rows) and rows[0]:
                wrong = [False] * len(rows[1:])
                # An index or a Series may have no name, but a screen reader needs a heading.
                head = [name or words.label("Row") for name in rows[0][:-1]]
                head.append(rows[0][-1] or words.label("Value"))
                yield {"kind": "table", "head": head, "rows": rows[1:], "wrong": wrong}
        if values := [each for each in own if each.fault.id not in FAULTS]:
            sentences += 2
            yield paragraph(words.say("The first values that differ:"))
            yield _values_table(values[:MAX_VALUES], words)
    if whole := next((each for each in found if each.fault.id in _WITH_PREVIEWS), None):
        text_of = _row_by_row if whole.fault.id == "shape" else preview
        yield from previews(whole.got, whole.expected, words, text_of)


def _row_by_row(array: Plain) -> str:
    """So that its shape can be seen, which every digit of its numbers would only hide."""
    if not isinstance(array, list | tuple):
        return preview(array)
    if not all(isinstance(row, list | tuple) for row in array):
        return cells_text(array)
    rows = [cells_text(row, SHOWN_COLUMNS) for row in array[:SHOWN_ROWS]]
    return "[" + ",\n ".join(rows + ["…"] * (len(array) > SHOWN_ROWS)) + "]"


def previews(
    got: Plain, expected: Plain, words: Words, text_of: Callable[[Plain], str] = preview
) -> list[Block]:
    return [
        {**listing(label, text), "wide": "\n" in text}
        for label, text in [
            (words.label("Your result"), text_of(got)),
            (words.label("Expected"), text_of(expected)),
        ]
    ]


def _heading(plot: int, layer: str, words: Words) -> list[Span]:
    marks = words.label(_LAYERS[layer]) if layer else ""
    if plot and marks:
        return words.say("In plot {number}, for {marks}:", number=plot, marks=marks)
    if marks:
        return words.say("For {marks}:", marks=marks)
    return words.say("In plot {number}:", number=plot) if plot else []


def sentence(fault: DataFault, words: Words) -> list[Span]:
    facts = dict(fault.facts)
    for name in facts.keys() & {"got_type", "expected_type"}:
        facts[name] = words.label(_TYPES.get(facts[name], _TYPES["object"]))
    for name in facts.keys() & {"got_layers", "expected_layers"}:
        facts[name] = _layers_text(facts[name], words)
    if "label" in facts:
        facts["label"] = words.label(_LABELS[facts["label"]])
    return words.say(FAULTS[fault.id], **facts)


def _layers_text(counts: Mapping[str, int], words: Words) -> str:
    texts = (
        words.label(_LAYERS[kind]) + ("" if LAYER_KINDS[kind].is_merged else f" ({count})")
        for kind, count in counts.items()
    )
    return " + ".join(texts) or words.label("(nothing)")


def _values_table(found: list[Difference], words: Words) -> Table:
    label, first = words.label, found[0].fault
    if first.id == "item":
        head, places = [label("Position")], [[str([*it.fault.facts["place"]])] for it in found]
    else:
        names = ["row", "column"] if any(it.fault.facts["column"] for it in found) else ["row"]
        head = (
            [label("Position"), label("Value")] if first.layer else [label("Row"), label("Column")]
        )
        head, places = head[: len(names)], [[it.fault.facts[n] for n in names] for it in found]
    rows = [
        [*place, shorten(show(each.got), 80), shorten(show(each.expected), 80)]
        for place, each in zip(places, found, strict=True)
    ]
    head += [label("Your result"), label("Expected")]
    return {"kind": "table", "head": head, "rows": rows, "wrong": [True] * len(rows)}
