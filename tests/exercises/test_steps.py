"""Stepping through each cell in the real worker shows what a plain trace on CPython sees."""

import ast
import contextlib
import inspect
import io
import itertools
import random
import re
import sys

import numpy as np
import pytest

from chalkcell.course.used_parts import used_by
from chalkcell.packages import fetch_packages
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.short_repr import CUT, brief
from support.course_code import course, functions_of, inside
from support.courses import mostly_exhaustive

FILE = "<traced>"
MAX_STATES = 1000
NUMBER = re.compile(r"-?\d+(?:\.\d*)?(?:e[-+]?\d+)?")


class OwnFrames(ast.NodeTransformer):
    """As generator expressions, comprehensions have frames of their own in any Python."""

    def visit_ListComp(self, node):
        return self.collect(list, node.elt, node)

    def visit_SetComp(self, node):
        return self.collect(set, node.elt, node)

    def visit_DictComp(self, node):
        return self.collect(dict, ast.Tuple([node.key, node.value], ast.Load()), node)

    def collect(self, kind, item, node):
        items = self.generic_visit(ast.GeneratorExp(item, node.generators))
        return ast.copy_location(ast.Call(ast.Name(kind.__name__, ast.Load()), [items], []), node)


class Enough(BaseException):
    pass


ARRAYS = {}  # Printing one is slow, and most stay as they are from step to step.


def text_of(value):
    if not isinstance(value, np.ndarray):
        return brief(value)
    key = (value.dtype, value.shape, value.tobytes())
    return ARRAYS.get(key) or ARRAYS.setdefault(key, brief(value))


def data(names, but=()):
    return {
        name: text_of(value)
        for name, value in names.items()
        if name[0] != "." and not name.startswith("__") and name not in but
        if not (inspect.isroutine(value) or inspect.isclass(value) or inspect.ismodule(value))
    }


def traced(cell):
    """The frames on entering each line, on leaving each function, and at the end."""
    names, states = {"__name__": "__main__", **functions_of(cell.uses)}, []

    def trace(frame, event, _):
        if frame.f_code.co_filename != FILE:
            return None
        if event == "line" or (event == "return" and frame.f_code.co_name != "<genexpr>"):
            frames = []
            while frame:
                code, name = frame.f_code, frame.f_code.co_name.strip("<>")
                if code.co_filename == FILE:
                    borrowed = code.co_freevars if name == "genexpr" else ()
                    frames.insert(0, (name, data(frame.f_locals, borrowed)))
                frame = frame.f_back
            states.append(frames)
        if len(states) > 2 * MAX_STATES:
            raise Enough
        return trace

    tree = ast.fix_missing_locations(OwnFrames().visit(ast.parse(cell.code)))
    ends = (Enough, Exception) if cell.raises else Enough
    random.seed(0)
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(ends):
        exec("\n".join(cell.earlier), names)
        sys.settrace(trace)
        try:
            exec(compile(tree, FILE, "exec"), names)
        finally:
            sys.settrace(None)
    return states


def solved(part):
    spec = part.spec
    return {"id": part.id, "code": spec.solution, "setup": spec.setup, "uses": spec.uses}


def record(session, cell, lesson):
    request = {"code": cell.code, "earlier": cell.earlier}
    if cell.uses:
        request["rules"] = {"uses": [solved(each) for each in used_by(cell, lesson)]}
    return session.call("stepping.record", request, lesson.data)


def recorded(recording):
    return [
        [
            (
                "genexpr" if frame["kind"] == "comprehension" else frame["name"] or "module",
                {row["name"]: row["text"] for row in frame["variables"]},
            )
            for frame in step["stack"]
        ]
        for step in recording["steps"]
    ]


def comparable(frames):
    """The names of comprehensions inside one another count as one group, which may be empty."""
    merged = []
    for name, group in itertools.groupby(frames, lambda frame: frame[0]):
        tables = [variables for _, variables in group]
        if name == "genexpr":
            tables = [dict(item for table in tables for item in table.items())]
        merged += [(name, table) for table in tables if table or name != "genexpr"]
    return merged


def same_text(one, other):
    """A float's last digits, NumPy's integer and an encoding's spelling depend on the platform."""
    if one == other:
        return True
    texts = [re.sub(r"int(32|64)|(?i:utf-8)|\s", "", text) for text in (one, other)]
    shapes = [NUMBER.sub("#", text) for text in texts]
    numbers = [[float(each) for each in NUMBER.findall(text)] for text in texts]
    if one.endswith(CUT) and other.endswith(CUT):
        count, length = min(map(len, numbers)) - 1, min(map(len, shapes)) - 4
        shapes, numbers = [each[:length] for each in shapes], [each[:count] for each in numbers]
    return shapes[0] == shapes[1] and numbers[0] == pytest.approx(numbers[1], abs=1e-9)


def same(one, other):
    outline = [[(name, sorted(table)) for name, table in state] for state in (one, other)]
    return outline[0] == outline[1] and all(
        same_text(text, theirs[name])
        for (_, ours), (_, theirs) in zip(one, other, strict=True)
        for name, text in ours.items()
    )


def distinct(states):
    """Only a comprehension with a frame of its own has a step before its first item."""
    begun = (state for state in states if state[-1] != ("genexpr", {}))
    return [state for state, _ in itertools.groupby(map(comparable, begun))]


@pytest.fixture(scope="module")
def session():
    with Sandbox(fetch_packages(course()), 1) as sandbox, sandbox.session() as session:
        yield session


@pytest.mark.parametrize(
    "lesson",
    mostly_exhaustive([each for each in course().lessons if each.pages["en"].cells], 2),
    ids=lambda x: x.name,
)
@pytest.mark.slow
def test_the_variables_at_each_step_agree_with_cpython(session, lesson):
    for cell in lesson.pages["en"].cells:
        recording = record(session, cell, lesson)
        with inside(lesson.folder):
            expected = distinct(traced(cell))
        shown = distinct(recorded(recording))
        assert bool(recording["blocks"]) == cell.raises
        for at, (ours, theirs) in enumerate(zip(shown, expected, strict=False)):
            assert same(ours, theirs), f"line {cell.line}, state {at}:\n{ours}\n{theirs}"
        assert len(shown) == len(expected) or len(recording["steps"]) == MAX_STATES, cell.line
