"""The page and `grade` read a typed answer alike."""

import json
import random
import subprocess

import pytest
from deno import find_deno_bin

from chalkcell.items.quiz import short_text, typed_number
from support.courses import ROOT

TABLE = json.loads((ROOT / "tests/data/typed_answers.json").read_bytes())


def same_whole_number(text, unit, digits, within):
    return typed_number.same_number(text, unit, int(digits), within)


FUNCTIONS = {
    "numbers": (typed_number.read_number, "readNumber", "typed-number.ts"),
    "within": (typed_number.is_within, "isWithin", "typed-number.ts"),
    "whole": (same_whole_number, "sameNumber", "typed-number.ts"),
    "texts": (short_text.same_text, "sameText", "short-text.ts"),
    "cased": (short_text.same_text_and_case, "sameTextAndCase", "short-text.ts"),
    "outputs": (typed_number.same_output, "sameOutput", "typed-number.ts"),
}


def in_grade(kind, cases):
    return [FUNCTIONS[kind][0](*case) for case in cases]


def in_page(kind, cases):
    script = f"""
        import {{ {FUNCTIONS[kind][1]} as read }} from "./{FUNCTIONS[kind][2]}";
        const cases = await new Response(Deno.stdin.readable).json();
        console.log(JSON.stringify(cases.map((each) => read(...each))));
    """
    command = [find_deno_bin(), "eval", "--no-config", "--no-lock", script]
    options = {"input": json.dumps(cases).encode(), "cwd": ROOT / "site/client/page/items/quiz"}
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True, **options).stdout
    return json.loads(output, parse_int=float)


@pytest.mark.parametrize("read", [in_grade, in_page])
@pytest.mark.parametrize("kind", FUNCTIONS)
def test_typed_answers_are_read_as_the_table_says(read, kind):
    cases = [row[:-1] for row in TABLE[kind]]
    assert [[*case, got] for case, got in zip(cases, read(kind, cases), strict=True)] == TABLE[kind]


@pytest.mark.parametrize(
    ("kind", "keys", "others"),
    [
        ("numbers", [*"0015５.,，。/%-eE ²½m\u2028\ufeff\x1f", "000"], ["", "%", "m"]),
        ("texts", [*"aAａ \t\n\x1f\x85\xa0\u1680\u200b。."], ["a", "a a", "a."]),
        (
            "texts",
            [*"()（ .`-é率3", "ab", "a b", "(ab)", "(率)"],
            ["ab", "a b", "率", "率(ab)", "ab."],
        ),
        ("outputs", [*"aAａ \t\r\n\x1f\x85\u2029【["], ["a\n", "a\na\n", "[a"]),
    ],
)
@pytest.mark.slow
def test_the_page_and_grade_agree_on_any_keys(kind, keys, others):
    rng = random.Random(0)
    cases = [
        ["".join(rng.choices(keys, k=rng.randint(1, 6))), rng.choice(others)] for _ in range(20_000)
    ]
    pairs = list(zip(cases, in_grade(kind, cases), in_page(kind, cases), strict=True))
    assert [pair for pair in pairs if pair[1] != pair[2]] == []
    assert sum(got not in (False, "unreadable") for _, got, _ in pairs) > 100
