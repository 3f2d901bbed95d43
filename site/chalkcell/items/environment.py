"""All that a result of the author's code depends on, beyond that code."""

import functools
from collections.abc import Sequence
from importlib.metadata import version

from chalkcell.bundled import bundle
from chalkcell.cache import digest
from chalkcell.course.attachments import Attachment
from chalkcell.sandbox.pool import Sandbox

BUILD_SEED = "build"


def environment(files: Sequence[Attachment], sandbox: Sandbox) -> str:
    wheels = [wheel.file.sha256 for wheel in sandbox.packages.wheels]
    return digest(_tool(), wheels, [(file.name, file.sha256) for file in files])


@functools.cache
def _tool() -> str:
    return digest(version("chalkcell"), [file.sha256 for file in bundle().runtime.values()])
