"""What the build asks of Python in order to make packages start quickly."""

import base64
import importlib.util
import io
import marshal
import re
import sys
import warnings
import zipfile
from typing import Any

from .imports import PACKAGE_FOLDER

_ADDRESS = re.compile(r"0x[0-9a-fA-F]+")


def bytecode(code: str) -> dict[str, str]:
    """An archive, in base64, of the bytecode of the wheel that is named by `code`."""
    warnings.simplefilter("ignore")
    buffer = io.BytesIO()
    with zipfile.ZipFile(code) as wheel, zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(wheel.namelist()):
            if not name.endswith(".py") or "/tests/" in name:
                continue
            source = wheel.read(name)
            try:
                compiled = compile(source, f"{PACKAGE_FOLDER}/{name}", "exec", dont_inherit=True)
            except (SyntaxError, ValueError, RecursionError):
                continue  # It fails in its turn, if it is ever imported.
            header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            member = zipfile.ZipInfo(importlib.util.cache_from_source(name))
            archive.writestr(member, header + marshal.dumps(compiled), zipfile.ZIP_DEFLATED)
    return {"bytes": base64.b64encode(buffer.getvalue()).decode()}


def imported_state(code: str) -> dict[str, Any]:
    """What each name holds in the packages' modules, once `code` has imported some of them."""
    warnings.simplefilter("ignore")
    modules = {
        name: dict(vars(module))
        for name, module in list(sys.modules.items())
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(PACKAGE_FOLDER)
    }
    state = {
        f"{module}.{name}": _summary(value)
        for module, names in modules.items()
        for name, value in names.items()
        if name not in ("__builtins__", "__warningregistry__")
    }
    return {"modules": sorted(modules), "state": state}


def _summary(value: object) -> str:
    """`repr` also runs the compiled code of the value's type, through the addresses in memory."""
    if type(value) in (dict, set, frozenset):  # Their order may follow addresses.
        return f"{type(value).__name__} of {len(value)}"  # type: ignore[arg-type]
    try:
        return "".join(sorted(_ADDRESS.sub("", repr(value))[:10_000]))
    except Exception as error:
        return type(error).__name__
