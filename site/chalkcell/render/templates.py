"""The built-in templates, and a course's own in their place."""

import functools
import traceback
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any

import jinja2
import jinja2.sandbox

from chalkcell.course.markdown.dialect import highlight
from chalkcell.course.theme import Template
from chalkcell.items.kinds import TEMPLATE_FOLDERS
from chalkcell.items.quiz.options import option_html
from chalkcell.problems import Problem, Refused
from chalkcell_grader.value_text import preview, show

BUILT_IN = Path(__file__).parent.parent / "templates"
_CALLABLE_FROM = {"builtins", "jinja2", "markupsafe", "chalkcell", "chalkcell_grader"}


class _Confined(jinja2.sandbox.SandboxedEnvironment):
    """Building a stranger's course must not let its templates read files or run Python."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not isinstance(value, PurePath) and super().is_safe_attribute(obj, attr, value)

    def is_safe_callable(self, obj: Any) -> bool:
        # Models inherit methods such as `parse_file`.
        module = getattr(obj, "__module__", None) or "builtins"
        return module.partition(".")[0] in _CALLABLE_FROM and super().is_safe_callable(obj)


class Templates:
    def __init__(self, own: Mapping[str, Template], shared: Mapping[str, object]) -> None:
        self._own = own
        built_in = jinja2.FileSystemLoader([BUILT_IN, *TEMPLATE_FOLDERS])
        originals = jinja2.PrefixLoader({"chalkcell": built_in})
        self._jinja = (_Confined if own else jinja2.Environment)(
            loader=jinja2.ChoiceLoader([jinja2.FunctionLoader(self._load), built_in, originals]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        # An exercise's code is shown in each language, in its lesson and alone.
        highlighted = functools.lru_cache(maxsize=256)(highlight)
        self._jinja.filters |= {
            "highlight": highlighted,
            "show": show,
            "preview": preview,
            "option": option_html,
        }
        self._jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": ",:"}
        self._jinja.globals |= shared

    def render(self, name: str, /, **values: object) -> str:
        try:
            return self._jinja.get_template(name).render(values)
        except Exception as error:
            if not self._own:
                raise
            raise Refused(self._problem(error)) from None

    def _load(self, name: str) -> tuple[str, str, None] | None:
        own = self._own.get(name)
        return (own.source, str(own.path), None) if own else None

    def _problem(self, error: Exception) -> Problem:
        """Jinja writes the templates' own files and lines into a traceback."""
        paths = {str(template.path): template.path for template in self._own.values()}
        places = [
            (paths[frame.f_code.co_filename], line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in paths
        ]
        # With none of its lines under way, a template has left out what another one needs.
        named = [own.path for name, own in self._own.items() if repr(name) in str(error)]
        path, line = places[-1] if places else (min(named or paths.values()), 1)
        if isinstance(error, RecursionError):
            name = next(name for name, own in self._own.items() if own.path == path)
            cause = f'it uses itself; to build on the original, name it "chalkcell/{name}"'
        elif isinstance(error, jinja2.TemplateNotFound):
            cause = f"there is no template `{error.name}`"
        else:
            cause = str(error)
        return Problem(path, line, f"this template fails: {cause}")
