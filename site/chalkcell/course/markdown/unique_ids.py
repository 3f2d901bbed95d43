"""Keeps the ids of footnotes and equations unique in a page that shows many texts, some twice."""

import re
import zlib
from collections import Counter

_TEXT_WITH_IDS = re.compile(r"<!--ids (:\w+)-->(.*?)<!--/ids-->", re.DOTALL)


def id_suffix(source: str) -> str:
    """For the ids in a text that is not a lesson's own."""
    return f":{zlib.crc32(source.rstrip().encode(errors='replace')):08x}"


def marked_if_it_has_ids(html: str, suffix: str) -> str:
    return f"<!--ids {suffix}-->{html}<!--/ids-->" if f'{suffix}"' in html else html


def with_unique_ids(page: str) -> str:
    shown: Counter[str] = Counter()

    def numbered(match: re.Match[str]) -> str:
        suffix, html = match.groups()
        shown[suffix] += 1
        return html.replace(f'{suffix}"', f'{suffix}-{shown[suffix]}"')

    return _TEXT_WITH_IDS.sub(numbered, page)
