"""Text as a YAML value, in the plainest form that reads back the same."""

import contextlib
import re
from pathlib import Path

import yaml

from chalkcell.course.yaml_advice import quoted
from chalkcell.course.yaml_file import parse_yaml
from chalkcell.problems import Refused

from .exercise_spec import ExerciseSpec


def entry(key: str, text: str) -> str:
    """`key: value`, on as many lines as it needs."""
    header = "|2" if text[:1].isspace() else "|"
    block = f"{header}\n{indented(text.rstrip(), 2)}"
    for form in [block] if "\n" in text else [text, quoted(text), block]:
        if _read_back(key, form) == text.rstrip():
            return f"{key}: {form}"
    return f"{key}: " + yaml.safe_dump(text, default_style='"', width=2**30).removesuffix("\n")


def indented(text: str, width: int) -> str:
    """Also a line of nothing but spaces, which would otherwise lose some."""
    return re.sub(r"(?m)^(?=.)", " " * width, text)


def _read_back(key: str, form: str) -> str | None:
    # Within a case, since `returns` has its own rules there.
    text = "examples:\n  - " + indented(f"{key}: {form}", 4).lstrip()
    with contextlib.suppress(Refused, yaml.YAMLError):
        yaml.compose(text, yaml.CBaseLoader)  # An editor must be able to read it too.
        file = parse_yaml(Path(), text, ExerciseSpec)
        value = None if file.faults else file.data["examples"][0][key]
        return value.rstrip() if isinstance(value, str) else None
    return None
