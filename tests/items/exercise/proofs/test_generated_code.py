"""The parts of `chalkcell check` that write code or YAML, on any input."""

import ast
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from chalkcell.course.yaml_file import parse_yaml, read_yaml
from chalkcell.items.exercise.case_text import as_yaml_case
from chalkcell.items.exercise.exercise_spec import ExerciseSpec
from chalkcell_grader.judging.answer_key import Case
from chalkcell_kernel.mutation.mutants import mutants
from chalkcell_kernel.mutation.variations import Variations
from support.courses import EVALUATE

TEXT = st.text("ab1 #:-'\"\\\n\t{[,|>张\x85\u2028", min_size=1, max_size=12)
LITERALS = st.recursive(
    st.integers(-99, 99) | st.booleans() | st.none() | TEXT | st.floats(-9, 9),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(TEXT, inner),
    max_leaves=6,
)


@given(st.fixed_dictionaries({"call": TEXT}, optional={"input": TEXT, "prints": TEXT}))
def test_a_printed_case_reads_back_as_it_was(case):
    path = Path("any.yaml")
    printed = as_yaml_case(case, parse_yaml(path, ""), "dismiss: ['a -> b']")
    (read,) = parse_yaml(path, f"hidden:\n{printed}\npoints: 1\n", ExerciseSpec).data["hidden"]
    assert read == (case if len(case) > 1 else case["call"])


def test_a_printed_case_is_indented_as_the_cases_beside_it(tmp_path):
    path = tmp_path / "any.yaml"
    for indent in ("", "    "):
        path.write_text(f"hidden:\n{indent}- f(1)\n")
        assert as_yaml_case({"call": "f(2)"}, read_yaml(path)) == f"{indent}- f(2)"


@given(st.lists(LITERALS, min_size=1, max_size=2))
def test_a_varied_case_keeps_the_kind_of_each_argument(values):
    call = f"名字({', '.join(map(repr, values))})"
    for varied in Variations([Case("example", call)], [50, "x"]).sample(10, templates=1):
        arguments = map(ast.literal_eval, ast.parse(varied.call, mode="eval").body.args)
        assert list(map(type, arguments)) == list(map(type, values))


def test_each_mutant_is_another_program_with_a_name_that_outlasts_a_move():
    solution = read_yaml(EVALUATE).data["solution"]
    found = mutants(solution, whole_program=False)
    names = [each.change for each in found]
    assert len(set(names)) == len(names) > 50
    assert ast.dump(ast.parse(solution)) not in {ast.dump(ast.parse(each.code)) for each in found}
    assert [each.change for each in mutants(f"# 注\n\n{solution}", whole_program=False)] == names


def test_messages_docstrings_prompts_and_trials_are_not_mutated():
    solution = (
        'def f() -> "int":\n    "Doc."\n    input("Name? ")\n    raise ValueError(f"no {1 + 2}")\n'
        'print(f(), 3)\nif __name__ == "__main__":\n    f(4)\n'
    )
    assert mutants(solution, whole_program=False) == []


def test_the_name_of_an_encoding_is_not_mutated():
    solution = "data = open('a.txt', encoding='utf-8').read().strip().encode('utf-8')"
    found = mutants(solution, whole_program=False)
    assert len(found) == 2  # Another file, and no `strip`.
    assert all(each.code.count("'utf-8'") == 2 for each in found)
