r"""Rewrites of an expression or a statement, by the kind of fault that they mend.

A rule is `COST ROLES: PATTERN => RESULT ; RESULT`. A cost of 1 is for code that is hardly ever
right, 3 for a common slip, and 6 for a long shot. The roles may be left out. They are those of
`row_syntax`, such as `test` or `returned`. Two more ask that the row has raised an error: any
for `crash`, and one about a value's type or shape for `misuse`.

Capitals are placeholders. `A` to `D` match anything, and `NAME` and `CONST` what they say. `NUM`,
`STR`, `LIST` and the like match an expression whose value was seen to be one. `RECORDS` is a list
or tuple of those, and `DIGITS` a text with no letter. In a result, one that the pattern lacks
stands for each variable of that sort, `ERROR` for an expected exception, `LIMIT` for a number that
the program names, and `WORD` for a text that several cases are given. `\n` begins another row, and
a space after it indents that row.
"""
