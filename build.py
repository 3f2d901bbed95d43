"""Builds the bundled course into `_site/`, after setting up whatever that needs."""

import argparse
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(status)


def install_system_packages(*names: str) -> None:
    if not shutil.which("apt-get"):
        sys.exit(f"Please install {' and '.join(names)}, then run this again.")
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    print(f"Installing {' '.join(names)} with apt-get", flush=True)
    run(*apt, "update", "-qq")
    run(*apt, "install", "-qq", "--yes", "--no-install-recommends", *names)


def set_up(*options: str) -> None:
    """Install Chalkcell in `.venv`. uv does that again only when a source has changed."""
    if not shutil.which("uv", path=PROGRAMS):
        if not importlib.util.find_spec("ensurepip"):  # Debian ships it apart from Python.
            install_system_packages("python3-venv")
            importlib.invalidate_caches()
        print("Setting up .venv; this takes a minute, once", flush=True)
        venv.create(ENVIRONMENT, with_pip=True)
        run(PROGRAMS / "python", "-m", "pip", "install", "--quiet", "-c", "constraints.txt", "uv")
    target = ["--python", str(ENVIRONMENT), "--constraints", "constraints.txt"]
    run(PROGRAMS / "uv", "pip", "install", "--quiet", *target, "--editable", ".", *options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve it on this computer")
    parser.add_argument("--port", help="the port to serve on")
    arguments = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036  This script meets whatever Python is there.
        sys.exit("Chalkcell needs Python 3.11 or later.")
    set_up()
    run(PROGRAMS / "chalkcell", "build", "exercises", "--out", "_site")
    if arguments.serve:
        port = ["--port", arguments.port] if arguments.port else []
        run(PROGRAMS / "chalkcell", "serve", "exercises", *port)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
