"""An error in plain words, beside Python's own report of it."""

import unicodedata

from .errors import source_lines
from .outcomes import Error
from .show import shorten
from .words import Block, Words, listing, message, paragraph

EXPLANATIONS = {
    "wide-character": message(
        "Python cannot read `{typed}`, which comes from a Chinese input method or a word "
        "processor. Switch to English input and type `{meant}` instead."
    ),
    "wide-space": message(
        "This line has a full-width or non-breaking space. Delete it and type an ordinary space."
    ),
    "missing-colon": message("This line starts a block, so it must end with a colon, `:`."),
    "single-equals": message("One `=` stores a value. To compare two values, write `==`."),
    "not-a-name": message("The left of `=` must be a name, made of letters, digits and `_`."),
    "unclosed-bracket": message("This `{bracket}` is opened and never closed. Add its partner."),
    "unmatched-bracket": message(
        "This `{bracket}` has no opening bracket of its kind. Count the brackets from the left."
    ),
    "unclosed-string": message(
        "A piece of text starts here and never ends. Close it with the same quote that opened it."
    ),
    "print-brackets": message('`print` needs brackets around what it prints: `print("hello")`.'),
    "missing-comma": message(
        "Two values stand side by side. A comma or an operator is probably missing between them."
    ),
    "missing-indent": message(
        "The lines after a colon belong to it. Indent them by four more spaces."
    ),
    "extra-indent": message(
        "This line is indented too far. Line it up with the other lines of its block."
    ),
    "uneven-indent": message(
        "This line does not line up with any line above it. Use four spaces for each level."
    ),
    "outside-function": message("`{word}` works only inside a function. Check its indentation."),
    "outside-loop": message("`{word}` works only inside a loop. Check its indentation."),
    "else-if": message("Python spells `else if` as `elif`."),
    "else-condition": message("`else` takes no condition. To test another one, write `elif`."),
    "logic-symbols": message("Python writes `&&`, `||` and `!` as `and`, `or` and `not`."),
    "syntax": message(
        "Python could not read this line. Look at the marked place and just before it, for a "
        "missing bracket, quote, comma or operator."
    ),
    "zero-division": message(
        "`{divisor}` was 0, and nothing can be divided by 0. Test for that before you divide."
    ),
    "zero-written": message("Nothing can be divided by 0."),
    "unknown-name": message(
        "Nothing is called `{name}` at this point. Give it a value first, or put it in quotes if "
        "it is meant as text."
    ),
    "unknown-name-close": message("Nothing is called `{name}`. Did you mean `{close}`?"),
    "not-imported": message("`{name}` is a module. Write `import {name}` before you use it."),
    "unbound-local": message(
        "The function reads `{name}` before it has given it a value. Set it on every path first, "
        "or pass it in. To change a variable from outside, write `global {name}`."
    ),
    "unknown-attribute": message("`{type}` has nothing called `{name}`. Check the value's type."),
    "unknown-attribute-close": message(
        "`{type}` has nothing called `{name}`. Did you mean `{close}`?"
    ),
    "past-the-end": message(
        "`{name}` has length {length}, so its positions run from 0 to {last}. This one is outside."
    ),
    "empty-sequence": message("`{name}` is empty, so it has no item at any position."),
    "index": message("There is no item at that position. Positions run from 0 to `len(…) - 1`."),
    "missing-key": message(
        "`{name}` has no key `{key}`. Add it first, test for it with `in`, or use `.get()`."
    ),
    "missing-key-close": message("`{name}` has no key `{key}`. Did you mean `{close}`?"),
    "none-used": message(
        "A value here is `None`. That is what a function gives when it ends without `return`, "
        "and what `.sort()`, `.append()` and `print()` give."
    ),
    "text-and-number": message(
        "This uses text where a number is needed, or the other way round. Convert it with `int()`, "
        "`float()` or `str()`. `input()` always gives text."
    ),
    "no-length": message("A value of type `{type}` has no length. Is it the value that you meant?"),
    "join-text": message(
        "`join` needs text, but an item is of type `{type}`. Convert each with `str()`."
    ),
    "unhashable": message(
        "A `{type}` can change, so it cannot be a key or be in a set. Use a tuple."
    ),
    "nothing-to-pick": message(
        "There are no items, so there is no largest or smallest. Test for that first."
    ),
    "not-called": message("This uses a function without calling it. Call it with round brackets."),
    "operand-types": message(
        "This operator does not work between `{left}` and `{right}`. Check what each side holds."
    ),
    "not-callable": message(
        "Round brackets call a function, but this value has the type `{type}`. Is an operator "
        "missing, were square brackets meant, or has a variable taken a function's name?"
    ),
    "not-subscriptable": message(
        "Square brackets pick an item, but a value of type `{type}` has no items to pick."
    ),
    "not-iterable": message(
        "A value of type `{type}` has no items to go through. To repeat something `n` times, "
        "use `range(n)`."
    ),
    "immutable": message("A `{type}` cannot be changed. Build a new one, or use a list."),
    "text-as-position": message(
        "Lists and strings are indexed by position, a whole number, but this index is text. To "
        "look things up by name, use a dict."
    ),
    "whole-number": message(
        "A position or a count must be an `int`. To go through a list's items, use them "
        "directly; to divide and keep a whole number, use `//`."
    ),
    "arguments": message(
        "The arguments in this call do not fit `{name}`. Compare the call with its definition."
    ),
    "not-a-number": message("The text `{text}` cannot be read as that kind of number."),
    "unpack": message(
        "The number of names on the left is not the number of values. To go through two lists "
        "together, use `zip()`."
    ),
    "assertion": message("The condition after `assert` was false."),
    "changed-in-loop": message(
        "A dict or set changed size while a loop was going through it. Loop over a copy: `list(…)`."
    ),
    "recursion": message(
        "A function kept calling itself. It needs a case that returns without another call, and "
        "each call must get closer to that case."
    ),
    "memory": message("This needs more memory than Python has here. Try a smaller size."),
    "no-input": message("`input()` was called, but there was no more input to read."),
    "exit": message("`exit()` ends the whole program. To leave a function, use `return`."),
    "missing-file": message("There is no file called `{name}` here."),
    "missing-file-close": message("There is no file called `{name}`. Did you mean `{close}`?"),
    "missing-module": message(
        "`{name}` is not part of Python or of this course. A cell can fetch a pure-Python "
        'package with `import micropip` and `await micropip.install("{name}")`.'
    ),
    "missing-module-close": message("There is no module `{name}`. Did you mean `{close}`?"),
    "not-in-browser": message(
        "`{name}` cannot work in a browser, because it needs a desktop or an operating system. "
        "Use it in a Python that is installed on a computer."
    ),
    "no-threads": message("Python in a browser cannot start threads or other programs."),
}


def explain(error: Error, code: str, words: Words, label: str = "") -> list[Block]:
    blocks: list[Block] = [listing(label, traceback_text(error, code, words))]
    if template := EXPLANATIONS.get(error.clue):
        blocks.append(paragraph(words.say(template, **error.details), "explanation"))
    if error.variables:
        values = ", ".join(f"{name} = {value}" for name, value in error.variables.items())
        spans = words.say("At that moment: `{values}`", values=shorten(values))
        blocks.append(paragraph(spans, "explanation"))
    return blocks


def traceback_text(error: Error, code: str, words: Words) -> str:
    source, lines = source_lines(code), []
    for position, (line, function) in enumerate(error.frames, 1):
        if not 1 <= line <= len(source):
            continue
        if function == "<module>":
            lines.append(words.label("Line {line}", line=line))
        else:
            lines.append(words.label("Line {line}, in {function}", line=line, function=function))
        text = source[line - 1]
        lines.append("    " + shorten(text.strip(" \t")))
        if position == len(error.frames) and len(error.columns) == 2 and len(text) < 400:
            start, end = error.columns
            before, marked = text[:start].lstrip(" \t"), text[start:end]
            if marked != text.strip():
                lines.append(
                    "    " + _as_wide(before, " ", "　") + (_as_wide(marked, "^", "＾") or "^")
                )
    return "\n".join([*lines, error.kinds[0] + (f": {error.message}" if error.message else "")])


def _as_wide(text: str, narrow: str, wide: str) -> str:
    """One filler for each character, as wide as it is in any font."""
    return "".join(wide if unicodedata.east_asian_width(each) in "WF" else narrow for each in text)
