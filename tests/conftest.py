import os

import pytest
from hypothesis import settings

from support import ROOT, Site, build

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """One empty cache for the whole run, which its parallel workers share."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ.setdefault("CHALKCELL_CACHE", str(shared / "cache"))


@pytest.fixture(scope="session")
def bundled_site(tmp_path_factory) -> Site:
    return build(ROOT / "exercises", tmp_path_factory.mktemp("bundled"))


@pytest.fixture(scope="session")
def workshop_site(tmp_path_factory) -> Site:
    """A small course on another subject, with every kind of cell and question."""
    return build(ROOT / "tests/workshop", tmp_path_factory.mktemp("workshop"))
