import os
import sys

import pytest
from filelock import FileLock
from hypothesis import settings

from support.courses import ROOT, Site, build

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=200)
settings.load_profile("seeded")

collect_ignore = ["data"]  # It has test files that are inputs for `import`.

SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
GRADER_TESTS = ROOT / "tests/grader"


def pytest_configure(config):
    config.addinivalue_line("markers", "not_on(*systems, reason): cannot hold on those systems")


def pytest_itemcollected(item):
    # These cannot carry the mark themselves, since they also run in Pyodide without this file.
    if item.path.is_relative_to(GRADER_TESTS):
        reason = "the grader needs Pyodide's POSIX files and signals, and is tested there too"
        item.add_marker(pytest.mark.not_on("windows", reason=reason))
    for mark in item.iter_markers("not_on"):
        assert set(mark.args) <= {"linux", "macos", "windows"}, mark
        reason = f"Not on {SYSTEM}: {mark.kwargs['reason']}"
        if SYSTEM in mark.args:
            item.add_marker(pytest.mark.skip(reason=reason))


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses by the marks.
def pytest_collection_modifyitems(items):
    """Marks what needs a browser or the bundled site as slow, and puts the longest files first.

    The short ones then fill the gaps, and no parallel worker is left with a long file at the end.
    """
    ranks = {}
    for item in items:
        builds, browses = (name in item.fixturenames for name in ("bundled_site", "chromium"))
        marks = {mark.name for mark in item.iter_markers()}
        if (builds or browses) and "quick" not in marks:
            item.add_marker("slow")
        rank = ("timeout" in marks, builds, browses, "slow" in marks)
        ranks[item.path] = max(ranks.get(item.path, rank), rank)
    items.sort(key=lambda item: ranks[item.path], reverse=True)


@pytest.fixture(scope="session", autouse=True)
def shared_folder(tmp_path_factory):
    """Shared by the run's parallel workers, with one cache that starts empty."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ.setdefault("CHALKCELL_CACHE", str(shared / "cache"))
    return shared


@pytest.fixture(scope="session")
def bundled_site(shared_folder) -> Site:
    """One worker builds it, on every core, while the others wait."""
    out = shared_folder / "bundled"
    with FileLock(shared_folder / "bundled.lock"):
        return Site(out) if out.exists() else build(ROOT / "exercises", out)


@pytest.fixture(scope="session")
def workshop_site(tmp_path_factory) -> Site:
    """A small course on another subject, with every kind of cell and question."""
    return build(ROOT / "tests/data/workshop", tmp_path_factory.mktemp("workshop"))
