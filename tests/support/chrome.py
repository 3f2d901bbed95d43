"""Finds the browser for the tests. `tests/run` imports this, so it needs no package."""

import os
import shutil

_ON_PATH = ("chromium", "chromium-browser", "google-chrome")
_ON_MACOS = [
    f"{folder}/{name}.app/Contents/MacOS/{name}"
    for folder in ("/Applications", "~/Applications")
    for name in ("Chromium", "Google Chrome")
]
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")


def find_chrome():
    on_windows = (
        os.path.join(os.environ[variable], "Google", "Chrome", "Application", "chrome.exe")
        for variable in _WINDOWS_FOLDERS
        if variable in os.environ
    )
    places = [*_ON_PATH, *map(os.path.expanduser, _ON_MACOS), *on_windows]
    found = filter(None, map(shutil.which, places))
    return os.environ.get("CHALKCELL_CHROMIUM") or next(found, None)
