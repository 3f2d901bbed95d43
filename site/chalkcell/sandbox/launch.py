"""How Deno is started, so that the code in it can reach nothing outside."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from deno import find_deno_bin

from chalkcell.bundled import RUNTIME, STATIC
from chalkcell.file_systems import is_on_windows_share

_V8_FLAGS = (
    "--max-old-space-size=256",
    "--wasm-max-mem-pages=8192",
    "--disallow-code-generation-from-strings",
    # Most workers live for a tenth of a second: too short for collecting or optimising to pay.
    "--initial-old-space-size=128",
    "--wasm-tiering-budget=130000000",
    "--no-wasm-inlining",
)
_NO_LOADING = (
    "--no-prompt",
    "--no-config",
    "--no-lock",
    "--no-remote",
    "--no-npm",
    "--deny-import",
)


def deno_command(script: str) -> list[str]:
    flags = [*_NO_LOADING, f"--allow-read={str(_readable(RUNTIME)).replace(',', ',,')}"]
    return [find_deno_bin(), "run", "-q", *flags, f"--v8-flags={','.join(_V8_FLAGS)}", script]


def deno_environment() -> dict[str, str]:
    # With a folder here, `localStorage` and `caches` would write to it without any permission.
    environment = {
        "DENO_DIR": str(STATIC / "manifest.json"),
        "DENO_NO_UPDATE_CHECK": "1",
        "NO_COLOR": "1",
    }
    return environment | {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}


def launch() -> subprocess.Popen[bytes]:
    script, runtime = _readable(STATIC / "sandbox.js"), _readable(RUNTIME)
    return subprocess.Popen(
        [*deno_command(str(script)), str(runtime)],
        env=deno_environment(),
        cwd=runtime.anchor,  # The name of the user's folder is none of its business.
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # Ctrl+C must reach only the host, or it would look like a crash of the running code.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


@functools.cache
def _readable(path: Path) -> Path:
    """Deno reads from a Windows network drive only with every permission, so it gets a copy."""
    if not is_on_windows_share(path):
        return path
    folder = tempfile.mkdtemp(prefix="chalkcell-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    copy = Path(os.path.realpath(folder), path.name)
    (shutil.copytree if path.is_dir() else shutil.copyfile)(path, copy)
    return copy
