import datetime
import json
import math
import random

import numpy as np
import pandas as pd
import pytest

from chalkcell_grader.judging.compare import Strictness, same
from chalkcell_grader.short_repr import brief
from chalkcell_grader.values import decode, encode, to_wire
from support.courses import mostly_exhaustive
from support.in_process import Task
from support.stand_in_sandbox import compile_text

SETUP = """\
import pandas as pd
pets = pd.DataFrame({"name": [*"dbeac"], "kind": [*"yxyzy"], "age": [4, 2, 4, 1, 9]})
"""
CELLS = [
    lambda rng: rng.randrange(3),
    lambda rng: rng.choice([0.1, 0.2, math.nan, math.inf, rng.random()]),
    lambda rng: rng.choice(["a", "猫", "", None]),
    lambda rng: rng.random() < 0.5,
    lambda rng: rng.choice([pd.Timestamp(2024, 1, rng.randint(1, 3)), pd.NaT]),
    lambda rng: pd.Timestamp(2024, 1, rng.randint(1, 3), tz="Asia/Shanghai"),
    lambda rng: pd.Timedelta(hours=rng.randrange(-2, 2)),
    lambda rng: pd.Period(f"2024-0{rng.randint(1, 2)}"),
    lambda rng: [rng.randrange(2), "x"],
    lambda rng: rng.choice([1, "1", 2**70, (0.5, None)]),
]


def plain(value):
    return decode(json.loads(json.dumps(encode(value), allow_nan=False)))


def drawn_frames(seeds):
    for seed in seeds:
        rng = random.Random(seed)
        height, kinds = (
            rng.choice([1, 2, 5, 9, 9, 30, 1010]),
            rng.choices(CELLS, k=rng.randint(1, 3)),
        )
        columns = {f"c{at}": [cell(rng) for _ in range(height)] for at, cell in enumerate(kinds)}
        yield rng, pd.DataFrame(columns)


@pytest.mark.parametrize("seeds", mostly_exhaustive([range(15), range(15, 50)]))
def test_any_table_survives_the_key_and_matches_itself_in_another_order_only_if_free(seeds):
    for rng, frame in drawn_frames(seeds):
        expected = decode(json.loads(json.dumps(to_wire(plain(frame)))))
        assert same(plain(frame), expected)
        shuffled = frame.sample(frac=1, random_state=rng.randrange(99)).reset_index(drop=True)
        assert same(plain(shuffled), expected) == shuffled.equals(frame)
        for name in shuffled.select_dtypes("float64"):
            shuffled[name] *= [1 + rng.uniform(-1e-10, 1e-10) for _ in shuffled.index]
        expected.runs = None
        assert same(plain(shuffled), expected)
        spoilt = shuffled.astype(object)
        spoilt.iat[rng.randrange(len(frame)), rng.randrange(frame.shape[1])] = -1.5
        assert not same(plain(spoilt), expected)


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        (pd.Index(["a", "b"]), ["a", "b"]),
        (pd.Series(["a", "b", "a"]).unique(), np.array(["a", "b"])),
        (pd.Categorical(["a", "b"]), ["a", "b"]),
        (pd.MultiIndex.from_tuples([(1, "a")]), [(1, "a")]),
        (pd.Series([1.5, None], index=[7, 3]), np.array([1.5, math.nan])),
        (pd.Series(pd.to_datetime(["2024-02-29"])), [datetime.date(2024, 2, 29)]),
        (pd.to_datetime(["2024-02-29"]), [pd.Timestamp("2024-02-29")]),
        ({pd.Timestamp("2024-02-29"): 1}, {datetime.datetime(2024, 2, 29): 1}),
        (pd.Timedelta(hours=-1), datetime.timedelta(hours=-1)),
        ([pd.NA, pd.NaT], [math.nan, math.nan]),
        (pd.Period("2024-02"), "2024-02"),
        (pd.Series([1, None], dtype="Int64"), pd.Series([1.0, math.nan], name="other")),
        (pd.DataFrame([[1, 2]], columns=["a", "a"]), pd.DataFrame([[1, 2]], columns=["a", "a"])),
        (pd.DataFrame(), pd.DataFrame()),
    ],
)
def test_values_that_a_teacher_would_call_the_same_match(got, expected):
    assert same(plain(got), plain(expected))


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        ([1, 2], pd.Series([1, 2])),
        (pd.Series([1, 0]), pd.Series([True, False])),
        (pd.Series([1, True], dtype=object), pd.Series([1, 1], dtype=object)),
        (pd.Series([0.0]), pd.Series([math.nan])),
        (pd.Series([1], ["a"]), pd.Series([1], ["b"])),
        (pd.Series([pd.Timestamp(0, tz="UTC")]), pd.Series([pd.Timestamp(0)])),
        (pd.DataFrame([[1, 2]], columns=["a", "a"]), pd.DataFrame({"a": [1]})),
    ],
)
def test_other_values_differ(got, expected):
    assert not same(plain(got), plain(expected))


@pytest.mark.parametrize("dtype", ["float", "category"])
def test_a_columns_type_counts_only_under_exact_types(dtype):
    got, expected = plain(pd.Series([1, 2], dtype=dtype)), plain(pd.Series([1, 2]))
    assert same(got, expected)
    assert not same(got, expected, Strictness(exact_types=True))


def passes(solution, answer, **keys):
    task = Task(f"def f(df): return {solution}", ["f(pets)"], setup=SETUP, **keys)
    return task.tell(f"def f(df): return {answer}").passed


BY_AGE, COUNTS = "df.sort_values('age')", "df.age.value_counts()"


@pytest.mark.parametrize(
    ("solution", "answer", "keys", "passed"),
    [
        ("df[df.age > 1]", "df[df.age > 1][::-1]", {}, False),
        ("df[df.age > 1]", "df[df.age > 1][::-1]", {"row_order": False}, True),
        (BY_AGE, "df.sort_values(['age', 'name'], ascending=[True, False])", {}, True),
        ("df.sort_values('age', kind='stable')", "df[::-1].sort_values('age')", {}, False),
        ("df.sort_values(['age', 'name'])", "df[::-1].sort_values('age')", {}, False),
        ("df.nlargest(3, 'age')", "df.sort_values('age')[::-1][:3]", {}, True),
        ("df.nlargest(3, 'age')", "df.sort_values('age')[-3:]", {}, False),
        (COUNTS, "df.groupby('age').size()", {}, True),
        (COUNTS, "df.groupby('age').size()", {"row_order": True}, False),
        (COUNTS, "df[::-1].age.value_counts()", {"row_order": True}, True),
        (f"{COUNTS}.sort_index()", COUNTS, {}, False),
        (f"{COUNTS}.sort_values()", "df[::-1].age.value_counts(ascending=True)", {}, True),
        (f"{COUNTS}.sort_values()", COUNTS, {}, False),
        ("df.groupby('age').size().cumsum()", "df.groupby('age').size().cumsum()[::-1]", {}, False),
        ("df.groupby('kind').age.transform('sum')", "df.age.map({4: 17, 9: 17})[::-1]", {}, False),
        (f"{BY_AGE}.merge(df[['name']])", "df", {}, False),
        ("df.merge(df[['name']])", "df[::-1]", {}, True),
        (f"{BY_AGE}.reset_index(drop=True)", BY_AGE, {}, True),
        (f"{BY_AGE}.reset_index(drop=True)", BY_AGE, {"index": True}, False),
        ("df[df.age > 2]", "df[df.age > 2].reset_index(drop=True)", {"index": True}, False),
        ("df.set_index('name')", "df.drop(columns='name')", {}, False),
        ("df.set_index('name')", "df.drop(columns='name')", {"index": False}, True),
        ("pd.Series([5, 6], [1, 2])", "pd.Series([5, 6])", {}, False),
        ("df[['age', 'name']]", "df[['name', 'age']]", {"column_order": True}, False),
    ],
)
def test_order_and_index_count_as_the_solution_and_the_keys_say(solution, answer, keys, passed):
    assert passes(solution, answer, **keys) == passed


KINDS, OLD = "df.groupby('kind').age.sum()", "df[df.age > 2]"
RENUMBERED = f"{OLD}.reset_index(drop=True)"


@pytest.mark.parametrize(
    ("prompt", "solution", "answer", "keys", "passed"),
    [
        ("Count each age, most common first.", COUNTS, "df.groupby('age').size()", {}, False),
        ("Count each age, most common first.", COUNTS, "df[::-1].age.value_counts()", {}, True),
        ("Total the ages, sorted by kind.", KINDS, f"{KINDS}[::-1]", {}, False),
        ("Total the ages, sorted by kind.", KINDS, f"{KINDS}[::-1]", {"row_order": False}, True),
        ("Sort by age, and total each kind.", f"{BY_AGE}{KINDS[2:]}", f"{KINDS}[::-1]", {}, True),
        ("Give the old pets, in any order.", OLD, f"{OLD}[::-1]", {}, True),
        ("Give the old pets, and reset the index.", RENUMBERED, OLD, {}, False),
        ("Give the old pets with their original index.", OLD, RENUMBERED, {}, False),
        (
            "Keep two columns, in this order.",
            "df[['age', 'name']]",
            "df[['name', 'age']]",
            {},
            False,
        ),
        ("Convert the ages to integers.", "df.age", "df.age * 1.0", {}, False),
        ("Convert the ages to integers.", "df.age", "df.age.astype('Int8')", {}, True),
        ("Give `kind` the `category` type.", "df.kind.astype('category')", "df.kind", {}, False),
    ],
)
def test_what_the_prompt_asks_for_counts(prompt, solution, answer, keys, passed):
    assert passes(solution, answer, prompt=prompt, **keys) == passed


@pytest.mark.parametrize(
    ("solution", "answer", "says"),
    [
        ("df.set_index('name')", "df.set_index('name', drop=False)", "does not ask for: 'name'"),
        ("df", "pd.concat([df, df.age], axis=1)", "has more than once: 'age'"),
    ],
)
def test_a_column_too_many_is_told_as_what_it_is(solution, answer, says):
    task = Task(f"def f(df): return {solution}", ["f(pets)"], setup=SETUP)
    assert says in task.tell(f"def f(df): return {answer}").text


@pytest.mark.parametrize(
    "spoilt",
    [
        "df[1:]",
        "df[::-1]",
        "df.T",
        "df * 2",
        "df.iloc[:, 1]",
        "df.iloc[:, 1:]",
        "df.reset_index()",
        "df.rename(index=str.lower)",
        "df.rename(columns=str.lower)",
        "df.astype(str)",
        "df.shift()",
        "df.replace('SECRET a', 'SECRET a ')",
        "df.replace(98765, 98766)",
        "df.to_dict()",
        "df.values",
        "df[df.columns[0] + '?']",
        "print(df)",
    ],
)
@pytest.mark.parametrize("around", mostly_exhaustive(["{}", "{{df.columns[0]: {}}}"]))
def test_nothing_of_a_hidden_table_is_told(spoilt, around):
    hidden = (
        "pd.DataFrame({'SECRET x': ['SECRET a', 'SECRET b'], 'SECRET y': [98765, 98761]}, "
        "pd.Index(['SECRET 1', 'SECRET 2'], name='SECRET'))"
    )
    function = f"def f(df): return {around}".format
    calls = [f"f({hidden})", f"f({hidden}[::-1])", f"f({hidden} * 2)"]
    task = Task(function("df"), ["f(pets)"], hidden=calls, setup=SETUP)
    told = task.tell(function(f"df if 'age' in df else {spoilt}"))
    assert "Hidden cases that failed" in told.text
    assert "secret" not in told.text.lower() and "9876" not in told.text


def test_ties_are_free_in_a_table_that_is_sorted_in_place():
    solution = "def f(df): df.sort_values('age', inplace=True)"
    task = Task(solution, ["f(pets); pets"], setup=SETUP)
    assert task.tell(
        "def f(df): df.sort_values(['age', 'name'], ascending=[1, 0], inplace=True)"
    ).passed
    assert task.tell("def f(df): df = df.sort_values('age')").diagnoses == ["row-order"]


def test_tables_within_a_result_are_each_compared_and_named():
    solution = (
        "def f(df): return {'old': df[df.age > 3], 'n': 3, 'kinds': [df.kind.value_counts()]}"
    )
    task = Task(solution, ["f(pets)"], setup=SETUP)
    assert task.tell(
        solution.replace("df.kind.value_counts()", "df[::-1].kind.value_counts()")
    ).passed
    told = task.tell(solution.replace("> 3", "> 4").replace("'n': 3", "'n': 1"))
    assert "In old:\nThe number of rows is 1, but it should be 3." in told.text
    assert "n 1 3" in told.text


@pytest.mark.parametrize(
    "result",
    [
        "df.assign(**{df.name[0]: 1})",
        "df.rename(columns={'age': df.name[0]})",
        "df.assign(kind=df.name)",
        "df.set_index('name')",
        "pd.concat([df] * 77)",
        "df[::-1]",
        "df.name",
    ],
)
def test_nothing_of_a_hidden_table_is_shown(result):
    hidden = ["f(pets.assign(name='SECRET'))"]
    task = Task("def f(df): return df", ["f(pets)"], hidden=hidden, setup=SETUP)
    told = task.tell(f"def f(df): return {result} if len(df.name[0]) > 1 else df")
    assert not told.passed
    assert "SECRET" not in told.text and "385" not in told.text


def test_compare_gets_tables_as_dicts_and_lists_that_pandas_can_take():
    compare = """\
import pandas as pd
def compare(got, expected, args):
    table = pd.DataFrame(got, index=got.index)
    assert got.shape == (2, 3) and got.columns == expected.columns, "Give two whole rows."
    return table.equals(pd.DataFrame(args[0]).loc[got.index])
"""
    task = Task("def f(df): return df.head(2)", ["f(pets)"], setup=SETUP, compare=compare)
    assert task.tell("def f(df): return df.tail(2)").passed
    assert "Give two whole rows." in task.tell("def f(df): return df").text
    assert '["opaque","DataFrame",""]' in task.key.for_fingerprint()


@pytest.mark.parametrize(
    ("result", "returns", "is_so"),
    [
        ("pets[['age']].head(2)", {"age": [4, 2]}, True),
        ("pets.groupby('kind').age.max()", {"y": 9, "x": 2, "z": 1}, True),
        ("pets.age.head(2)", [4, 2], True),
        ("pets.age.head(2)", [2, 4], False),
    ],
)
def test_returns_states_a_table_as_a_literal(result, returns, is_so):
    exercise = {"title": "A", "prompt": "B", "setup": SETUP, "solution": f"x = {result}"}
    exercise["examples"] = [{"call": "x", "returns": returns}]
    assert ("problems" not in json.loads(compile_text(json.dumps(exercise)))) == is_so


def test_step_shows_a_table_on_one_line_with_its_shape():
    frame = pd.DataFrame({"n": range(9), "s": [*"abcdefghi"]})
    assert (
        brief(frame) == "DataFrame (9, 2) {'n': [0, 1, 2, 3, ...], 's': ['a', 'b', 'c', 'd', ...]}"
    )
    assert brief(frame.n[7:]) == "Series (2,) [7, 8], index=[7, 8]"


def test_step_shows_every_column_however_wide_the_first_is():
    days = pd.date_range("2024-02-28", periods=9)
    frame = pd.DataFrame({"day": days, "note": "word " * 50, "n": range(9)})
    assert brief(frame[["day", "n"]], 80) == (
        "DataFrame (9, 2) {'day': [2024-02-28, 2024-02-29, ...], 'n': [0, 1, ...]}"
    )
    assert brief(frame).endswith("'n': [0, 1, ...]}")
    assert brief(frame, 60) == "DataFrame (9, 3) columns=['day', 'note', 'n'] ..."
    assert brief(frame.set_index(["day", "n"]).note[:1]).endswith("index=[(2024-02-28, 0)]")
    assert brief(pd.Series(days[:1] + pd.Timedelta(hours=9))).count("2024-02-28 09:00:00")
    assert len(brief(pd.DataFrame(np.zeros((0, 5000))))) <= 161
