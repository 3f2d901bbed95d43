"""Brings the `.po` files up to date with the interface text in the code.

Run it after changing any such text, then fill in the empty translations. Name domains to update
only those.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "site/chalkcell/locale"
SOURCES = {
    "client": ["site/client/page/**/*.ts"],
    "site": [
        "site/chalkcell/templates/*.html",
        "site/chalkcell/items/**/*.html",
        "site/chalkcell/course/markdown/*.py",
        "site/chalkcell/importing/**/*.py",
    ],
    "feedback": ["grader/**/*.py", "site/kernel/**/*.py"],
    "grades": [
        "site/chalkcell/gradebook/**/*.py",
        "site/chalkcell/gradebook/**/*.html",
        "site/chalkcell/items/*/*_report.html",
        "site/chalkcell/decoding.py",
        "site/chalkcell/marking_pages/*.py",
        "site/chalkcell/marking_pages/*.html",
        "site/client/marking/*.ts",
    ],
}
_KEYWORDS = dict.fromkeys(("say", "label", "message", "_"))
# Babel's JavaScript reader loses its way in TypeScript's generics and regular expressions.
_CALL = re.compile(r"""\b(?:say|_)\(\s*(?:"([^"\n]+)"|'([^'\n]+)')""")


def messages(domain: str) -> Iterator[str]:
    for path in sorted(path for pattern in SOURCES[domain] for path in ROOT.glob(pattern)):
        if path.match("*_report.html") and domain != "grades":
            continue
        if path.suffix == ".py":
            yield from (str(found[1]) for found in extract_from_file("python", path, _KEYWORDS))
        else:
            yield from (one or other for one, other in _CALL.findall(path.read_text("utf-8")))


def update(path: Path, domain: str) -> None:
    known = {}
    if path.exists():
        with path.open("rb") as file:
            known = {message.id: message.string for message in read_po(file)}
    catalogue = Catalog(charset="utf-8")
    for text in messages(domain):
        catalogue.add(text, known.get(text, "")).flags.clear()
    with path.open("wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n')
        write_po(file, catalogue, width=None, omit_header=True)  # type: ignore[arg-type]


if __name__ == "__main__":
    for folder in LOCALES.iterdir():
        for name in sys.argv[1:] or SOURCES:
            update(folder / f"{name}.po", name)
