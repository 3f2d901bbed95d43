"""Which wheels a course gets, and which of them an import needs."""

import pytest

from support.courses import refusal, write
from support.locked_courses import fetched, lock, needs, pinned, with_packages
from support.loopback_cdn import DISTRIBUTION, wheel
from support.loopback_index import COMPILED, PURE

pytestmark = pytest.mark.usefixtures("sources")
PANDAS = {"pandas 3.0 pyodide", "numpy 2.0 pyodide", "six 1.0 pyodide"}


def test_pandas_comes_with_the_versions_that_pyodide_built_it_with(course, sources):
    lock(with_packages(course, "Pandas"))
    assert pinned(course) == PANDAS
    urls = {each.url for each in fetched(course).wheels}
    assert urls == {sources.origin + path for path in sources.asked_of_cdn()}


def test_what_the_index_can_supply_whole_never_asks_the_cdn(course, sources):
    lock(with_packages(course, "numpy", "six"))
    assert pinned(course) == {"numpy 2.5 index", "six 1.0 index"}
    assert sources.asked_of_cdn() == []


def test_the_index_gives_pyodides_version_where_it_has_that(course, sources):
    sources.publish("numpy", "2.0", tag=COMPILED)
    lock(with_packages(course, "numpy"))
    assert pinned(course) == {"numpy 2.0 index"}


def test_other_packages_get_the_newest_version_that_fits_pyodides(course, sources):
    sources.publish("charts", "0.1")
    sources.publish("charts", "1.0", "pandas", "words")
    sources.publish("charts", "2.0", "pandas", "numpy>=2.5")
    lock(with_packages(course, "charts"))
    assert pinned(course) == {*PANDAS, "charts 1.0 index", "words 1.0 index"}


def test_an_authors_version_wins_and_they_learn_that_it_is_untested(course):
    said = lock(with_packages(course, "pandas", "numpy==2.5"))
    assert pinned(course) == {"pandas 3.0 pyodide", "numpy 2.5 index", "six 1.0 pyodide"}
    assert "as `numpy==2.5` asks. Pyodide tests its packages with 2.0, and not" in said


def test_an_authors_version_moves_only_the_packages_in_its_way(course, sources):
    sources.publish("charts", "2.0", "pandas", "six>=1.1")
    said = lock(with_packages(course, "charts==2.0"))
    assert pinned(course) == PANDAS - {"six 1.0 pyodide"} | {"six 1.1 index", "charts 2.0 index"}
    assert "six 1.1, from the package index, as another package needs" in said


def test_a_version_that_pyodides_build_cannot_work_with_is_refused(course, sources):
    sources.publish("numpy", "1.0", tag=COMPILED)
    message = refusal(with_packages(course, "pandas", "numpy==1.0"), "lock")
    assert "Pyodide builds 2.0, so write `numpy` with no version" in message
    assert "on numpy>=1.5" in message


def test_an_import_needs_no_optional_extra_though_the_course_has_it(course):
    assert needs(with_packages(course, "pandas", "scipy")) == {
        "numpy": ["numpy"],
        "pandas": ["pandas", "numpy", "six"],
        "scipy": ["scipy", "numpy"],
        "six": ["six"],
    }


def test_an_extra_counts_only_for_whoever_asks_for_it(course, sources):
    sources.publish("charts", "1.0", "pandas[stats]")
    found = needs(with_packages(course, "charts"))
    assert "scipy" in found["charts"] and "scipy" not in found["pandas"]
    assert "scipy" in needs(with_packages(course, "pandas[stats]"))["pandas"]


def test_markers_are_read_for_pyodide_and_not_for_this_computer(course, sources):
    here = "six; sys_platform != 'emscripten'"
    there = "words; platform_machine == 'wasm32' and python_version >= '3.14'"
    sources.publish("charts", "1.0", here, there, "micropip")
    found = needs(with_packages(course, "charts", "six", 'absent; os_name == "nt"'))
    assert found["charts"] == ["charts", "words"]


def test_pyodides_build_gets_what_it_states_as_far_as_pyodide_has_that(course, sources):
    sources.build_in_pyodide("zones", "1.0", tag=PURE)
    stated = ["zones", "six>=9", "psutil"]
    sources.build_in_pyodide("shell", "1.0", *stated, imports=["shell", "shell_tools"])
    assert needs(with_packages(course, "shell"))["shell_tools"] == ["shell", "zones", "six"]


def test_a_name_that_two_packages_share_needs_both_once(course, sources):
    sources.publish("maps", "1.0", "six", module="school/maps")
    sources.publish("sums", "1.0", "six", "maps", module="school/sums")
    assert needs(with_packages(course, "sums"))["school"] == ["maps", "sums", "six"]


def test_a_courses_own_wheels_meet_each_others_needs_and_only_the_site_serves_them(course, sources):
    files = {
        f"wheels/pandas-2.9-{COMPILED}.whl": wheel("pandas", "2.9", "", COMPILED, ["six", "words"]),
        f"wheels/six-0.1+own-{PURE}.whl": wheel("six", "0.1+own", ""),
    }
    lock(write(with_packages(course, *files), files))
    assert pinned(course) == {"pandas 2.9 course", "six 0.1+own course", "words 1.0 index"}
    assert [each.url for each in fetched(course).wheels] == [None] * 3
    assert sources.asked_of_cdn() == []


@pytest.mark.parametrize(
    ("entry", "content", "cause"),
    [
        (f"a-1-{PURE}.whl", None, "cannot be read: No such file"),
        (f"a-1-{PURE}.whl", "version 1\noid sha256:0", "is not a whole wheel"),
        ("a-1-cp312-cp312-win_amd64.whl", "", "is not for this Pyodide"),
        (f"../a-1-{PURE}.whl", None, "is outside the course"),
        (f"a-1-{PURE} (1).whl", "", "must keep the name it was built with"),
    ],
)
def test_a_wheel_file_that_cannot_be_used_is_refused(course, entry, content, cause):
    write(with_packages(course, entry), {} if content is None else {entry: content})
    assert cause in refusal(course, "lock")


@pytest.mark.parametrize(
    ("package", "cause"),
    [
        ("native", "must be pure Python, or built for Pyodide"),
        ("wrods", "is not on the package index; check its spelling"),
        ("pandas==2.2", "Pyodide builds 3.0, so write `pandas` with no version"),
        ("PIL", "`PIL` is a name to import; its package is `pillow`"),
        ("spice", "needs the system library libspice"),
    ],
)
def test_a_package_that_cannot_be_had_is_explained(course, sources, package, cause):
    sources.publish("native", "1.0", tag="cp312-cp312-win_amd64")
    sources.build_in_pyodide("pillow", "1.0", imports=["PIL"])
    sources.build_in_pyodide("spice", "1.0", depends=["libspice"])
    library = {"file_name": "libspice.zip", "package_type": "shared_library", "imports": []}
    sources.distribution["libspice"] = library
    first_line = refusal(with_packages(course, package), "lock").splitlines()[0]
    assert first_line.startswith("course.yaml:3:") and cause in first_line
    assert not (course / "packages.lock").exists()


def test_a_wheel_without_its_published_hash_is_refused(course, sources):
    sources.files[DISTRIBUTION + sources.distribution["pandas"]["file_name"]] = b"<h1>Log in</h1>"
    assert "does not have its published hash" in refusal(with_packages(course, "pandas"))
