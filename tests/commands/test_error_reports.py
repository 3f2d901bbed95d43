"""What the command line says of a broken course."""

import pytest

from support.courses import DOUBLE, make_course, refusal, write
from support.reading import problems_in


def test_each_problem_has_its_place_its_fix_and_its_source_line(tmp_path):
    make_course(tmp_path, "# 一\n\n```python run predikt\n1\n```\n", x=DOUBLE + "hint: \x1b[2J\n")
    (tmp_path / "01-one/y.yaml").write_bytes((DOUBLE + "point: 两分，很多\n").encode("gbk"))
    lines = refusal(tmp_path).splitlines()
    assert [line.split(": ")[0] for line in lines[0:6:2]] == [
        "01-one/lesson.md:3",
        "01-one/x.yaml:13",
        "01-one/y.yaml:13",
    ]
    assert lines[4].endswith("unknown key `point`; did you mean `points`?")
    assert lines[1:6:2] == [
        "     3 | ```python run predikt",
        "    13 | hint: \\x1b[2J",
        "    13 | point: 两分，很多",
    ]


def test_a_failing_solution_is_reported_at_its_line_in_the_yaml(tmp_path):
    make_course(
        tmp_path,
        raises=DOUBLE.replace("n * 2", "n * two"),
        syntax=DOUBLE.replace("n * 2", "n *"),
        setup=DOUBLE + "setup: |\n  a = 1\n  b = a / 0\n",
        hangs=DOUBLE.replace("return n * 2", "while True: pass") + "seconds: 0.2\n",
    )
    said = refusal(tmp_path)
    assert "raises.yaml:8: the solution of `raises` raised NameError" in said
    assert "     8 |       return n * two" in said
    assert "syntax.yaml:8: the solution of `syntax` failed: SyntaxError" in said
    assert "hangs.yaml:6: the solution of `hangs` failed on `double(2)`" in said
    assert "setup.yaml:15: the setup of `setup` failed: ZeroDivisionError" in said


def test_a_case_written_with_its_result_is_told_to_leave_it_out(tmp_path):
    make_course(tmp_path, x="title: T\nprompt: P\nsolution: f = abs\nexamples: f(2) -> 2\n")
    assert "a case is Python alone, and its result comes from the solution" in refusal(tmp_path)


def test_results_too_small_for_the_default_tolerance_are_refused(tmp_path):
    make_course(tmp_path, x=DOUBLE.replace("n * 2", "n * 1.6e-19"))
    assert "x.yaml:6: 3.2e-19, in the result of `double(2)`, is so near 0" in refusal(tmp_path)


@pytest.mark.parametrize("settings", ["languages: [en, fr]\nlgo: a", 'languages: "[en, fr]'])
def test_a_broken_course_yaml_neither_hides_nor_invents_errors_in_lessons(tmp_path, settings):
    make_course(tmp_path, settings=settings, x=DOUBLE + "hints: {fr: Ajoutez}\n")
    write(tmp_path, {"01-one/lesson.fr.md": "# Un\n\n```python run predikt\n1\n```\n"})
    files = [problem.partition(":")[0] for problem in problems_in(tmp_path)]
    assert files == ["lesson.fr.md", "course.yaml"]
