"""Turns one formula's LaTeX into MathML."""

import itertools
import re

import math_core

from .macros import Macros

MAX_FORMULA_CHARACTERS = 2_000
MAX_BRACES = 50

# In per cent.
_SIZES = {
    "tiny": 50,
    "scriptsize": 70,
    "footnotesize": 80,
    "small": 90,
    "normalsize": 100,
    "large": 120,
    "Large": 144,
    "LARGE": 173,
    "huge": 207,
    "Huge": 249,
}
_SIZE = re.compile(
    rf"\\text[a-z]*\s*\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}}|\\({'|'.join(_SIZES)})(?![A-Za-z])|\\."
)
_SIZE_AS_COLOUR = re.compile(r'(?<=<mrow style=")color:#0102([0-9A-Fa-f]{2})')
_LACKING = re.compile(
    r"\\(begin|end)\{(split|eqnarray|flalign|alignat)(\*?)\}(?:(?<=at\}|t\*\})\{\d+\})?"
)
_NUMBERED = re.compile(r"\\begin\{(?:equation|align|gather|multline)\*?\}")


def written_out(typed: str, macros: Macros) -> str:
    """With no macro or comment left in it. Raises `ValueError`."""
    # To LaTeX, `%` starts a comment, and the rest of the line would be lost.
    latex = typed.strip()
    latex = re.sub(r"(?<=\d)%" if "\n" in latex else r"(?<!\\)%", r"\\%", latex)
    latex = macros.expand(latex)
    # The converter recurses, and past the end of its stack the whole process dies.
    if len(latex) > MAX_FORMULA_CHARACTERS:
        raise ValueError(f"it has more than {MAX_FORMULA_CHARACTERS:,} characters, the limit")
    depths = itertools.accumulate((each == "{") - (each == "}") for each in latex)
    if max(depths, default=0) > MAX_BRACES:
        raise ValueError(f"its braces are nested more than {MAX_BRACES} deep, the limit")
    return latex


class MathConverter:
    """Numbers its equations on from one formula to the next."""

    def __init__(self) -> None:
        self._core = math_core.LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)

    def convert(self, latex: str, *, display: bool) -> str:
        """Raises `ValueError`."""
        if "{eqnarray" in latex:
            latex = re.sub(r"&([^&\n]{1,12})&", r"&\1 ", latex)
        latex = _SIZE.sub(_size_as_colour, _LACKING.sub(_nearest_environment, latex))
        if re.search(r"\\(?:label|tag)\b", latex) and not _NUMBERED.search(latex):
            name = "equation*" if r"\tag" in latex else "equation"
            latex = rf"\begin{{{name}}}{latex}\end{{{name}}}"
        try:
            mathml = self._core.convert_with_global_state(latex, displaystyle=display)
        except math_core.LatexError as error:
            raise ValueError(re.sub(r"^\d+: ", "", str(error)).rstrip(".")) from None
        mathml = _SIZE_AS_COLOUR.sub(lambda size: f"font-size:{int(size[1], 16)}%", mathml)
        return f'<span class="formula" tabindex="0">{mathml}</span>' if display else mathml


def _nearest_environment(match: re.Match[str]) -> str:
    return rf"\{match[1]}{{{'aligned' if match[2] == 'split' else 'align' + match[3]}}}"


def _size_as_colour(match: re.Match[str]) -> str:
    """The converter has sizes only in text, but a colour lasts just as far as a size would."""
    return rf"\color[RGB]{{1,2,{_SIZES[match[1]]}}}" if match[1] else match[0]
