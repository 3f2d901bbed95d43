"""Courses that have little but `packages`, and what is pinned for them."""

import tomllib

from chalkcell.course.course_folder import read_course
from chalkcell.packages import fetch_packages
from support.courses import chalkcell, make_course


def with_packages(folder, *packages):
    return make_course(folder, settings=f"packages: {list(packages)}")


def lock(course, *options):
    """What `chalkcell lock` says."""
    result = chalkcell("lock", course, *options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def pinned(course):
    """Such as `{"numpy 2.0 index"}`."""
    wheels = tomllib.loads((course / "packages.lock").read_text("utf-8"))["wheels"]
    return {" ".join([*each["file"].split("-")[:2], each["source"]]) for each in wheels}


def fetched(course):
    return fetch_packages(read_course(course))


def needs(course):
    """The packages that each importable name needs."""
    files = fetched(course).by_module
    return {module: [name.split("-")[0] for name in names] for module, names in files.items()}
