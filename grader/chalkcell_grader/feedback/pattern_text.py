"""What a learner is told of a pattern in the failures. None of it quotes a case."""

from chalkcell_grader.words import message

PATTERNS = {
    "zero-denominator": message(
        "For some inputs your code gives `{value}`, which is not an ordinary number. That can "
        "come from dividing by zero, for which NumPy raises no error. What does the task say "
        "should happen when a denominator is zero?"
    ),
    "not-finite": message(
        "For some inputs your code gives `{value}`, which is not an ordinary number. Look for a "
        "division by zero, a root or logarithm that does not exist, or a starting value that is "
        "never replaced."
    ),
    "changed-argument": message(
        "Your code changes an argument that should stay as it was. Work on a copy, or build a new "
        "result. Note that `b = a` makes no copy."
    ),
    "unchanged-argument": message(
        "Your code should change the argument itself, but leaves it as it was. Giving the "
        "parameter a new value with `=` does not change what the caller has."
    ),
    "same-result": message(
        "Your result is the same in every case, but it should depend on the input."
    ),
    "same-output": message(
        "Your code prints the same in every case, but its output should depend on the input."
    ),
    "returns-argument": message(
        "In every case, your result is the same as an argument that it was given. Is your work "
        "stored, and is that what you return?"
    ),
    "reversed-items": message("Your result has the right items, but in reverse order."),
    "reversed-lines": message("Your code prints the right lines, but in reverse order."),
    "reversed-characters": message("Your text has the right characters, but in reverse order."),
    "unsorted-items": message(
        "Your result has the right items, but they are not always sorted as the task asks."
    ),
    "misordered-ties": message(
        "Your result has the right items, but those that tie are not always in the right order. "
        "What does the task say about a tie?"
    ),
    "misordered-items": message(
        "Your result has the right items, but not always in the right order."
    ),
    "misordered-lines": message(
        "Your code prints the right lines, but not always in the right order."
    ),
    "repeats-lost": message(
        "Where an item should appear more than once, your result has it only once. Does a set, a "
        "dictionary or an `in` test drop the repeats?"
    ),
    "repeats-kept": message(
        "Your result has the right items, but repeats some that should appear only once."
    ),
    "extra-last-item": message("Where your result is wrong, it has one item too many, at the end."),
    "extra-first-item": message(
        "Where your result is wrong, it has one item too many, at the start."
    ),
    "missing-last-item": message("Where your result is wrong, only its last item is missing."),
    "missing-first-item": message("Where your result is wrong, only its first item is missing."),
    "extra-last-line": message("Where your output is wrong, it has one line too many, at the end."),
    "extra-first-line": message(
        "Where your output is wrong, it has one line too many, at the start."
    ),
    "missing-last-line": message("Where your output is wrong, only its last line is missing."),
    "missing-first-line": message("Where your output is wrong, only its first line is missing."),
    "extra-last-character": message(
        "Where your text is wrong, it has one character too many, at the end."
    ),
    "extra-first-character": message(
        "Where your text is wrong, it has one character too many, at the start."
    ),
    "missing-last-character": message(
        "Where your text is wrong, only its last character is missing."
    ),
    "missing-first-character": message(
        "Where your text is wrong, only its first character is missing."
    ),
    "only-first-item": message(
        "Where your result is wrong, it has only the first of the right items. Does a `return` or "
        "`break` end a loop too early?"
    ),
    "only-last-item": message(
        "Where your result is wrong, it has only the last of the right items. Is it started "
        "afresh inside a loop, or added to only after the loop?"
    ),
    "only-first-line": message("Where your output is wrong, it stops after the first line."),
    "only-last-line": message(
        "Where your output is wrong, it has only the last of the right lines. Should a `print` be "
        "inside a loop?"
    ),
    "extra-items": message(
        "Where your result is wrong, it has all the right items, and more that should not be there."
    ),
    "missing-items": message(
        "Where your result is wrong, it has no wrong item, but some are missing."
    ),
    "extra-lines": message(
        "Where your output is wrong, it has all the right lines, and more that should not be there."
    ),
    "missing-lines": message(
        "Where your output is wrong, it has no wrong line, but some are missing."
    ),
    "letter-case": message("Your text is nearly right. Check its capital and small letters."),
    "punctuation": message(
        "Your text is nearly right. Check its punctuation, such as full stops, commas, quotes and "
        "brackets."
    ),
    "spacing": message("Your text is nearly right. Check its spaces and line breaks."),
    "number-format": message(
        "Your text is nearly right. Check how its numbers are written, such as how many decimals "
        "they have."
    ),
    "wrong-sign": message(
        "Each wrong number has the right size, but the wrong sign. Is a subtraction the wrong way "
        "round?"
    ),
    "one-too-large": message(
        "Each wrong number is exactly 1 too large. Check where your counting starts and stops, "
        "and what it includes."
    ),
    "one-too-small": message(
        "Each wrong number is exactly 1 too small. Check where your counting starts and stops, "
        "and what it leaves out."
    ),
    "doubled": message(
        "Each wrong number is exactly twice the right one. Is something counted twice, or not "
        "halved?"
    ),
    "halved": message("Each wrong number is exactly half the right one. Is a factor of 2 missing?"),
    "upside-down": message(
        "Each wrong number is 1 divided by the right one. Is a division the wrong way round?"
    ),
    "fraction-dropped": message(
        "Your numbers lack the part after the decimal point. That is lost by `//`, by `int()` and "
        "in an array of integers."
    ),
    "not-rounded": message("Your numbers would be right if they were rounded as the task asks."),
    "opposite-truth": message(
        "Your code gives `True` where `False` is right, and `False` where `True` is right."
    ),
    "only-empty": message(
        "Your code fails only in cases where an input is empty. What should happen then?"
    ),
    "only-one-item": message(
        "Your code fails only in cases where an input has just one item or character. Follow your "
        "code through such a case."
    ),
    "only-ties": message(
        "Your code fails only in cases whose input has equal values. What should happen with a "
        "tie or a repeat?"
    ),
    "only-zero": message(
        "Your code fails only in cases whose input has a zero. What should happen with 0?"
    ),
    "only-negative": message(
        "Your code fails only in cases whose input has a negative number. Does it assume that "
        "numbers are never below 0?"
    ),
}
