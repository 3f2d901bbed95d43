import pytest

from support.loopback_index import COMPILED, PURE, WheelSources


@pytest.fixture
def sources(monkeypatch, tmp_path):
    """As in life, the index has NumPy for browsers only in a later version, and no pandas."""
    sources = WheelSources(monkeypatch, tmp_path)
    sources.build_in_pyodide("numpy", "2.0")
    sources.build_in_pyodide("six", "1.0", tag=PURE)
    sources.build_in_pyodide("micropip", "1.0", tag=PURE)
    sources.build_in_pyodide("scipy", "1.0", depends=["numpy"])
    stated = ["numpy>=1.5", "scipy; extra == 'stats'", "colorama; sys_platform == 'win32'"]
    sources.build_in_pyodide("pandas", "3.0", *stated, depends=["numpy", "six"])
    sources.publish("numpy", "2.5", tag=COMPILED)
    sources.publish("pandas", "3.0", tag="cp312-cp312-win_amd64")
    for version in ("1.0", "1.1"):
        sources.publish("six", version)
    sources.publish("words", "1.0")
    yield sources
    sources.close()


@pytest.fixture
def course(tmp_path):
    return tmp_path / "my 课程"
