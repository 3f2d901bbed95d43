import json
import re

import jsonschema
import pytest
import yaml

from support.courses import DOUBLE, ROOT, chalkcell, make_course
from support.reading import read_clean

LOOSE_EXERCISE = """\
Title: 0.50
prompt: {en: No, zh: null}
hints: true
starter:
solution: |
  x = 1
examples: x
hidden:
  - [x for x in (1, 2)]
  - &case {call: 1, returns: 1, about: 010}
  - {<<: *case, call: {1: 2}, returns: {1: 2}}
  - {input: [1, 2], prints: 3}
withheld:
forbid: []
mistakes:
  1: {says: 1e3, replace: 1, with: [], any_field: yes, also: {code: 2}}
  b: {says: S, replace: x, with: , catch_all: "true"}
tolerance: 1e-6
points: "2"
partial: 1
"""
LOOSE_QUIZ = """\
title: 2024
feedback: None
questions:
  1:
    ask: 1
    choices: {no: No, 2: 0.50, c: [1, 2], d: {text: null, why: {en: 1}}, e: {en: off}}
    answer: [no, 2]
  2: {ask: A, number: 1, within: .5, unit: "%"}
  3: {ask: A, accept: [7, {en: a, zh: 8}]}
  4: {ask: A, order: {1: 1, 2: [2]}, also_right: [[2, 1]]}
  5: {Ask: A, choices: {1: a, 2: b}, answer: 1, also_right: 2}
  6: {ask: A, pairs: {1: {term: 1, meaning: [1, 2]}, 2: {term: 2, meaning: no}}}
"""


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    folder = tmp_path_factory.mktemp("schemas")
    assert chalkcell("schemas", folder).returncode == 0

    def found(kind, text):
        schema = json.loads((folder / f".schemas/{kind}.json").read_text())
        jsonschema.Draft7Validator.check_schema(schema)
        as_in_an_editor = json.loads(json.dumps(yaml.safe_load(text)))
        return [e.message for e in jsonschema.Draft7Validator(schema).iter_errors(as_in_an_editor)]

    return found


def test_the_schemas_accept_the_bundled_course(errors):
    paths = list((ROOT / "exercises").glob("*/*.yaml"))
    assert paths
    assert errors("course", (ROOT / "exercises/course.yaml").read_text("utf-8")) == []
    for text in (path.read_text("utf-8") for path in paths):
        assert errors("quiz" if "\nquestions:" in text else "exercise", text) == []


@pytest.mark.parametrize(("kind", "text"), [("exercise", LOOSE_EXERCISE), ("quiz", LOOSE_QUIZ)])
def test_a_schema_accepts_what_an_editor_makes_of_an_acceptable_file(tmp_path, errors, kind, text):
    read_clean(make_course(tmp_path, x=text))
    assert errors(kind, text) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("exercise", DOUBLE + "hint: Try\n"),
        ("exercise", DOUBLE + "  - {call: f(), return: 1}\n"),
        ("exercise", DOUBLE.replace("title: Double\n", "")),
        ("exercise", DOUBLE + "mistakes: {a: {code: x}}\n"),
        ("quiz", LOOSE_QUIZ.replace("None", "later")),
        ("course", "id: a\ntitle: A\nsolutions: sometimes\n"),
    ],
)
def test_a_schema_marks_a_wrong_key_or_word(errors, kind, text):
    assert errors(kind, text)


def test_each_file_of_a_new_course_names_a_schema_with_help_for_every_key(tmp_path):
    chalkcell("new", tmp_path)
    files = list(tmp_path.rglob("*.yaml"))
    assert len(files) == 3
    for path in files:
        text = path.read_text("utf-8")
        hint = re.match(r"# yaml-language-server: \$schema=(.+)", text)
        schema = json.loads((path.parent / hint[1]).read_text())
        jsonschema.validate(yaml.safe_load(text), schema)
        for part in [schema, *schema["definitions"].values()]:
            assert all(key["description"] for key in part["properties"].values())
