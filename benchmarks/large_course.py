"""A generated course of any length, and the same text as an MkDocs Material project."""

import json
import random
import textwrap
from dataclasses import dataclass
from pathlib import Path

EXERCISES_PER_LESSON = 3

_WORDS = """
    a about after again all an and answer before between by call can change check count each empty
    error every example first for from function gives holds how if in index into is it item keeps
    last line list loop makes more name new next not number of on one only or order other part
    prints program reads result returns runs same second so step string sum takes text than that
    the then this through to total turns two uses value when where which while with without word
""".split()
_MKDOCS = """\
site_name: Large course
theme: {name: material, font: false}
markdown_extensions: [pymdownx.superfences, pymdownx.highlight, pymdownx.arithmatex]
"""
_CODE = """\
def running_total(values, start={start}):
    total = start
    for value in values:
        total += value
        yield total

print(list(running_total([3, 1, 4])))
"""
_SOLUTION = """\
def scale(values):
    return [value * {factor} for value in values if value > 0]
"""
_STARTER = "def scale(values):\n    # Multiply by {factor}.\n    ...\n"


@dataclass(frozen=True)
class LargeCourse:
    folder: Path
    lessons: int

    @property
    def chalkcell(self) -> Path:
        return self.folder / "course"

    @property
    def mkdocs(self) -> Path:
        return self.folder / "mkdocs"

    def write(self) -> None:
        _write(self.chalkcell / "course.yaml", "id: large\ntitle: Large course\n")
        _write(self.mkdocs / "mkdocs.yml", _MKDOCS)
        _write(self.mkdocs / "docs/index.md", "# Large course\n")
        for number in range(1, self.lessons + 1):
            self.write_for_chalkcell(number)
            self.write_for_mkdocs(number)

    def write_for_chalkcell(self, number: int, paragraph: int = 0, exercise: int = 0) -> None:
        """`paragraph` and `exercise` are put into the text and into the first exercise."""
        folder = self.chalkcell / f"{number}-{lesson_name(number)}"
        _write(folder / "lesson.md", _lesson(number, paragraph, "python run"))
        for at, task in enumerate(_exercises(number, exercise)):
            lines = (f"{key}: {json.dumps(value)}\n" for key, value in task.items())
            _write(folder / f"scale-{number}-{at}.yaml", "".join(lines))

    def write_for_mkdocs(self, number: int, paragraph: int = 0, exercise: int = 0) -> None:
        parts = [_lesson(number, paragraph, "python")]
        for task in _exercises(number, exercise):
            examples = (f"```python\n{call}\n```" for call in task["examples"])
            parts += [f"## {task['title']}", str(task["prompt"]), *examples]
            parts += [f"```python\n{task['starter']}```", *task["hints"]]
        _write(self.mkdocs / f"docs/{lesson_name(number)}.md", "\n\n".join(parts))


def lesson_name(number: int) -> str:
    return f"part-{number:04}"


def _write(path: Path, text: str) -> None:
    if not path.exists() or path.read_text("utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


def _sentence(rng: random.Random) -> str:
    words = rng.choices(_WORDS, k=rng.randint(10, 20))
    words[3] = rng.choice(["{}", "{}", "`{}`", "**{}**"]).format(words[3])
    return " ".join(words).capitalize() + "."


def _paragraph(rng: random.Random) -> str:
    return textwrap.fill(" ".join(_sentence(rng) for _ in range(4)), 100)


def _lesson(number: int, edit: int, fence: str) -> str:
    rng = random.Random(number)
    parts = [f"# Lesson {number}", f"{_paragraph(rng)} It has {edit} steps."]
    for section in range(4):
        parts += [f"## {' '.join(rng.sample(_WORDS, 3)).capitalize()}", _paragraph(rng)]
        parts += [f"{_paragraph(rng)} So $x_{section} = \\frac{{a + {number}}}{{b}}$ holds."]
        parts += [f"```{fence}\n{_CODE.format(start=4 * number + section)}```"]
        parts += ["\n".join(f"- {_sentence(rng)}" for _ in range(3))]
    rows = (f"| {' | '.join(rng.sample(_WORDS, 3))} |" for _ in range(4))
    parts += ["\n".join(["| One | Two | Three |", "|---|---|---|", *rows])]
    return "\n\n".join(parts) + "\n"


def _exercises(number: int, edit: int) -> list[dict[str, str | list[str]]]:
    rng, first = random.Random(-number), number * EXERCISES_PER_LESSON
    factors = [edit or first, *range(first + 1, first + EXERCISES_PER_LESSON)]
    return [
        {
            "title": f"Scale {number}.{at}",
            "prompt": f"Multiply each positive value by {factor}. {_paragraph(rng)}",
            "hints": [_sentence(rng), _sentence(rng)],
            "starter": _STARTER.format(factor=factor),
            "solution": _SOLUTION.format(factor=factor),
            "examples": [f"scale([1, 2, {first + at}])", f"scale([-1, {first + at}])"],
            "hidden": ["scale([])", "scale([0])", "scale([7, -7, 7])"],
            "withheld": ["scale([2, 0, 9])"],
        }
        for at, factor in enumerate(factors)
    ]
