"""Jupyter notebooks, cell by cell, and what `import` makes of them."""

import json

from chalkcell.importing.notebooks.notebook import read_notebook
from chalkcell.importing.notebooks.notebook_lesson import outline_of
from support.courses import chalkcell, write


def markdown(source, **more):
    return {"cell_type": "markdown", "metadata": {}, "source": source.splitlines(True), **more}


def code(source, **more):
    return {**markdown(source), "cell_type": "code", "outputs": [], **more}


def marked(cell, grade_id, **marks):
    marks = {"grade": False, "solution": False, "locked": False, "schema_version": 3, **marks}
    return {**cell, "metadata": {"nbgrader": {"grade_id": grade_id, **marks}}}


def answer(source, grade_id="cell-1f"):
    return marked(code(source), grade_id, solution=True)


def graded(source, points=1):
    return marked(code(source), "cell-2e", grade=True, points=points)


def save(folder, *cells):
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    return write(folder, {"Week 1.ipynb": json.dumps(notebook, indent=1)}) / "Week 1.ipynb"


def imported(folder, *cells):
    result = chalkcell("import", save(folder, *cells), folder / "course")
    assert result.returncode == 0, result.stderr
    return folder / "course", result.stdout


def raw(source):
    return {**markdown(source), "cell_type": "raw"}


def ran(source, result=None, printed=None):
    """A code cell with what it showed."""
    outputs = [{"output_type": "stream", "name": "stdout", "text": printed}] if printed else []
    if result is not None:
        outputs.append({"output_type": "execute_result", "data": {"text/plain": result}})
    return code(source, outputs=outputs, execution_count=1)


def block(name, *cells):
    return [raw(f"# BEGIN {name}"), *cells, raw(f"# END {name}")]


def question(settings, text, solution, *tests):
    """The cells of a question for Otter."""
    solution = code(solution) if isinstance(solution, str) else solution
    return [
        raw(f"# BEGIN QUESTION\n{settings}"),
        markdown(text),
        *block("SOLUTION", solution),
        *(block("TESTS", *tests) if tests else ()),
        raw("# END QUESTION"),
    ]


def outlined(folder, *cells):
    """The outline's entries, and the notes that came with them."""
    notebook = read_notebook(save(folder, *cells))
    return outline_of(notebook).entries, "\n".join(map(str, notebook.notes))
