"""Leaves a package's own tests out of its wheel. They are a third of NumPy's download."""

import io
import re
import zipfile
from dataclasses import replace

from chalkcell.cache import digest
from chalkcell.packages.wheel_set import Wheel

from .made_files import Facts, MadeFile, NotMade

# Other modules in such a folder stay, since a package may import them as it starts.
_TEST = re.compile(r"/tests/((.*/)?test_[^/]*\.py$|data/)")


def without_tests(wheel: Wheel) -> Wheel:
    """Only for a compiled wheel that the site serves. Pyodide does the same to its own builds."""
    if wheel.url or wheel.file.name.endswith("-any.whl"):
        return wheel
    file = MadeFile(wheel.file.name, digest(_TEST.pattern, wheel.file.sha256))

    def make() -> Facts:
        buffer = io.BytesIO()
        with zipfile.ZipFile(wheel.file.path) as whole, zipfile.ZipFile(buffer, "w") as rest:
            for member in whole.infolist():
                if not _TEST.search(member.filename):
                    rest.writestr(member, whole.read(member), zipfile.ZIP_DEFLATED, 9)
        file.write(buffer.getvalue())
        return {}

    try:
        return replace(wheel, file=file.obtain(make)[0])
    except NotMade:
        return wheel
