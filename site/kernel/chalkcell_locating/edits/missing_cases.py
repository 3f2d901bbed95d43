"""Guards and changed conditions, chosen by the values that the variables had in the cases.

A condition is tried only if it would have turned a failing case another way. None tests for
a value that only one case has, so no case is ever singled out.
"""

import ast
import itertools
import re
from collections.abc import Iterator

from chalkcell_grader.judging.compare import output_lines, same
from chalkcell_grader.locating.location import FaultKind
from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.program_rows import LOOPS, shifted
from chalkcell_locating.programs.row_syntax import AND, OPERAND, OR, RowPiece
from chalkcell_locating.programs.splices import Edit, Splice

from .edit_context import EditContext, in_place_of
from .missing_results import is_neutral
from .row_conditions import Condition, RowConditions, is_pure

_BEST = 14  # Of each sort of edit at one row.
_BASE_RESULTS = ("0", "1", "[]", '""', "True")
_AS_RESULT = ("{}", "str({})", "[{}]", "{}[0]")
_DISTURBING = 1.2  # What it adds if passing cases would go another way too.


def likely_guards(context: EditContext, row: RowConditions) -> Iterator[Edit]:
    """At the start of a function, or ahead of a row that has raised an error."""
    blocks, at = context.blocks, row.at
    is_first = blocks.parent[at] == at - 1 and blocks.keyword(at - 1) == "def"
    if context.crashes_at(at):
        yield from _with_conditions(context, row, row.of_one_term, -0.7)
    elif is_first and not blocks.keywords[at].startswith(("def", "class")):
        conditions = [*row.of_one_term, *(row.in_pairs if context.errors else ())]
        yield from _best(_guards(context, at, row, conditions, 2.9))


def missing_cases(context: EditContext, row: RowConditions, *, in_pairs: bool) -> Iterator[Edit]:
    conditions = row.in_pairs if in_pairs else row.of_one_term
    return _with_conditions(context, row, conditions, -0.5 * context.crashes_at(row.at))


def missing_halves(context: EditContext, row: RowConditions) -> Iterator[Edit]:
    """A second way for a test to hold, which needs two conditions at once."""
    for piece in context.syntax[row.at].pieces.values():
        if not (_is_whole_test(context, row.at, piece) and is_pure(piece.text)):
            continue
        unmet = row.all & ~row.evaluated(piece.text).true
        forbidden = unmet & ~row.failing
        of_case = row.of_failing_cases
        useful = [
            each
            for each in sorted([*row.of_one_term, *row.in_pairs])
            if not each.broken and all(each.true & unmet & bits for bits in of_case)
        ]
        edits = []
        for one, other in itertools.combinations(useful[:60], 2) if len(of_case) > 2 else ():
            both = one.true & other.true & unmet
            if not both & forbidden and all(both & bits for bits in of_case):
                text = f"{piece.within(OR)} or ({one.text} and {other.text})"
                cost = 4.4 + (one.cost + other.cost) / 2
                edits.append(in_place_of(row.at, piece, text, cost, "missing-case", binding=OR))
        yield from context.edits(sorted(edits)[: 8 * _BEST])


def _with_conditions(
    context: EditContext, row: RowConditions, conditions: list[Condition], more: float
) -> Iterator[Edit]:
    blocks, at = context.blocks, row.at
    if blocks.is_step(at):
        is_first = blocks.parent[at] == at - 1 and blocks.keyword(at - 1) in ("def", *LOOPS)
        base = 3.6 if is_first or context.crashes_at(at) else 4.1
        yield from _best(_guards(context, at, row, conditions, base + more))
    if blocks.is_step(at) and not _is_first_value(context, at):
        yield from _best(_wrapped(context, at, row, conditions))
    if blocks.keywords[at] == "else" and blocks.keywords[blocks.head(at)] == "if":
        costs = [(_cost(row, it, row.all & ~it.true, 4), it.text) for it in conditions]
        for cost, text in sorted(costs)[:_BEST]:
            yield context.replacing(at, [f"elif {text}:"], cost, "condition")
    for piece in context.syntax[at].pieces.values():
        if _is_whole_test(context, at, piece):
            yield from _best(_other_tests(context, at, piece, row, conditions))


def _best(edits: Iterator[Edit]) -> list[Edit]:
    return sorted((edit for edit in edits if edit.cost < 9), key=lambda edit: edit.cost)[:_BEST]


def _cost(row: RowConditions, condition: Condition, changed: int, base: float) -> float:
    """`changed` has the visits that would go another way."""
    if not changed & row.failing:
        return 99
    share = row.share_of_failing(changed)
    return base + condition.cost + _DISTURBING * bool(changed & ~row.failing) + 0.5 * (1 - share)


def _is_first_value(context: EditContext, at: int) -> bool:
    """Whether later rows would lack a variable without it."""
    known = context.observation.variables[at].keys()
    return not context.blocks.keywords[at] and not context.syntax[at].writes <= known


def _is_whole_test(context: EditContext, at: int, piece: RowPiece) -> bool:
    if piece.role == "returned":
        return isinstance(piece.node, ast.Compare | ast.BoolOp)
    return (
        piece.role == "test" and not isinstance(piece.parent, ast.BoolOp) and not piece.inner_names
    )


def _guards(
    context: EditContext, at: int, row: RowConditions, conditions: list[Condition], base: float
) -> Iterator[Edit]:
    """`if …:` and a way out, ahead of the row."""
    depth = context.rows[at].depth
    for condition in conditions:
        if condition.broken or not condition.true & row.failing:
            continue
        cases = row.cases(condition.true)
        near = _where_it_shows(context, at, cases)
        ways = dict(_from_expected(context, at, row, condition, cases))
        cost = base + condition.cost
        if context.blocks.loop[at] != TOP:
            more = _cost(row, condition, condition.true, base) - cost
            ways |= {"continue": more, "break": more + 0.3}
        if not condition.true & ~row.failing and "self" in context.observation.variables[at]:
            ways |= {"return False": 0.6, "return": 0.7, "return 0": 1}
        if condition.cost < 0.7 and _recurses(context, at):  # No case says what a base case gives.
            given = context.parameters(context.blocks.function[at])
            results = [*_BASE_RESULTS, *(form.format(it) for form in _AS_RESULT for it in given)]
            ways = {f"return {it}": 0.5 for it in results} | ways
        for way, more in ways.items():
            text = f"if {condition.text}:\n {way}"
            edit = context.inserting(at, depth, text, near, cost + more, "missing-case")
            yield edit._replace(sites=[at])


def _where_it_shows(context: EditContext, at: int, cases: set[int]) -> int:
    """A guard may stand far ahead of the row that raises an error or works out `nan` without it."""
    crashes = {context.scores[case].crash_line for case in cases}
    rows = [it for it, row in enumerate(context.rows) if row.line in crashes]
    return [*rows, *(it for it in context.rows_with_nan if it >= at), at][0]


def _recurses(context: EditContext, at: int) -> bool:
    """Whether the row is the first of a function that calls itself."""
    blocks, name = context.blocks, re.match(r"def +(\w+)", context.rows[at - 1].text)
    return bool(name and any(name[1] in context.syntax[it].reads for it in blocks.inside(at - 1)))


def caught_errors(context: EditContext) -> Iterator[Edit]:
    """A statement that rejects its input, in a `try`."""
    blocks = context.blocks
    for at in filter(blocks.is_step, context.suspects):
        if "ValueError" not in context.raised[at] or blocks.keywords[at]:
            continue
        expected = [context.cases[index].expected for index in context.failing]
        ways = ["pass", *["continue"] * (blocks.loop[at] != TOP)]
        ways += [
            f"return {it!r}" for it in expected if is_neutral(it) and blocks.function[at] != TOP
        ]
        for message in context.clues.missing_messages:
            ways += [
                f"print({message!r})",
                *[f"print({message!r})\n continue"] * ("continue" in ways),
            ]
        for way in dict.fromkeys(ways):
            texts = [
                "try:",
                f" {context.rows[at].text}",
                "except ValueError:",
                *f" {way}".split("\n"),
            ]
            yield context.replacing(at, texts, 3.6, "missing-case")


def caught_ends(context: EditContext) -> Iterator[Edit]:
    """A `while` that runs off the end of its items, with a result for when it does."""
    blocks = context.blocks
    for at in filter(blocks.is_step, context.suspects):
        if "IndexError" not in context.raised[at] or blocks.keywords[at] != "while":
            continue
        first, end = context.rows[at], blocks.end(at)
        met = [it for it in context.failing if context.scores[it].crash_line == first.line]
        expected = {repr(it): it for it in (context.cases[index].expected for index in met)}
        results = [text for text, it in expected.items() if is_neutral(it) and len(expected) == 1]
        results += [f"len({name})" for name in context.names(at, ("list", "tuple", "str"))]
        for result in results if blocks.function[at] != TOP else ():
            rows = [
                *context.new_rows("try:", first.depth, first.line),
                *shifted(context.rows[at:end], first.depth + 1),
                *context.new_rows(f"except IndexError:\n return {result}", first.depth, first.line),
            ]
            yield Edit(4.2, "missing-case", [Splice(at, end, rows)], [first.line], [at])


def _from_expected(
    context: EditContext, at: int, row: RowConditions, condition: Condition, cases: set[int]
) -> Iterator[tuple[str, float]]:
    """The ways out that would give all of those cases what they expect."""
    met = [context.cases[index] for index in sorted(cases)]
    first, in_function = met[0], context.blocks.function[at] != TOP
    if first.raises or any(case.raises for case in met):
        yield from [(f"raise {first.raises}", -0.3)] * all(it.raises == first.raises for it in met)
    elif first.prints is not None:
        endings = {line for case in met for line in output_lines(case.prints or "")[-1:] or [""]}
        leave = "return" if in_function else "raise SystemExit"
        if len(endings) == 1 and _is_message(min(endings), len(met), condition):
            line = endings.pop()
            yield (f"print({line!r})\n {leave}" if line else leave), 0.3
    elif in_function:
        alike = [
            it for it in context.cases if type(it.expected) is str and it.expected == first.expected
        ]
        is_message = _is_message(first.expected, len(alike), condition)
        are_alike = all(same(case.expected, first.expected) for case in met)
        if are_alike and (is_message or is_neutral(first.expected)):
            yield f"return {first.expected!r}", 0
        visits = [it for it in range(len(row.visits)) if condition.true >> it & 1]
        expected = {it: context.cases[row.visits[it][0]].expected for it in visits}
        for term in row.terms:
            if term.sort != "array" and all(_equal(term.values[it], expected[it]) for it in visits):
                yield f"return {term.text}", 0.3 + term.cost
        if not condition.true & ~row.failing and not first.call.startswith(first.subject):
            # The case does more than call this function, so its result says little.
            yield from ((f"return {it}", 0.8) for it in ("0", "None", "[]", '""', "False"))


def _is_message(result: object, cases: int, condition: Condition) -> bool:
    """Whether it is a text for a special case, and not a result that one case happens to have."""
    is_words = isinstance(result, str) and not re.search("[1-9]", result)
    return is_words and (cases > 1 or condition.is_about_size)


def _equal(value: object, expected: object) -> bool:
    try:
        return type(value) is type(expected) and bool(value == expected)
    except ValueError:  # There is an array in it.
        return False


def _wrapped(
    context: EditContext, at: int, row: RowConditions, conditions: list[Condition]
) -> Iterator[Edit]:
    """The statement, only on a condition."""
    end, first = context.blocks.end(at), context.rows[at]
    inner = [each._replace(depth=each.depth + 1) for each in context.rows[at:end]]
    base = (3.2 if context.crashes_at(at) else 3.9) + 0.5 * (end - at > 1)
    for each in conditions if not first.text.startswith("return") or first.depth > 1 else ():
        if not each.broken and (cost := _cost(row, each, row.all & ~each.true, base)) < 9:
            rows = [*context.new_rows(f"if {each.text}:", first.depth, first.line), *inner]
            yield Edit(cost, "missing-case", [Splice(at, end, rows)], [first.line], [at])


def _other_tests(
    context: EditContext, at: int, piece: RowPiece, row: RowConditions, conditions: list[Condition]
) -> Iterator[Edit]:
    # A test that may not be run again is taken to be true at each visit.
    old = row.evaluated(piece.text if is_pure(piece.text) else "True")
    tie = None
    if isinstance(node := piece.node, ast.Compare) and len(node.ops) == 1:
        left, right = (
            context.syntax[at].pieces[it].within(OPERAND) for it in (node.left, *node.comparators)
        )
        if isinstance(node.ops[0], ast.Lt | ast.Gt | ast.LtE | ast.GtE) and is_pure(piece.text):
            tie = row.evaluated(f"{left} == {right}")
            strict = f"{left} {'<' if isinstance(node.ops[0], ast.Lt | ast.LtE) else '>'} {right}"
    for each in conditions:
        new, kept = each.text, piece.within(AND)
        false = row.all & ~each.true & ~each.broken
        tests: list[tuple[str, int, float, FaultKind]] = []
        if not each.broken:
            tests += [
                (f"{new} and {kept}", (old.true | old.broken) & false, 3.5, "missing-case"),
                (f"{new} or {kept}", ~old.true & each.true, 3.5, "missing-case"),
                (new, (old.true ^ each.true) | old.broken, 4.2, "condition"),
            ]
        elif not each.broken & old.true:
            tests += [(f"{kept} and {new}", old.true & false, 3.8, "missing-case")]
        elif not each.broken & ~old.true:
            tests += [(f"{kept} or {new}", ~old.true & each.true, 3.8, "missing-case")]
        if tie and tie.true and not each.broken & tie.true and ("<" in new or ">" in new):
            changed = tie.true & (old.true ^ each.true)
            tests += [(f"{strict} or ({tie.text} and {new})", changed, 3.2, "missing-case")]
        for text, changed, base, kind in tests:
            if (cost := _cost(row, each, changed, base)) < 9:
                yield from context.edits([in_place_of(at, piece, text, cost, kind, binding=OR)])
