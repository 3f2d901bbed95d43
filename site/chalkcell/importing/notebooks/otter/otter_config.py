"""The settings of an assignment, a question and a test, as far as they bear on a lesson."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from chalkcell.importing.notebooks.notebook import Notebook
from chalkcell.problems import Refused

_Points = Annotated[float, Field(ge=0, le=1_000_000)]
_Text = Annotated[str, BeforeValidator(lambda it: it if isinstance(it, list | dict) else str(it))]
_Config = TypeVar("_Config", bound=BaseModel)


class _Seed(BaseModel):
    variable: str | None = Field(None, pattern=r"^\w+$")
    autograder_value: int | None = None
    student_value: int | None = None


class _Generate(BaseModel):
    seed: int | None = None
    seed_variable: str | None = None


class AssignmentConfig(BaseModel):
    config_file: str | None = None
    seed: _Seed | int | None = None
    generate: _Generate | bool | None = None
    files: list[_Text] = []
    student_files: list[_Text] = []
    autograder_files: list[_Text] = []
    plugins: list[Any] = []

    @property
    def seed_variable(self) -> _Seed | None:
        seed = self.seed
        has_both = isinstance(seed, _Seed) and seed.variable and seed.student_value is not None
        return seed if has_both and isinstance(seed, _Seed) else None

    @property
    def seed_of_every_cell(self) -> int | None:
        if isinstance(self.generate, _Generate) and self.generate.seed is not None:
            return None if self.generate.seed_variable else self.generate.seed
        return self.seed if isinstance(self.seed, int) else None


class _Each(BaseModel):
    each: _Points = 1


class QuestionConfig(BaseModel):
    name: _Text
    manual: bool = False
    points: _Points | list[_Points | None] | _Each | None = None
    all_or_nothing: bool = False

    def shared_among(self, own: Sequence[float | None]) -> list[float]:
        """Each test's points, by Otter's rules, given those that the tests set themselves."""
        total = self.points.each * len(own) if isinstance(self.points, _Each) else self.points
        if isinstance(total, list):
            if len(total) != len(own):
                raise ValueError(f"`points` lists {len(total)} numbers for {len(own)} tests")
            own, total = total, None
        fixed = sum(each or 0 for each in own)
        rest = (0 if fixed else 1) if total is None else max(total - fixed, 0)
        return [rest / list(own).count(None) if each is None else each for each in own]


class OneTestConfig(BaseModel):
    model_config = ConfigDict(extra="allow")

    hidden: bool | None = None
    points: _Points | None = None
    success_message: _Text = ""
    failure_message: _Text = ""


def read_config(kind: type[_Config], text: str, notebook: Notebook, at: int) -> _Config:
    try:
        data = yaml.safe_load(text.expandtabs(4)) or {}
        if not isinstance(data, dict):
            raise ValueError("write each as `key: value`, with a space after the colon")
        return kind.model_validate({str(key): it for key, it in data.items() if it is not None})
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"`{first['loc'][0]}`: {first['msg']}"
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        cause = getattr(error, "problem", None) or str(error)
    raise Refused(notebook.problem(at, f"its settings for Otter cannot be read ({cause})"))
