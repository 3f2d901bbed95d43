"""How prompts are read. They were written and labelled by a model."""

from types import SimpleNamespace

import pytest

from chalkcell.items.exercise.compiling.table_demands import table_demands

ROWS, FREE = {"row_order": True}, {"row_order": False}
INDEX, COLUMNS = {"index": True}, {"column_order": True}


@pytest.mark.parametrize(
    ("prompt", "read_as"),
    [
        ("Return the totals,\nsorted by city.", ROWS),
        ("List them from the most common to the least.", ROWS),
        ("Draw a bar for each, with the tallest bar first.", ROWS),
        ("The result is sorted by the column `day`.", ROWS),
        ("`f` takes a table and returns the means in alphabetical order.", ROWS),
        ("Put the commonest first; ties may come in any order.", ROWS),
        ("Put the commonest first, with tied words in any order.", ROWS),
        ("按销量从高到低排列。", ROWS),
        ("Return the late trains, in any order.", FREE),
        ("You do not need to sort them.", FREE),
        ("行的顺序不限。", FREE),
        ("Drop them and renumber the rows.", INDEX),
        ("Do not reset the index.", INDEX),
        ("The index should run from 0.", INDEX),
        ("保留原来的索引。", INDEX),
        ("It has the columns `a` and `b`, in that order.", COLUMNS),
        ("Make `total` the first column.", COLUMNS),
        ("列的顺序为 a、b。", COLUMNS),
        ("Convert `age` to an integer.", {"dtypes": ("int",)}),
        ("把年龄转换为整数。", {"dtypes": ("int",)}),
        ("The table is sorted by date. Total each city.", {}),
        ("`f` takes a table sorted by date and returns each city's total.", {}),
        ("表格已按日期排序，求各城市的总量。", {}),
        ("Count each sort of order in the order book.", {}),
        ("The columns may be in any order.", {}),
        ("Equal rows may be in any order.", {}),
        ("You need not reset the index.", {}),
        ("Total the first column of each table.", {}),
        ("Total the values in the first column.", {}),
        ("`n` is an integer. Split the ages into categories.", {}),
    ],
)
def test_a_prompt_demands_only_what_it_asks_of_the_result(prompt, read_as):
    keys = dict.fromkeys(("row_order", "index", "column_order"))
    spec = SimpleNamespace(prompt=SimpleNamespace(original=prompt), solution="", **keys)
    demands = vars(table_demands(spec))
    assert {name: it for name, it in demands.items() if it not in (None, ())} == read_as
