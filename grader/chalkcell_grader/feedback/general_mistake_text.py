"""What a learner is told of each general mistake, by its id."""

from collections.abc import Mapping

from chalkcell_grader.words import Span, Words, message

from .pattern_text import PATTERNS

GENERAL_MISTAKES = {
    "untouched-starter": message("This is still the starting code. Change it, then check again."),
    "syntax-error": message("Python could not read your code, so no case was run."),
    "forbidden": message(
        "Line {line} uses `{name}`. This exercise asks you to do that part yourself, without it."
    ),
    "line-not-given": message(
        "Line {line} is not one of this puzzle's lines. Only an answer made of those counts."
    ),
    "line-repeated": message(
        "Line {line} is used more often than this puzzle gives it. Each given line counts once."
    ),
    "missing-name": message("The check uses `{name}`, but your code does not define it."),
    "missing-attribute": message(
        "The check uses `.{name}`, but your object has no such attribute or method. An attribute "
        "is set as `self.{name}`."
    ),
    "misspelt-name": message("The check uses `{name}`, but your code calls it `{close}`."),
    "wrong-signature": message(
        "`{name}` does not take the arguments that the task describes. Compare your `def` line "
        "with the task."
    ),
    "exits": message("Your code ends the program with `exit()` before the check has a result."),
    "unguarded-division": message(
        "For some inputs your code divides by zero. What does the task say should happen then?"
    ),
    "prints-instead": message(
        "Your code prints, but returns nothing. `print` only shows a value; `return` hands it to "
        "the caller."
    ),
    "returns-instead": message("Your code returns its result, but the task asks you to print it."),
    "returns-nothing": message(
        "Your code gives `None`. Is a `return` missing, or does it return something like `.sort()`?"
    ),
    "sometimes-none": message(
        "For some inputs your code gives `None`. Does every path end by returning a result?"
    ),
    "missing-raise": message(
        "Some input should make your code `raise` an exception, but it carries on and returns."
    ),
    "wrong-exception": message(
        "Where an exception is due, your code raises a different kind from the one in the task."
    ),
    "sometimes-unset": message(
        "For some inputs `{name}` never gets a value. Does each `if` that sets it have an `else`?"
    ),
    "misspelt-key": message("The result needs the key `{key}`, but yours has `{typed}`."),
    "missing-key": message("Your result lacks `{keys}`."),
    "extra-key": message("Your result has `{keys}`, which the task does not ask for."),
    "swapped-fields": message("`{one}` and `{other}` of your result have each other's values."),
    "wrong-type": message("Your result has the type `{got}`, but it should be `{expected}`."),
    "wrong-field-type": message("`{key}` has the type `{got}`, but it should be `{expected}`."),
    "wrong-shape": message("Your array has the wrong shape. Print its `.shape` after each step."),
    "wrong-columns": message("Your table does not have the columns that the task asks for."),
    "row-order": message("Your rows are not in the order that the task asks for."),
    "wrong-index": message("Your result does not have the index that the task asks for."),
    "unexpected-nan": message(
        "Your result has `nan` where it should have a value. Is a value missing from the data, or "
        "is 0 divided by 0?"
    ),
    "nothing-drawn": message("Your code draws nothing. Does it reach the line that plots?"),
    "figure-labels": message("You have plotted the right data. Now see to the text around it."),
    "rounded": message("Your result is rounded more than the task asks."),
    "slightly-small": message(
        "Your numbers are all a little too small. Is a constant cut short, or a small one added "
        "to a denominator?"
    ),
    "past-the-end": message(
        "Your code reads past the end of a sequence. The last position is one less than the length."
    ),
    "misnamed-file": message(
        "The right content is in `{close}`, but the task asks for a file named `{name}`."
    ),
    "prints-not-writes": message(
        "Your code prints what should be in the file. Use the file's `write`, or give `print` "
        "the argument `file=`."
    ),
    "returns-not-writes": message(
        "Your code returns the text, but the task asks you to write it to a file."
    ),
    "no-line-breaks": message(
        "Lines of your file run together. Unlike `print`, `write` and `writelines` add no line "
        "break, so end each line with `\\n`."
    ),
    "file-overwritten": message(
        'Your file has lost its beginning, because opening it with `"w"` empties it. Open it only '
        'once, before any loop, or use `"a"` to add to what is there.'
    ),
    "file-appended": message(
        'Your file still starts with what it held before, because `"a"` adds to a file. Opening '
        'it with `"w"` starts it afresh.'
    ),
    "times-100": message("Your numbers are 100 times too large. Is it a percentage?"),
    "divided-by-100": message("Your numbers are 100 times too small. Should it be a percentage?"),
    **PATTERNS,
}


def say_mistake(
    template: str, details: Mapping[str, str], words: Words, language: str
) -> list[Span]:
    """A detail such as `one:zh` stands in for `one` in that language."""
    values = dict(details)
    for tag in (language.partition("-")[0], language):
        values |= {key: details[f"{key}:{tag}"] for key in details if f"{key}:{tag}" in details}
    spans = words.say(template, **values)
    if "place" not in values:
        return spans
    return [*words.say("For `{place}`: ", place=values["place"]), *spans]
