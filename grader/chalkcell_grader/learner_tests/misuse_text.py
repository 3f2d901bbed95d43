"""What a learner is told of a test, a mark or a fixture that pytest would refuse."""

from collections.abc import Mapping

from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import Words, message, with_backticks

MISUSES = {
    "too-many-tests": message("there may be {most} tests at most"),
    "yielding-test": message("a test cannot use `yield`; only a fixture can"),
    "async-test": message("a test cannot be `async`"),
    "misspelt-mark": message("pytest spells `{name}` as `parametrize`"),
    "no-such-parameter": message("`{test}` has no parameter `{name}`"),
    "parametrized-twice": message("`{name}` is parametrized twice"),
    "unreadable-parameters": message("write the names and then the values, as in `{example}`"),
    "count-of-ids": message("`parametrize` has {rows} sets of values, but {ids} ids"),
    "count-of-values": message("`{names}` needs {count} values, but is given {given}"),
    "unfilled-parameter": message(
        "nothing gives the parameter `{name}`; make it a fixture, give it values with "
        "`parametrize`, or remove it"
    ),
    "broader-scope": message("`{fixture}` has a broader scope than `{name}`, so it cannot use it"),
    "no-yield": message("the fixture did not yield a value"),
    "second-yield": message("a fixture may have only one `yield`"),
    "no-reason": message('`{name}` with a condition needs `reason="…"`'),
    "strict-pass": message("this test is marked to fail, but it passed"),
}


def misuse_message(id: str, details: Mapping[str, str], words: Words) -> str:
    """It ends a traceback, which is plain text, so code keeps its backticks."""
    spans = words.say(MISUSES[id], **{name: shorten(it) for name, it in details.items()})
    return with_backticks(spans)
