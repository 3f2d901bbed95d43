"""Other tools' settings. Every value is text, a list or a map, and none of their code is run."""

import ast
import contextlib
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from chalkcell.decoding import read_text
from chalkcell.importing.notebooks.notebook_code import parsed
from chalkcell.importing.notes import SourcePlace
from chalkcell.problems import Refused

from .source_text import SourceText

_FRONT_MATTER = re.compile(
    r"\s*---[ \t]*\n(?=\s*[#\"'\w])(.*?)\n(?:---+|\.\.\.)[ \t]*(?:\n|\Z)", re.S
)
_A_KEY = re.compile(r"(?m)^[\"']?[\w-]+[\"']? ?:")


class ToolSettings:
    """Several maps, of which the first that has a key decides."""

    def __init__(self, *layers: object) -> None:
        self.layers = [layer for layer in layers if isinstance(layer, dict)]

    def over(self, others: "ToolSettings") -> "ToolSettings":
        return ToolSettings(*self.layers, *others.layers)

    def under(self, *keys: str) -> "ToolSettings":
        return ToolSettings(*self._values(keys))

    def get(self, *keys: str) -> Any:
        return next(iter(self._values(keys)), None)

    def text(self, *keys: str) -> str:
        value = self.get(*keys)
        return str(value).strip() if isinstance(value, str | int | float) else ""

    def texts(self, *keys: str) -> list[str]:
        value = self.get(*keys)
        values = value if isinstance(value, list | tuple) else [value]
        return [each for each in values if isinstance(each, str) and each]

    def is_on(self, *keys: str, default: bool = False) -> bool:
        if self.get(*keys) is None:
            return default
        return self.text(*keys).lower() in ("true", "yes", "on", "t", "1")

    def names(self) -> list[str]:
        return list(dict.fromkeys(str(key) for layer in self.layers for key in layer))

    def _values(self, keys: Iterable[str]) -> list[Any]:
        values: list[Any] = self.layers
        for key in keys:
            values = [each[key] for each in values if isinstance(each, Mapping) and key in each]
        return values


def load_yaml(text: str, start: SourcePlace) -> Any:
    """With no tag obeyed: `mkdocs.yml` often has `!!python/name:` or `!ENV`."""
    try:
        return yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", "")
        place = SourcePlace(start.path, start.line + (mark.line if mark else 0))
        message = "these settings may say what is to stay hidden, and cannot be read as YAML"
        raise Refused(place.problem(f"{message}: {cause or 'check their form'}")) from None


def read_settings(path: Path, as_list: str = "") -> ToolSettings:
    """A file that is one list has it under the key `as_list`."""
    if not path.is_file():
        return ToolSettings()
    if path.suffix == ".py":
        return ToolSettings(_constants(read_text(path)))
    if path.suffix == ".toml":
        try:
            return ToolSettings(tomllib.loads(read_text(path))).under("project")
        except tomllib.TOMLDecodeError as error:
            raise Refused(
                SourcePlace(path).problem(f"this cannot be read as TOML: {error}")
            ) from None
    data = load_yaml(read_text(path), SourcePlace(path))
    return ToolSettings({as_list: data} if isinstance(data, list) else data)


def _constants(code: str) -> dict[str, Any]:
    found = {}
    for node in (parsed(code) or ast.Module([], [])).body:
        if isinstance(node, ast.Assign) and isinstance(name := node.targets[0], ast.Name):
            found[name.id] = "true"  # So a `hide_solutions` that is computed does hide them.
            with contextlib.suppress(ValueError, TypeError):
                found[name.id] = ast.literal_eval(node.value)
    return found


def split_front_matter(source: SourceText) -> tuple[ToolSettings, SourceText]:
    match = _FRONT_MATTER.match(source.text)
    if not (match and _A_KEY.search(match[1])):
        return ToolSettings(), source
    start = source.at(source.text.count("\n", 0, match.start(1)))
    rest = source.part(source.text[match.end() :], match[0].count("\n"))
    return ToolSettings(load_yaml(match[1], start)), rest
