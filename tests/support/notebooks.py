"""Jupyter notebooks, cell by cell, and what `import` makes of them."""

import json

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
