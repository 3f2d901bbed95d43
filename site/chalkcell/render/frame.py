"""What every page shares: its templates, scripts, styles and security policy."""

import base64
import hashlib
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from chalkcell_grader.show import show
from chalkcell_grader.words import Words

from ..bundled import STATIC, bundle
from ..catalogue import catalogue, language_name
from ..course.course_spec import CourseSpec
from ..course.markdown import highlight
from ..packages import Packages
from .files import Part
from .runtime import Runtime

TEMPLATES = Path(__file__).parent.parent / "templates"

# A module script cannot run from `file://`, nor before the first paint.
_EARLY_SCRIPT = (
    'document.documentElement.className=location.protocol=="file:"?"from-disk":"scripted"'
)
_STAMP = "stamp-to-come"


class Frame:
    def __init__(self, spec: CourseSpec, packages: Packages, *, offline: bool) -> None:
        self.spec = spec
        self.offline = offline
        self.part = Part()
        runtime = Runtime(spec.pyodide, packages)
        self._runtimes = {
            language: runtime.for_page(catalogue(language, "feedback"))
            for language in spec.languages
        }
        self.part.files |= runtime.files
        self.part.files |= {f"assets/{path.name}": path for path in (STATIC / "client").iterdir()}
        self.part.files["assets/NOTICES.txt"] = STATIC / "NOTICES.txt"
        self.icon = self.part.add("assets/icon", ".svg", (TEMPLATES / "icon.svg").read_bytes())
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.filters |= {"highlight": highlight, "show": show, "number": _number}
        self._templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": ",:"}
        self._templates.globals |= {
            "policy": _policy(runtime.connect_sources()),
            "early_script": Markup(_EARLY_SCRIPT),
            "icon": self.icon,
            "style": f"assets/{bundle().style}",
            "scripts": [f"assets/{name}" for name in bundle().scripts],
            "solutions": spec.solutions,
        }

    def add_page(
        self,
        part: Part,
        template: str,
        language: str,
        path: str,
        data: dict[str, Any],
        *,
        at_root: bool = False,
        reading: Sequence[str] = (),
        running: Sequence[str] = (),
        **values: object,
    ) -> str:
        """Render the page at `path` within its language's folder, and return its HTML.

        `data` is for its script. `reading` and `running` are the files that it needs for each.
        """
        site_path = path if at_root else f"{language}/{path}"
        root = "../" * site_path.count("/") or "./"
        others = [code for code in self.spec.languages if code != language]
        shared = {
            "course": self.spec.id,
            "root": root,
            "messages": catalogue(language, "client"),
            "runtime": self._runtimes[language],
            "offline": self.offline,
        }
        html = self._templates.get_template(template).render(
            _=Words(catalogue(language, "site")).label,
            language=language,
            other_languages=[(code, language_name(code)) for code in others],
            course_title=self.spec.title.plain(language),
            root=root,
            path=path,
            stamp=_STAMP,
            data={**shared, **data},
            **values,
        )
        # Tells the service worker which deployment a page is from, even if a host adds to it.
        stamp = hashlib.sha256(html.encode()).hexdigest()[:16]
        part.files[site_path] = html.replace(_STAMP, stamp, 1).encode()
        part.pages[site_path] = {"stamp": stamp, "reading": [*reading], "running": [*running]}
        return html


def _policy(connect: list[str]) -> str:
    early = base64.b64encode(hashlib.sha256(_EARLY_SCRIPT.encode()).digest()).decode()
    rules = {
        "default-src": ["'self'"],
        # A worker imports Pyodide from the bytes that the page has checked.
        "script-src": ["'self'", "blob:", "'wasm-unsafe-eval'", f"'sha256-{early}'"],
        "worker-src": ["'self'", "data:", "blob:"],
        "connect-src": ["'self'", "blob:", *connect],
        "style-src": ["'self'", "'unsafe-inline'"],  # CodeMirror and MathML need it.
        "img-src": ["'self'", "data:", "https:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
    }
    return "; ".join(" ".join([name, *sources]) for name, sources in rules.items())


def _number(value: float, within: float | None) -> str:
    """With one digit more than the question asks for."""
    if within:
        value = round(value, max(1 - math.floor(math.log10(within)), 0))
    return f"{value:.15g}"
