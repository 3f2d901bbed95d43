"""These tests run the grader on CPython, against the libraries at the versions that Pyodide has."""

import pytest


@pytest.fixture(autouse=True, scope="session")
def libraries():
    """As in a worker, they are imported before any case runs, and draw on no screen."""
    import matplotlib

    matplotlib.use("svg")
    import matplotlib.pyplot
    import pandas  # noqa: F401

    import chalkplot  # noqa: F401
