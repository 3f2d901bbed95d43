"""The likely cause of a syntax error."""

import keyword
import re
import unicodedata

from .causes import NO_CAUSE, Cause, closest, first_match

# Characters that Unicode does not itself map to the ASCII that was meant.
_MEANT = dict(zip("“”‘’。、【】《》「」—–−×÷", '""\'\'.,[]<>""---*/', strict=True))
_MEANT |= {"≥": ">=", "≤": "<=", "≠": "!=", "·": "*", "²": "**2", "³": "**3"}
_FOREIGN_SYMBOLS = {"=>": ">=", "=<": "<=", "=!": "!=", "<>": "!=", "===": "==", "!==": "!="}
_FOREIGN_WORDS = {"elseif": "elif", "elsif": "elif", "function": "def", "catch": "except"}
_FOREIGN_WORDS |= {"foreach": "for", "throw": "raise"}
_STATEMENTS = "if elif else for while def class return import from try except with".split()
_KEYWORD = "|".join(word for word in keyword.kwlist if word not in ("else", "try", "finally"))
_OPENS_WITH_A_BRACE = r"^\s*(?:if|elif|else|for|while|def|class)\b[^:]*(?:\)|\w)(?<! in)\s*\{\s*$"

# Python is sure of these, whatever else is on the line.
_BY_PRECISE_MESSAGE = {
    "unclosed-bracket": r"'(?P<bracket>.)' was never closed",
    "unmatched-bracket": r"(?:unmatched|closing parenthesis) '(?P<bracket>.)'",
    "unclosed-string": r"unterminated .*string literal",
    "backslash": r"'unicodeescape' codec",
    "print-brackets": r"Missing parentheses in call to 'print'",
    "missing-indent": r"expected an indented block",
    "extra-indent": r"unexpected indent",
    "uneven-indent": r"unindent does not match",
    "tabs": r"inconsistent use of tabs",
    "outside-function": r"'(?P<word>return|yield)' outside function",
    "outside-loop": r"'(?P<word>break|continue)' (?:outside|not properly in) loop",
    "leading-zero": r"leading zeros in decimal",
}
_BY_LINE = {
    "prompt": r"^\s*>>>",
    "install-command": r"^\s*[!%]?(?:python3? -m )?(?:pip3?|conda) +install\b",
    "timing-command": r"^\s*%%?time(?:it)?\b",
    "terminal-command": r"^\s*(?:[!%]+[a-z]|(?:pip3?|python3?|conda) +[\w-])",
    "comment-sign": r"^\s*(?P<typed>//|/\*)",
    "else-if": r"^\s*else\s+if\b",
    "else-condition": r"^\s*else\b\s*[^:\s][^:]*:\s*$",
    "logic-symbols": r"&&|\|\||(?<![\w)=])![\w(]",
    "increment": r"\w(?P<sign>[+-])(?P=sign)\s*;?\s*$",
    "keyword-as-name": rf"^\s*(?P<typed>{_KEYWORD})\s*=(?!=)",
    "def-brackets": r"^\s*def\s+\w+\s*:",
    "declaration": r"^\s*(?P<typed>var|let|const|int|float|double|str|String)\s+\w+\s*=",
    "not-a-name": rf"^\s*(?:\d+[^\W\d]\w*|(?!(?:{_KEYWORD})\b)\w+(?: +\w+)+)\s*=(?!=)",
}
_BY_MESSAGE = {
    "missing-colon": r"expected ':'",
    "assigned-call": r"cannot assign to function call",
    "not-a-name": r"cannot assign to (?:expression|literal)",
    "single-equals": r"Maybe you meant '=='",
    "missing-comma": r"Perhaps you forgot a comma",
    "number-and-name": r"invalid decimal literal",
    # Any other message says more than this could.
    "syntax": r"^invalid syntax$",
}


def find(error: SyntaxError, line: str) -> Cause:
    code = re.sub(r"""(["']).*?(?<!\\)\1|#.*""", lambda text: "0" * bool(text[1]), line[:2000])
    # The rest of a line after an unclosed quote is text, where only a curly quote is a typo.
    code = re.sub(r"""["'].*""", lambda text: "".join(re.findall("[“”‘’]", text[0])), code)
    message = str(error.msg)
    return (
        _wrong_character(message, "" if _ends_a_long_string(line) else code)
        or first_match({"braces": _OPENS_WITH_A_BRACE}, code)
        or first_match(_BY_PRECISE_MESSAGE, message)
        or _misspelt(code)
        or first_match(_BY_LINE, code)
        or _by_statement(error, code)
        or first_match(_BY_MESSAGE, message)
        or NO_CAUSE
    )


def _wrong_character(message: str, code: str) -> Cause | None:
    invalid = re.match(r"invalid character '(.)'", message)
    for typed in invalid[1] if invalid else code:
        meant = _MEANT.get(typed) or unicodedata.normalize("NFKC", typed)
        if meant == typed or not meant.isascii() or meant.isalpha():
            continue
        if meant == " ":
            return "wide-space", {"typed": typed}
        return "wide-character", {"typed": typed, "meant": meant}
    return ("stray-character", {"typed": invalid[1]}) if invalid else None


def _misspelt(code: str) -> Cause | None:
    if re.match(r"\s*(?:if|elif|while|return|print|assert)\b", code):
        for typed in re.findall(r"[=!<>]{2,}", code):
            if typed in _FOREIGN_SYMBOLS:
                return "spelt-otherwise", {"typed": typed, "meant": _FOREIGN_SYMBOLS[typed]}
    # A word and then a value, or a line that ends in a colon, can only start with a keyword.
    first = re.match(r"\s*([A-Za-z]+)(?: +[\w-]|\b.*:\s*$)", code)
    if first and not keyword.iskeyword(typed := first[1]) and not re.match(r"[\w ]+=[^=]", code):
        swapped = (word for word in _STATEMENTS if sorted(word) == sorted(typed))
        meant = _FOREIGN_WORDS.get(typed) or next(swapped, None) or closest(typed, _STATEMENTS, 0.8)
        if meant:
            return "spelt-otherwise", {"typed": typed, "meant": meant}
    return None


def _by_statement(error: SyntaxError, code: str) -> Cause | None:
    word = next(iter(re.findall(r"^\s*(\w+)", code)), "")
    if "Maybe you meant '=='" in error.msg or 'perhaps you meant "=="' in error.msg:
        if re.search(r"\{[^}=()]*=(?!=)", code):
            return "dict-equals", {}
        if word in ("if", "elif", "while", "print"):
            return "single-equals", {}
    if word == "for" and re.fullmatch(r"[^:]* in [^:]*[)\]] +\w[^:]*", code):
        return "missing-colon", {}
    at_the_word = (error.offset or 0) - 1 == len(code) - len(code.lstrip())
    if word in ("else", "elif", "except", "finally") and at_the_word:
        opening = "if" if word.startswith("el") else "try"
        return "stray-branch", {"word": word, "opening": opening}
    return None


def _ends_a_long_string(line: str) -> bool:
    return (line.count('"""') + line.count("'''")) % 2 == 1
