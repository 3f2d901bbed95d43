"""Names for the positions of a result that is a tuple, made of words that learners can read."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.patterns.case_inputs import (
    UNKNOWN,
    function_called,
    literal,
    statements_of,
)
from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.value_text import shorten

from .exercise_spec import ExerciseSpec

MAX_NAME = 40

_Names = dict[str, list[str]]  # By language, and under "" for any other. A name may be empty.
_NAME = r"`?[^\W\d][\w -]{0,30}`?"
# With a name ahead of it, it would be a call. Followed by "pairs", it describes a list's items.
_WRITTEN_TUPLE = re.compile(
    rf"(?<![A-Za-z0-9_])[(（] *({_NAME}(?:[,，、]\s*{_NAME})+)[)）](?!`? *(?:pairs|tuples))"
)
_RETURNS = re.compile(r"(?i)\b(?:returns?|returning|gives?|result)\b|->|返回|结果|得到")
_OF_AN_INPUT = re.compile(r"(?i)\b(?:list of|given|takes|each|from)\b|给定|每个|接收")
_SENTENCE_END = re.compile(r"[.?!]\s|[。？！]")


def with_field_names(key_text: str, spec: ExerciseSpec) -> str:
    """They come from the prompt, so they are added after the key is read from the cache."""
    if '["tuple",' not in key_text:
        return key_text
    key = Key.loads(key_text)
    by_function: dict[str, list[Case]] = {}
    for case in key.cases:
        if isinstance(_last_expression(case), ast.Call) and (name := function_called(case)):
            by_function.setdefault(name, []).append(case)
    names = {
        name: _for_function(name, size, spec, [*by_function])
        for name, cases in by_function.items()
        if (size := _fixed_size(cases))
    }

    def named(case: Case) -> Case:
        last = _last_expression(case)
        if type(case.expected) is not tuple:
            return case
        if isinstance(last, ast.Call):
            return replace(case, field_names=names.get(function_called(case), {}))
        # Such a case spells out its own fields, which must stay hidden if the case is.
        if isinstance(last, ast.Tuple) and case.shown and len(last.elts) == len(case.expected):
            written = [ast.get_source_segment(case.call, each) or "" for each in last.elts]
            return replace(case, field_names={"": [shorten(it, MAX_NAME) for it in written]})
        return case

    cases = [*map(named, key.cases)]
    return replace(key, cases=cases).dumps() if any(it.field_names for it in cases) else key_text


def _last_expression(case: Case) -> ast.expr | None:
    match statements_of(case.call):
        case [*_, ast.Expr(value)]:
            return value
    return None


def _fixed_size(cases: list[Case]) -> int:
    sizes = {len(case.expected) for case in cases if type(case.expected) is tuple}
    return sizes.pop() if len(sizes) == 1 else 0


def _for_function(name: str, size: int, spec: ExerciseSpec, functions: list[str]) -> _Names:
    named_tuples = dict(_named_tuples([*_statements(spec.setup), *_statements(spec.solution)]))
    definition = _definition(spec.solution, name)
    parameters = {it.arg for it in ast.walk(definition) if isinstance(it, ast.arg)}
    returned = _returned_names(definition, size, named_tuples)
    is_public_class = any(
        [*fields] == returned and _has_word(f"{spec.setup}\n{spec.starter}\n{prompt}", kind)
        for kind, fields in named_tuples.items()
        for prompt in spec.prompt.versions.values()
    )

    def in_prompt(prompt: str) -> list[str]:
        for text in (prompt, spec.starter):
            stated = {*_stated_results(text, name, functions)}
            fitting = [it for it in stated if len(it) == size and not parameters.issuperset(it)]
            # In another order than the solution's, it is more likely to describe an input.
            if len(fitting) == 1 and not _is_reordered(fitting[0], returned):
                return [*fitting[0]]
        if is_public_class:
            return returned
        # `return b, a` would give away how to swap two arguments.
        told = f"{prompt}\n```\n{spec.starter}\n```"
        return [it if it not in parameters and _has_word(told, it) else "" for it in returned]

    usual = in_prompt(spec.prompt.original)
    names = {"": usual} if any(usual) else {}
    for language, prompt in spec.prompt.versions.items():
        if any(own := in_prompt(prompt)) and own != usual and (all(own) or not all(usual)):
            names[language] = own
    return names


def _is_reordered(names: Sequence[str], returned: list[str]) -> bool:
    return [*names] != returned and sorted(names) == sorted(returned)


def _statements(code: str) -> list[ast.stmt]:
    try:
        return parse_code(code).body
    except (SyntaxError, ValueError):  # It may have syntax that is newer than this Python.
        return []


def _named_tuples(statements: list[ast.stmt]) -> Iterator[tuple[str, list[str]]]:
    for statement in statements:
        match statement:
            case ast.ClassDef(name, [base]) if ast.unparse(base).endswith("NamedTuple"):
                fields = (it.target for it in statement.body if isinstance(it, ast.AnnAssign))
                yield name, [*map(ast.unparse, fields)]
            case ast.Assign([ast.Name(name)], ast.Call(maker, [_, written])) if (
                ast.unparse(maker).endswith("namedtuple") and literal(written) is not UNKNOWN
            ):
                yield name, re.findall(r"\w+", str(literal(written)))


def _definition(solution: str, name: str) -> ast.AST:
    body = _statements(solution)
    own = (it for it in reversed(body) if isinstance(it, ast.FunctionDef) and it.name == name)
    return next(own, ast.Pass())


def _returned_names(
    definition: ast.AST, size: int, named_tuples: Mapping[str, Sequence[str]]
) -> list[str]:
    """For each position, the variable that is returned there, if there is only one."""
    found: list[set[str]] = [set() for _ in range(size)]
    for value in _returned(definition):
        match value:
            case ast.Call(ast.Name(kind)) if len(named_tuples.get(kind, ())) == size:
                return [*named_tuples[kind]]
            case ast.Tuple(items) if len(items) == size:
                for names, item in zip(found, items, strict=True):
                    names.update(_variable(item))
    names_in_turn = [names.pop() if len(names) == 1 else "" for names in found]
    return [it if names_in_turn.count(it) == 1 else "" for it in names_in_turn]


def _returned(node: ast.AST) -> Iterator[ast.expr | None]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child.value
        elif not isinstance(child, ast.FunctionDef):
            yield from _returned(child)


def _variable(node: ast.expr) -> list[str]:
    match node:
        case ast.Name(name) | ast.Call(ast.Name("float" | "int" | "round"), [ast.Name(name), *_]):
            return [name]
    return []


def _stated_results(text: str, function: str, functions: list[str]) -> Iterator[tuple[str, ...]]:
    """The tuples that the text says the function returns."""
    for found in _WRITTEN_TUPLE.finditer(text):
        before = text[: found.start()]
        *others, since_verb = _RETURNS.split(_SENTENCE_END.split(before)[-1])
        mentions = re.findall(rf"(?a)\b({'|'.join(functions)})[(`]", before)
        is_its_own = len(functions) == 1 or mentions[-1:] == [function]
        if others and is_its_own and not _OF_AN_INPUT.search(since_verb):
            names = tuple(each.strip("` \n") for each in re.split("[,，、]", found[1]))
            is_aside = " " in "".join(names) and not re.search(r"(`|tuple|pair) *$", before)
            if not is_aside and len({*names} - {"True", "False", "None"}) == len(names):
                yield names


def _has_word(text: str, name: str) -> bool:
    """`dry_days` is in "dry days". A letter counts only as code, since "a" is in every prompt."""
    if len(name) == 1:
        text = " ".join(re.split("`+", text)[1::2])
    pattern = re.escape(name).replace("_", "[_ -]")
    return bool(name and re.search(rf"(?ai)\b{pattern}\b", text))
