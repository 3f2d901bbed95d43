"""The likely cause of a syntax error."""

import re
import unicodedata

# Characters that Unicode does not itself map to the ASCII that was meant.
_MEANT = dict(zip("“”‘’。、【】《》「」—–−×÷", '""\'\'.,[]<>""---*/', strict=True))
_MEANT |= {"≥": ">=", "≤": "<=", "≠": "!=", "·": "*", "²": "**2", "³": "**3"}

_BY_MESSAGE = {
    "missing-colon": r"expected ':'",
    "not-a-name": r"cannot assign to (?:expression|literal|function call)",
    "single-equals": r"Maybe you meant '=='",
    "unclosed-bracket": r"'(?P<bracket>.)' was never closed",
    "unmatched-bracket": r"(?:unmatched|closing parenthesis) '(?P<bracket>.)'",
    "unclosed-string": r"unterminated .*string literal",
    "print-brackets": r"Missing parentheses in call to 'print'",
    "missing-comma": r"Perhaps you forgot a comma",
    "missing-indent": r"expected an indented block",
    "extra-indent": r"unexpected indent",
    "uneven-indent": r"unindent does not match|inconsistent use of tabs",
    "outside-function": r"'(?P<word>return|yield)' outside function",
    "outside-loop": r"'(?P<word>break|continue)' (?:outside|not properly in) loop",
}
_BY_LINE = {
    "else-if": r"^\s*else\s+if\b",
    "else-condition": r"^\s*else\s+[^:\s#]",
    "logic-symbols": r"&&|\|\||(?<!\w)![\w(]",
}


def find(error: SyntaxError, line: str) -> tuple[str, dict[str, str]]:
    code = re.sub(r"""(["']).*?(?<!\\)\1|#.*""", "", line[:2000])
    # The rest of a line after an unclosed quote is text, where only a curly quote is a slip.
    code = re.sub(r"""["'].*""", lambda text: "".join(re.findall("[“”‘’]", text[0])), code)
    invalid = re.match(r"invalid character '(.)'", error.msg)
    for typed in invalid[1] if invalid else "" if _ends_a_long_string(line) else code:
        meant = _MEANT.get(typed) or unicodedata.normalize("NFKC", typed)
        if meant == typed or not meant.isascii() or meant.isalpha():
            continue
        if meant == " ":
            return "wide-space", {"typed": typed}
        return "wide-character", {"typed": typed, "meant": meant}
    if re.match(r"\s*(if|elif|while)\b", line) and "Maybe you meant '=='" in error.msg:
        return "single-equals", {}
    for patterns, text in ((_BY_LINE, code), (_BY_MESSAGE, error.msg)):
        for clue, pattern in patterns.items():
            if match := re.search(pattern, text):
                return clue, match.groupdict()
    return "syntax", {}


def _ends_a_long_string(line: str) -> bool:
    return (line.count('"""') + line.count("'''")) % 2 == 1
