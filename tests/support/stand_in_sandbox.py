"""Compiles an exercise with the real compiler, whose sandbox is replaced by this process."""

import contextlib
import functools
import importlib
import json
import os
import tempfile
from pathlib import Path
from unittest import mock

from chalkcell.building import compile_course
from chalkcell.course.course_folder import read_course
from chalkcell.packages import Packages
from chalkcell.problems import Refused
from support.courses import make_course
from support.in_process import attempt


class StandInSandbox:
    """It is its own session. Code runs in the working folder, and is given no data files."""

    packages = Packages()
    map = staticmethod(map)

    def session(self):
        return contextlib.nullcontext(self)

    def attempt(self, answer, calls):
        return attempt(answer.code, calls, answer.rules, answer.form, os.getcwd())

    def call(self, name, request, _files=(), _seconds=None):
        module, _, function = name.partition(".")
        work = getattr(importlib.import_module(f"chalkcell_kernel.{module}"), function)
        return _as_sent(work(**_as_sent(request)))


def _as_sent(data):
    return json.loads(json.dumps(data))


@functools.cache
def compile_text(exercise):
    """JSON in and out: the `key` and `rules` that a page would get, or else the `problems`."""
    with tempfile.TemporaryDirectory() as name, contextlib.chdir(name):
        course = make_course(Path(name, "course"), task=exercise)
        os.mkdir("work")
        # In the shared cache, these results would pass for those of the real sandbox.
        with mock.patch.dict(os.environ, CHALKCELL_CACHE=name), contextlib.chdir("work"):
            sandbox = StandInSandbox()
            try:
                compiled = compile_course(read_course(course), sandbox)["task"]
            except Refused as refusal:
                return json.dumps({"problems": [*map(str, refusal.problems)]})
    rules = compiled.runner(sandbox).as_learner("", compiled.key).rules
    return json.dumps({"key": compiled.key_text, "rules": vars(rules)})
