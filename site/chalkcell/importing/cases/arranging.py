"""Makes an exercise's file from drafted cases: their groups, their shares and how they compare."""

import functools
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from chalkcell.course.data_files import names_in_all
from chalkcell.items.exercise.exercise_spec import MAX_CASES, WRITTEN_GROUPS
from chalkcell.items.exercise.yaml_text import entry, indented
from chalkcell.scaffolding.schemas import schema_hint

from .draft_case import DraftCase
from .example_choice import choose_examples
from .exercise_draft import ExerciseDraft, OriginalTest

_IN_A_ROW = 6
_ROWS_APART, _ROWS_IN_A_CASE = 3, 25
_entry = functools.lru_cache(maxsize=4096)(entry)


@dataclass(eq=False)
class ArrangedCase:
    draft: DraftCase
    tests: list[OriginalTest]  # All that have it.
    group: str
    about: str
    call: str = ""  # With those of its definitions that are not in `setup`.
    is_extra: bool = False  # Whether it only keeps up what the tests did as a whole.


@dataclass
class Arrangement:
    exercise: ExerciseDraft
    cases: list[ArrangedCase]
    keys: list[str]  # Lines of YAML.
    setup: list[str] = field(default_factory=list)

    def in_group(self, group: str) -> list[ArrangedCase]:
        return [case for case in self.cases if case.group == group]

    @property
    def tests(self) -> list[OriginalTest]:
        return list(dict.fromkeys(test for case in self.cases for test in case.tests))

    @property
    def is_ready(self) -> bool:
        return any(case.group != "withheld" for case in self.cases)

    def yaml(self, *, to_try: bool = False) -> str:
        """A trial needs a case in the page, even if all are withheld."""
        draft, marking = self.exercise, _marking(self.cases)
        lines = [schema_hint("exercise"), _entry("title", draft.title)]
        lines.append(_entry("prompt", "A trial." if to_try else draft.prompt))
        lines += [f"uses: [{', '.join(it.draft.id for it in draft.uses)}]"] if draft.uses else []
        setup = "\n\n".join(each.strip("\n") for each in [draft.setup, *self.setup] if each.strip())
        programs = {"setup": setup, "starter": draft.starter, "solution": draft.solution}
        lines += [_entry(key, f"{it.rstrip()}\n") for key, it in programs.items() if it.strip()]
        for group in WRITTEN_GROUPS:
            written = [_case_yaml(case, marking.get(case)) for case in self.in_group(group)]
            heading = "hidden" if to_try and not self.is_ready else group
            lines += [f"{heading}:", *written] if written else []
        worth = [*{it.place: it.points for it in self.tests if it.points is not None}.values()]
        if worth or draft.points is not None:
            lines.append(f"points: {sum(worth) if draft.points is None else draft.points:g}")
        return "\n".join([*lines, *self.keys, *["partial: true"] * bool(marking)]) + "\n"


def arrange(
    exercise: ExerciseDraft,
    drafted: Mapping[OriginalTest, Sequence[DraftCase]],
    files: Mapping[OriginalTest, Sequence[str]],
    *,
    in_a_row: bool,
) -> Arrangement:
    """`files` has those that each test was seen to open."""
    tolerance, keys = _tolerance(drafted)
    cases: list[ArrangedCase] = []
    for test, own in drafted.items():
        for each in own:
            each = each if each.allows(tolerance) else each.by_truth or each
            cases.append(ArrangedCase(each, [test], _group(test, each, exercise), test.about))
    cases = _without_repeats(cases)
    undecided = [case for case in cases if not case.group]
    examples = choose_examples([case.draft for case in undecided], exercise.solution)
    for at, case in enumerate(undecided):
        case.group = "examples" if at in examples else "hidden"
    is_forgiving = any(test.expects_solution for test in drafted)
    has_sequences = any(case.draft.shape for case in cases)
    if has_sequences and not (is_forgiving or any(case.draft.has_number for case in cases)):
        keys.append("exact_types: true")
    else:
        cases += _type_guards(cases)
    cases += _in_a_row(cases) if in_a_row else []
    cases = [it for group in WRITTEN_GROUPS for it in _within_limit(cases, group)]
    found = Arrangement(exercise, cases, keys)
    _number_alike(found.in_group("hidden"))
    _share_definitions(found)
    _name_files(found, files)
    return found


def _group(test: OriginalTest, case: DraftCase, exercise: ExerciseDraft) -> str:
    is_secret = case.references or names_in_all([case.whole_code]) & {*exercise.secret_files}
    return "withheld" if is_secret else test.group or ""


def _tolerance(
    drafted: Mapping[OriginalTest, Sequence[DraftCase]],
) -> tuple[tuple[float, float] | None, list[str]]:
    """The commonest. A case that had another keeps its own assertion."""
    if any(test.expects_solution for test in drafted):
        return None, []
    cases = [it for own in drafted.values() for it in own if it.tolerance]
    cases = [it for it in cases if not it.widest] or cases
    counts = Counter(it.tolerance for it in cases if it.tolerance)
    if not counts:
        return None, []
    relative, absolute = chosen = counts.most_common(1)[0][0]
    return chosen, [f"tolerance: {relative:g}", f"absolute_tolerance: {absolute:g}"]


def _without_repeats(cases: list[ArrangedCase]) -> list[ArrangedCase]:
    first: dict[object, ArrangedCase] = {}
    for case in cases:
        (test,) = case.tests
        # A test that has points of its own needs cases of its own.
        outcome = case.draft.returns, case.draft.raises
        key = case.draft.whole_code, outcome, case.group, test.points and test
        if (known := first.setdefault(key, case)) is not case and test not in known.tests:
            known.tests.append(test)
    return list(first.values())


def _type_guards(cases: list[ArrangedCase]) -> list[ArrangedCase]:
    """The grader lets a tuple pass for a list, and `exact_types` would refuse 2.0 for 2."""
    best: dict[object, ArrangedCase] = {}
    for case in (each for each in cases if each.draft.shape and each.draft.by_truth):
        ending = case.draft.call.rpartition("\n")[2]
        key = tuple(re.findall(r"(\w+)\(|\.([^\W\d]\w*)", ending)), case.draft.shape
        is_made_there = re.search(
            r"(?m)(?:^|result = )(?:sorted|list|tuple|items_of)\(.*(?:\nresult)?\Z", case.draft.call
        )
        if not is_made_there and (key not in best or best[key].group == "withheld"):
            best[key] = case
    about = "a list, a tuple and an iterator are not the same"
    return [
        ArrangedCase(
            it.draft.by_truth or it.draft, it.tests, _unseen(it.group), about, is_extra=True
        )
        for it in best.values()
    ]


def _in_a_row(cases: list[ArrangedCase]) -> list[ArrangedCase]:
    """The tests ran in one process, where one call could spoil the next."""
    public = (it for it in cases if it.group != "withheld" and not it.is_extra)
    calls = {it.tests[0]: it.draft.by_truth or it.draft for it in public if not it.draft.raises}
    plain = [it for it in calls.values() if it.returns and not (it.is_whole or it.definitions)]
    chosen = [it for it in plain if len(it.call) < 400 and "import" not in it.call][:_IN_A_ROW]
    if len(chosen) < 2:
        return []
    lines = []
    for case in chosen:
        *before, last = case.call.split("\n")
        lines += [*before, f"in_a_row.append({last})"]
    body = indented("\n".join(lines), 4)
    returns = ", ".join(str(each.returns) for each in chosen * 2)
    draft = DraftCase(f"in_a_row = []\nfor _ in range(2):\n{body}\nin_a_row", f"[{returns}]")
    about = "some of the other cases, one after another"
    return [ArrangedCase(draft, [], "hidden", about, is_extra=True)]


def _unseen(group: str) -> str:
    return "withheld" if group == "withheld" else "hidden"


def _within_limit(cases: list[ArrangedCase], group: str) -> list[ArrangedCase]:
    own = [case for case in cases if case.group == group]
    extra = [case for case in own if case.is_extra]
    rest = [case for case in own if not case.is_extra]
    rest = _packed(rest) if len(own) > MAX_CASES else rest
    return [*rest[: MAX_CASES - len(extra)], *extra]


def _packed(cases: list[ArrangedCase]) -> list[ArrangedCase]:
    """After the first few rows of a table, a case holds a list of them."""
    kept: list[ArrangedCase] = []
    tables: dict[object, list[ArrangedCase]] = {}
    for case in cases:
        is_row = case.draft.returns not in (None, "None") and "\n" not in case.draft.whole_code
        (tables.setdefault(case.tests[0].place, []) if is_row else kept).append(case)
    for rows in tables.values():
        kept += rows[:_ROWS_APART]
        for at in range(_ROWS_APART, len(rows), _ROWS_IN_A_CASE):
            some = rows[at : at + _ROWS_IN_A_CASE]
            calls = "".join(f"    {each.draft.call},\n" for each in some)
            draft = DraftCase(
                f"[\n{calls}]", f"[{', '.join(str(it.draft.returns) for it in some)}]"
            )
            tests = list(dict.fromkeys(test for each in some for test in each.tests))
            kept.append(replace(some[0], draft=draft, tests=tests))
    return kept


def _number_alike(hidden: list[ArrangedCase]) -> None:
    """Feedback has a line for each that failed, with little but its `about`."""
    totals, seen = Counter(case.about for case in hidden), Counter[str]()
    for case in (each for each in hidden if each.about and totals[each.about] > 1):
        seen[case.about] += 1
        case.about += f" ({seen[case.about]}/{totals[case.about]})"


def _share_definitions(found: Arrangement) -> None:
    """Those of the cases in the site go into `setup`, unless one name has two meanings."""
    meanings: dict[str, set[str]] = {}
    for name, code in (each for case in found.cases for each in case.draft.definitions):
        meanings.setdefault(name, set()).add(code)
    shared: dict[str, None] = {}
    for case in found.cases:
        own = [code for _, code in case.draft.definitions]
        is_plain = all(len(meanings[name]) == 1 for name, _ in case.draft.definitions)
        if is_plain and case.group != "withheld":
            shared |= dict.fromkeys(own)
        case.call = "\n".join(
            [*(it for it in own if it not in shared or not is_plain), case.draft.call]
        )
    imports = [code for code in shared if code.startswith(("import ", "from "))]
    found.setup += ["\n".join(imports), *(code for code in shared if code not in imports)]


def _name_files(found: Arrangement, files: Mapping[OriginalTest, Sequence[str]]) -> None:
    """A build hands on only the files that code names, and a test may piece a name together."""
    draft = found.exercise
    public = [case for case in found.cases if case.group != "withheld"]
    named = names_in_all([draft.setup, *found.setup, draft.starter, *(it.call for it in public)])

    def unnamed(cases: Sequence[ArrangedCase], known: set[str]) -> list[str]:
        opened = {name for case in cases for test in case.tests for name in files[test]}
        return sorted(name for name in opened - known if not name.endswith((".py", ".pyc")))

    if names := [it for it in unnamed(public, named) if it not in draft.secret_files]:
        found.setup.append(f"DATA_FILES = {names}")
        named.update(names)
    for case in found.in_group("withheld"):
        if names := unnamed([case], named | names_in_all([case.call, draft.solution])):
            case.call = f"DATA_FILES = {names}\n{case.call}"


def _marking(cases: Sequence[ArrangedCase]) -> dict[ArrangedCase, str]:
    """A test's cases share its points. Empty if there are none to share."""
    owners = {case: case.tests[0] for case in cases if case.tests}
    counts = Counter(test.place for test in owners.values())
    paid = {case: test for case, test in owners.items() if test.points}
    if len(counts) < 2 or not paid:
        return {}
    if len({test.place for test in paid.values()}) == 1:  # All or nothing, whatever the rest find.
        return {case: "required: true" if case in paid else "weight: 0" for case in cases}
    shares = {case: (test.points or 0) / counts[test.place] for case, test in paid.items()}
    return {case: f"weight: {shares.get(case, 0):.10g}" for case in cases}


def _case_yaml(case: ArrangedCase, marking: str | None) -> str:
    draft = case.draft
    values = {"call": case.call, "returns": draft.returns, "raises": draft.raises}
    lines = [_entry(key, it) for key, it in (values | {"about": case.about}).items() if it]
    return "  - " + indented("\n".join([*lines, *filter(None, [marking])]), 4).lstrip()
