"""The fixtures that pytest itself provides, each as a generator."""

import io
import logging
import pathlib
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import SimpleNamespace

import pytest
from _pytest.capture import CaptureResult
from _pytest.logging import LogCaptureHandler, caplog_handler_key, catching_logs


class _CapturedStreams:
    def __init__(self) -> None:
        self._before = sys.stdout, sys.stderr
        self._streams = io.StringIO(), io.StringIO()
        sys.stdout, sys.stderr = self._streams

    def readouterr(self) -> CaptureResult[str]:
        result = CaptureResult(*(each.getvalue() for each in self._streams))
        for stream in self._streams:
            stream.seek(0)
            stream.truncate()
        return result

    @contextmanager
    def disabled(self) -> Iterator[None]:
        with redirect_stdout(self._before[0]), redirect_stderr(self._before[1]):
            yield

    def close(self) -> None:
        sys.stdout, sys.stderr = self._before
        sys.stdout.write(self.readouterr().out)


def _capsys() -> Iterator[_CapturedStreams]:
    yield (captured := _CapturedStreams())
    captured.close()


def _new_folder(name: str = "test", numbered: bool = True) -> pathlib.Path:
    return pathlib.Path(tempfile.mkdtemp(prefix=name, dir="/tmp"))


def _tmp_path() -> Iterator[pathlib.Path]:
    yield _new_folder()


def _tmp_path_factory() -> Iterator[object]:
    yield SimpleNamespace(mktemp=_new_folder)


def _tmpdir() -> Iterator[object]:
    yield sys.modules["py"].path.local(_new_folder())


def _monkeypatch() -> Iterator[pytest.MonkeyPatch]:
    with pytest.MonkeyPatch.context() as patches:
        yield patches


def _recwarn() -> Iterator[pytest.WarningsRecorder]:
    with pytest.WarningsRecorder(_ispytest=True) as recorder:
        warnings.simplefilter("default")
        yield recorder


def _caplog() -> Iterator[pytest.LogCaptureFixture]:
    with catching_logs(LogCaptureHandler()) as handler:
        handler.setFormatter(logging.Formatter("%(levelname)-8s %(name)s %(message)s"))
        node = SimpleNamespace(stash={caplog_handler_key: handler})
        yield (fixture := pytest.LogCaptureFixture(node, _ispytest=True))  # type: ignore[arg-type]
        fixture._finalize()


BUILT_IN_FIXTURES: dict[str, Callable[[], Iterator[object]]] = {
    "capsys": _capsys,
    "capfd": _capsys,
    "tmp_path": _tmp_path,
    "tmp_path_factory": _tmp_path_factory,
    "tmpdir": _tmpdir,
    "monkeypatch": _monkeypatch,
    "recwarn": _recwarn,
    "caplog": _caplog,
}
