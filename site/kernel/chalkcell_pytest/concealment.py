"""Makes every program look the same to a test, so that only what it does can tell it apart.

Nothing here can be undone, except by the worker's rolling its memory back.
"""

import gc
import os
import sys
from collections.abc import Callable
from types import (
    AsyncGeneratorType,
    CodeType,
    CoroutineType,
    FrameType,
    FunctionType,
    GeneratorType,
    TracebackType,
)
from typing import Any

from .tested_program import PROGRAM_FILE

# The runner's frames hold the program, and Pyodide's lead to JavaScript, which outlasts a run.
_HIDDEN_FILES = (PROGRAM_FILE, "/lib/kernel.zip/chalkcell", "/lib/pytest-bytecode.zip/chalkcell")
_HIDDEN_MODULES = ("chalkcell_", "chalkplot", "js.")
_REFUSED_MODULES = ("js", "ctypes", "_ctypes", "_testcapi", "_testinternalcapi", "_interpreters")
_REFUSED_EVENTS = (
    *("gc.get_", "ctypes.", "sys.settrace", "sys.setprofile", "sys.monitoring."),
    "sys.addaudithook",
)
_SIGNATURE_FLAGS = 0x3AF  # The kinds of argument, and whether it is a generator or a coroutine.
_BLANK = (lambda: None).__code__.replace(co_filename=PROGRAM_FILE, co_firstlineno=1)

_kept_alive: list[object] = []


def scatter_memory() -> None:
    """Or an object's address, or a count of objects, would tell one program from another."""
    for size, count in enumerate(os.urandom(24)):
        _kept_alive.append([(bytes(8 * size), lambda: None) for _ in range(count % 8)])


def conceal() -> None:
    _hide_modules()
    _hide_attributes()
    _refuse_inspection()


def _hide_modules() -> None:
    names = [name for name in sys.modules if name.startswith(_HIDDEN_MODULES) or "pyodide" in name]
    _kept_alive.extend(sys.modules.pop(name, None) for name in [*names, *_REFUSED_MODULES])
    _kept_alive.append(sys.meta_path[:])
    sys.meta_path[:] = [each for each in sys.meta_path if "pyodide" not in type(each).__module__]


# A test can change builtins and modules, so the functions that these two leave behind use neither.


def _refuse_inspection() -> None:
    events, prefixes, modules = _REFUSED_EVENTS, _HIDDEN_MODULES, _REFUSED_MODULES
    starts, has = str.startswith, str.__contains__
    refusal, missing = PermissionError, ModuleNotFoundError

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if starts(event, events):
            raise refusal("a test can see what the program does, but not how it is written")
        name = arguments[0] if event == "import" else ""
        if starts(name, prefixes) or has(name, "pyodide") or name in modules:
            raise missing(f"a test cannot import {name!r}")

    sys.addaudithook(audit)


def _hide_attributes() -> None:
    files, blank, flags, refusal = _HIDDEN_FILES, _BLANK, _SIGNATURE_FLAGS, AttributeError
    starts, count = str.startswith, tuple.__len__
    code_of_function = vars(FunctionType)["__code__"].__get__
    code_of_frame = vars(FrameType)["f_code"].__get__
    frame_of_traceback = vars(TracebackType)["tb_frame"].__get__

    def emptied(code: CodeType) -> CodeType:
        starred = (code.co_flags & 4 != 0) + (code.co_flags & 8 != 0)
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
        return blank.replace(
            co_name=code.co_name,
            co_qualname=code.co_qualname,
            co_flags=code.co_flags & flags,
            co_argcount=code.co_argcount,
            co_posonlyargcount=code.co_posonlyargcount,
            co_kwonlyargcount=code.co_kwonlyargcount,
            co_varnames=parameters,
            co_nlocals=count(parameters),
        )

    def replace(
        kind: type, code_of: Callable[[Any], CodeType], name: str, shown: Callable[[Any], object]
    ) -> None:
        original = vars(kind)[name]

        def read(owner: object) -> object:
            value = original.__get__(owner)
            return shown(value) if starts(code_of(owner).co_filename, files) else value

        def write(owner: object, value: object) -> None:
            if starts(code_of(owner).co_filename, files):
                raise refusal(f"a test cannot change {name} here")
            original.__set__(owner, value)

        # A built-in type's attributes can be changed only in the dict behind its `__dict__`.
        gc.get_referents(vars(kind))[0][name] = property(read, write)

    def only_name(names: dict[str, object]) -> dict[str, object]:
        return {"__name__": names.get("__name__")}

    replace(FunctionType, code_of_function, "__code__", emptied)
    replace(FunctionType, code_of_function, "__globals__", only_name)
    replace(FunctionType, code_of_function, "__closure__", lambda _: None)
    replace(FunctionType, code_of_function, "__defaults__", lambda it: it and (...,) * count(it))
    replace(
        FunctionType,
        code_of_function,
        "__kwdefaults__",
        lambda it: it and {name: ... for name in it},  # noqa: C420
    )
    replace(FrameType, code_of_frame, "f_code", emptied)
    replace(FrameType, code_of_frame, "f_globals", only_name)
    replace(FrameType, code_of_frame, "f_locals", lambda _: {})
    replace(FrameType, code_of_frame, "f_lasti", lambda _: 0)
    replace(
        TracebackType, lambda it: code_of_frame(frame_of_traceback(it)), "tb_lasti", lambda _: 0
    )
    paused = {GeneratorType: "gi_code", CoroutineType: "cr_code", AsyncGeneratorType: "ag_code"}
    for kind, name in paused.items():
        replace(kind, vars(kind)[name].__get__, name, emptied)
    vars(sys)["_clear_internal_caches"]()
