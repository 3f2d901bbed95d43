"""Runs a learner's tests. It comes in one archive with pytest, which only some pages download.

pytest's own marks, `raises`, `approx` and `monkeypatch` are used as they are. Collecting and
running are done here, since `pytest.main` takes about 75 ms for each program.
"""

import importlib

from .private_pytest import kept_private

with kept_private():
    importlib.import_module(".entry_points", __package__)
