"""What is said of each likely cause of an error with an array, a table or a figure."""

from chalkcell_grader.words import message

DATA_ADVICE = {
    "data-one-truth": message(
        "Python needs one `True` or `False` here, but was given a whole table, column or array. To "
        "ask about its items together, use `.any()` or `.all()`; to see if it is empty, `len(…) == "
        "0`; to choose item by item, `np.where(test, a, b)`."
    ),
    "data-and-or": message(
        "`{word}` joins single truth values. To join tests item by item, write `{sign}`, with "
        "round brackets around each test: `(a > 1) {sign} (b < 2)`."
    ),
    "data-not": message(
        "`not` turns a single truth value round. To do that for each item, write `~`, with round "
        "brackets around the test: `~(a > 1)`."
    ),
    "data-brackets": message(
        "`{sign}` is worked out before a comparison such as `>` or `==`. Put round brackets around "
        "each comparison: `(a > 1) {sign} (b < 2)`."
    ),
    "data-chain": message(
        "A chain such as `1 < x < 5` works only on single values. For a column or an array, write "
        "two tests: `(1 < x) & (x < 5)`."
    ),
    "data-in": message(
        "`in` looks for one value. To test each item, use `column.isin(values)` or `np.isin(array, "
        "values)`."
    ),
    "data-pairwise": message(
        "`{name}(a, b)` compares two single values. To compare item by item, use `np.{function}(a, "
        "b)`."
    ),
    "data-no-column": message("`{name}` has no column `{key}`. Its columns are `{columns}`."),
    "data-no-column-close": message(
        "`{name}` has no column `{key}`. Did you mean `{close}`? Capitals and spaces count."
    ),
    "data-column-in-index": message(
        "In `{name}`, `{key}` is the index and not a column. `.reset_index()` gives a table that "
        "has it as a column."
    ),
    "data-column-by-position": message(
        "Square brackets pick a table's columns by name. To pick by position, write "
        "`{name}.iloc[{key}]` for rows, or `{name}.iloc[:, {key}]` for columns."
    ),
    "data-row-as-column": message(
        "`{key}` is the label of a row, and square brackets pick columns. For the row, write "
        "`{name}.loc[{key}]`."
    ),
    "data-column-as-row": message(
        "This looks among the labels of the rows. To pick by the name of a column, write "
        "`{name}[{key}]`."
    ),
    "data-double-brackets": message(
        "Several columns are picked with a list, so they need two pairs of square brackets: "
        "`{name}[{keys}]`."
    ),
    "data-rows-and-columns": message(
        "Plain square brackets cannot pick rows and columns at once. Write `{name}.loc[rows, "
        "columns]` with labels, or `{name}.iloc[rows, columns]` with positions."
    ),
    "data-no-label": message(
        "`{name}` has no label `{key}`. `{name}.index` shows those that it has."
    ),
    "data-no-label-close": message("`{name}` has no label `{key}`. Did you mean `{close}`?"),
    "data-label-not-position": message(
        "Here `{key}` is read as a label, and is not found. To pick by position, use "
        "`{name}.iloc[…]`."
    ),
    "data-already-a-column": message(
        "`{name}` is not a table, but a Series: it is already the one column `{key}`."
    ),
    "data-apply-axis": message(
        "`apply` gives this function one column at a time. To give it each row, add `axis=1`."
    ),
    "data-drop-rows": message(
        "`drop` looks for rows unless it is told otherwise. To drop a column, write "
        "`drop(columns={key})`."
    ),
    "data-square-brackets": message(
        "`{name}` takes square brackets, not round ones: `.{name}[…]`."
    ),
    "data-not-a-method": message(
        "`{name}` is a value, not a method. Leave out the round brackets after it."
    ),
    "data-append": message(
        "A `{type}` has no `append`. `pd.concat([first, second])` gives a new one with the rows of "
        "both."
    ),
    "data-array-append": message(
        "An array cannot grow. `np.append(array, value)` gives a longer copy. In a loop, fill a "
        "list and make an array of it afterwards."
    ),
    "data-accessor": message(
        "`{name}` belongs to each item, not to the whole column. Write `.{accessor}.{name}` to use "
        "it on them all."
    ),
    "data-not-dates": message(
        "`.dt` needs pandas' own dates, which `{name}` does not hold. Convert it first, with "
        "`pd.to_datetime(…)`."
    ),
    "data-in-place": message(
        "With `inplace=True`, a method changes the table itself and gives `None`, which is what "
        "this uses. Leave out `inplace=True` to get a table back."
    ),
    "data-plot-lengths": message(
        "The data of this plot differ in length, so they cannot be paired. Compare their `len()`. "
        "If you filtered or sliced one, do the same to the other."
    ),
    "data-broadcast": message(
        "These shapes cannot be combined item by item. Counted from the last, each size must equal "
        "its partner, or one of the two must be 1. Look at the `.shape` of each."
    ),
    "data-does-not-fit": message(
        "Values of the shape `{given}` do not fit in a place of the shape `{room}`."
    ),
    "data-matrix-product": message(
        "In a matrix product, each row on the left must be as long as each column on the right. "
        "Look at the `.shape` of each: their order may be wrong, or one may need `.T`."
    ),
    "data-column-length": message(
        "A column needs one value for each row. The number of rows is {rows}, but the number of "
        "values is {given}."
    ),
    "data-column-lengths": message(
        "All columns of a table must be equally long. Compare the `len()` of each."
    ),
}
