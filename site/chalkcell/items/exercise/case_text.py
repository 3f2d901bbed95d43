"""Cases and results as the messages to an author put them."""

from itertools import zip_longest
from typing import Any

import yaml

from chalkcell.course.yaml_file import YamlFile
from chalkcell.decoding import read_text
from chalkcell.sandbox.pool import ENDINGS
from chalkcell_grader.feedback.data_text import FAULTS, sentence
from chalkcell_grader.judging.answer_key import Case
from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.judging.compare import Difference, output_lines
from chalkcell_grader.judging.file_comparison import WrongFile
from chalkcell_grader.value_text import shorten, show
from chalkcell_grader.words import Words, with_backticks

from .exercise_spec import CaseSpec

_LONGEST = 100


def named(case: Case | CaseSpec) -> str:
    if case.call:
        return f"`{shorten(' '.join(case.call.split()), _LONGEST)}`"
    if (case.files or case.draws) and not case.input:
        return "a run with no input"
    return f"the input {_short(case.input or '')}"


def how_it_fails(mark: Mark) -> str:
    """A clause such as "it gives 5, not 0"."""
    case, outcome = mark.case, mark.outcome
    if outcome is None:
        return "it never runs"
    if outcome.ends_the_check:
        return ENDINGS[outcome.ending]
    if mark.failure == "file":
        return _in_file(mark.wrong_files[0]) if mark.wrong_files else "`compare` rejects its files"
    if outcome.error:
        return f"it raises {outcome.error.kinds[0]}"
    if case.raises:
        return f"it does not raise {case.raises}"
    verb, got, expected, place = "prints", outcome.printed, case.prints, ""
    lines = output_lines(got), output_lines(expected or "")
    if mark.failure == "output":
        pairs = enumerate(zip_longest(*lines, fillvalue=""), 1)
        line, (got, expected) = next((p for p in pairs if p[1][0] != p[1][1]), (1, (got, expected)))
        place = f" in line {line}" if line > 1 else ""
    elif mark.differences and mark.differences[0].fault:
        return _in_data(mark.differences[0])
    elif mark.differences:
        first = mark.differences[0]
        verb, got, expected = "gives", outcome.value, case.expected
        if first.kind not in ("missing", "extra") and isinstance(expected, dict):
            got, expected = first.got, first.expected
            place = f" for {''.join(f'[{show(key)}]' for key in first.path)}" * bool(first.path)
    return f"it {verb} {_short(got)}{place}, not {_short(expected)}"


def _in_data(found: Difference) -> str:
    facts = found.fault.facts
    if found.fault.id in FAULTS:
        said = with_backticks(sentence(found.fault, Words({})))
        return f'it is told "{said.rstrip(".:")}"'
    place = f"at {[*facts['place']]}" if "place" in facts else f"in row {facts['row']}"
    place += f" of `{facts['column']}`" if facts.get("column") else ""
    return f"it gives {_short(found.got)} {place}, not {_short(found.expected)}"


def _in_file(file: WrongFile) -> str:
    if file.fault == "missing":
        return f"it does not write `{file.name}`"
    for line, (got, expected) in enumerate(zip_longest(*file.lines(), fillvalue=""), 1):
        if got != expected and file.fault == "content":
            return (
                f"it writes {_short(got)} in line {line} of `{file.name}`, not {_short(expected)}"
            )
    return f"it writes another `{file.name}`"


def _short(value: object) -> str:
    return shorten(show(value), _LONGEST)


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # A block is easiest to read, but blank lines at its end would be lost in pasting.
        is_block = "\n" in text.strip() and not text.endswith("\n\n")
        is_clear = (text.replace("\n", "") if is_block else text).isprintable()
        style = '"' if not is_clear else "|" if is_block else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def as_yaml_case(case: dict[str, Any], file: YamlFile, comment: str = "") -> str:
    """An item for the list under `hidden`, indented as those that are there."""
    value, indent = case["call"] if case.keys() == {"call"} else case, "  "
    if line := file.lines.get(("hidden", 0)):
        before, dash, _ = read_text(file.path).split("\n")[line - 1].partition("-")
        indent = before if dash and not before.strip() else indent
    text = yaml.dump([value], Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
    lines = text.removesuffix("\n").split("\n") + [f"# {comment}"] * bool(comment)
    return "\n".join(indent + each for each in lines)
