import os

import pytest
from filelock import FileLock
from hypothesis import settings

from support.courses import ROOT, Site, build

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def shared_folder(tmp_path_factory):
    """Shared by the run's parallel workers, with one cache that starts empty."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ.setdefault("CHALKCELL_CACHE", str(shared / "cache"))
    # Without bytecode, each command that a test starts spends over a second compiling its imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("PYTHONPYCACHEPREFIX", str(shared / "bytecode"))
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
