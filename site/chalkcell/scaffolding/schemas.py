"""JSON Schemas for editors, made from the models that validate the files.

Chalkcell reads every value as text, while an editor's parser makes a number of `0.50` and nothing
of `null`. So each type is widened to whatever such a parser may make of an acceptable file.
"""

import ast
import inspect
import itertools
import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import ModelSchema

from chalkcell.course.course_spec import CourseSpec
from chalkcell.course.fields import Spec
from chalkcell.course.key_roles import Role, layout_of
from chalkcell.items.kinds import EXERCISE_SPECS, SPECS

Schema = dict[str, Any]

FOLDER = ".schemas"
MODELS: dict[str, type[Spec]] = {
    "course": CourseSpec,
    **{spec.kind: spec for spec in SPECS if spec.kind == spec.family},
}

_TYPES = {
    "string": ["string", "number", "boolean", "null"],
    "number": ["number", "string"],
    "boolean": ["boolean", "string", "integer"],
}
_NOTHING = {"enum": [None, "", [], {}], "doNotSuggest": True}
_LAYOUT = layout_of(CourseSpec, *SPECS)
_CODE, _MAY_HOLD_BRACKETS = _LAYOUT.keys_with(Role.PYTHON), _LAYOUT.keys_with(Role.BRACKETS)


def schema_files(root: Path) -> dict[Path, str]:
    return {
        root / FOLDER / f"{kind}.json": json.dumps(schema(kind), indent=2) + "\n" for kind in MODELS
    }


def missing_schema_files(root: Path) -> dict[Path, str]:
    return {path: text for path, text in schema_files(root).items() if not path.exists()}


def schema_hint(kind: str) -> str:
    """The first line of a file, which tells an editor its schema."""
    return (
        f"# yaml-language-server: $schema={'' if kind == 'course' else '../'}{FOLDER}/{kind}.json"
    )


def schema(family: str) -> Schema:
    parts: Schema = {}
    whole = _any_exercise(parts) if family == "exercise" else _keys_of(MODELS[family], parts)
    return {"$schema": "http://json-schema.org/draft-07/schema#", **whole, "definitions": parts}


def _any_exercise(parts: Schema) -> Schema:
    """It lists the keys of every kind, and holds a file to those of its own."""
    kinds = {name: _keys_of(model, parts) for name, model in EXERCISE_SPECS.items()}
    (_, rules), *others = kinds.items()
    for name, own in others:
        is_named = {"type": "string", "pattern": _in_any_case(name)}
        is_another = {"patternProperties": {_in_any_case("kind"): {"not": is_named}}}
        rules = {"if": is_another, "then": rules, "else": own}
    listed: Schema = {}
    for own in kinds.values():
        for key, value in own["properties"].items():
            listed.setdefault(key, {"description": value["description"]})
    return {"type": "object", "properties": listed, **rules}


def _keys_of(model: type[Spec], parts: Schema) -> Schema:
    """Adds the definitions that it refers to, to `parts`."""
    strict = model.model_json_schema(
        ref_template="#/definitions/{model}", schema_generator=_WithHelp
    )
    parts |= {name: _widened(part) for name, part in strict.pop("$defs", {}).items()}
    for key in getattr(model, "unused_keys", ()):
        del strict["properties"][key]
    if "kind" in strict["properties"]:
        strict["properties"]["kind"]["enum"] = list(EXERCISE_SPECS)
    return _widened(strict)


class _WithHelp(GenerateJsonSchema):
    """Pydantic's `use_attribute_docstrings` would parse the source as every command starts."""

    def model_schema(self, schema: ModelSchema) -> Schema:
        node, model = super().model_schema(schema), schema["cls"]
        for name, text in _field_docstrings(model).items():
            node["properties"][model.model_fields[name].alias or name]["description"] = text
        return node


def _field_docstrings(model: type[Spec]) -> dict[str, str]:
    own = [each for each in reversed(model.__mro__) if Spec in each.__mro__[1:]]
    classes = (ast.parse(inspect.getsource(each)).body[0] for each in own)
    statements = (statement for each in classes for statement in ast.iter_child_nodes(each))
    return {
        ast.unparse(field.target): ast.literal_eval(below.value)
        for field, below in itertools.pairwise(statements)
        if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr)
    }


def _widened(strict: Schema, key: str = "") -> Schema:
    node = {name: value for name, value in strict.items() if name not in ("title", "pattern")}
    about: Schema = {name: node.pop(name) for name in ("description", "default") if name in node}
    if "description" in about:
        about["markdownDescription"] = about["description"]
    if about.get("default", "") is None:
        del about["default"]
    if key in _CODE:
        return about
    shapes = _shapes(node, key)
    return about | (shapes[0] if len(shapes) == 1 else {"anyOf": shapes})


def _shapes(node: Schema, key: str) -> list[Schema]:
    kind = node.get("type")
    if "anyOf" in node:
        return [shape for each in node["anyOf"] for shape in _shapes(each, key)]
    if "enum" in node:
        return [node, {"type": "string", "pattern": "|".join(map(_in_any_case, node["enum"]))}]
    if kind in _TYPES:
        brackets = ["array"] if kind == "string" and key in _MAY_HOLD_BRACKETS else []
        widened = {name: value for name, value in node.items() if name != "pattern"}
        return [widened | {"type": _TYPES[kind] + brackets}]
    if kind == "array":
        item = node["items"]  # One alone stands for a list of one.
        return [node | {"items": _widened(item, key)}, _widened(item), _NOTHING]
    if "properties" in node:
        return [_map_of_keys(node)]
    if isinstance(values := node.get("additionalProperties"), dict):
        merges: Schema = {"patternProperties": {"^<<$": {}}}
        return [node | merges | {"additionalProperties": _widened(values, key)}, _NOTHING]
    return [node]


def _map_of_keys(node: Schema) -> Schema:
    properties = {key: _widened(value, key) for key, value in node["properties"].items()}
    other_spellings = {f"(?=.*[A-Z])(?:{'|'.join(map(_in_any_case, properties))})|^<<$": True}
    return {
        "type": "object",
        "properties": properties,
        "patternProperties": other_spellings,
        "additionalProperties": False,
        # A key may also be there in capitals, or by a merge.
        "if": {"propertyNames": {"pattern": "^[^A-Z<]*$"}},
        "then": {"required": node.get("required", [])},
    }


def _in_any_case(word: str) -> str:
    return "^" + "".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) + "$"
