"""What an exercise asks of a table beside its values: by its keys, or else in its prompt.

The prompt only says whether something counts. What is right in it is still the solution's result.
"""

import re
from dataclasses import dataclass

from chalkcell.items.exercise.exercise_spec import ExerciseSpec


def _phrases(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_SENTENCE_END = re.compile(r"[.;!?](?:\s|$)|[。；！？]|\n\s*\n|\n\s*[-*] ")
_DESCRIBES_INPUT = _phrases(
    r"\b(takes|given|gets|receives)\b.*?(?=\b(return|draw|plot|give)s?\b|$)",
    r"(?<!result )\b(is|are|comes?|been|already|not) (sorted|ordered)\b[^,]*",
    r"已经?按?[^，]*?(排序|排列|排好)",
)
_WAIVES = _phrases(
    r"\bany (order|index)|\bno particular|\bneed not|\bno need|n[o']t (need|have to|matter|count)",
    r"\b(ignor(e|ed)|optional|if you (like|wish|want))\b",
    r"任意|不限|无所谓|不要求|不必|无需|不用|不重要",
)
_ORDER = _phrases(r"\b(order|sort)", r"顺序|排序")
_TIES = _phrases(r"\b(tie[sd]?|equal|same)\b", r"并列|相同|相等")
_COLUMNS = _phrases(r"\bcolumns\b", r"[各的些两三四五]列|列的?顺序")
_ASKS_FOR_COLUMN_ORDER = _phrases(
    r"(?<!by )(?<!by the )\bcolumns\b((?!\b(rows?|sort\w*)\b).)*\bin (th\w+( \w+)?) order\b",
    r"\border of the columns\b|\b(reorder|rearrange) the columns\b|\bcolumn order\b",
    r"(`|\bas|\bbe|\bbecomes?) the (first|last) column\b",
    r"列的?顺序|[各的些两三四五]列依次",
)
_ASKS_FOR_ROW_ORDER = _phrases(
    r"\b(sorted|ordered by|sort (?!of\b)|order (them|it|the \w+) by)",
    r"\b(in|de)creasing order|\b(a|de)scending|\balphabetical|\bchronological|\bin order of\b",
    r"\b(\w+est|(most|least) \w+)( \w+)? (first|last|at the top|on top|on the left)\b",
    r"\bfrom (the )?(\w+est|most|least|high|low|A)\b.{0,20}"
    r"\bto (the )?(\w+est|most|least|high|low|Z)\b",
    r"排序|升序|降序|从[大小高低多少早晚]到|由[大小高低多少早晚]到|按[^，]*排列",
)
_SPEAKS_OF_INDEX = _phrases(
    r"\b(reset|keep|kept|preserv|retain)\w* (\w+ ){0,2}(index|row labels)\b|\brenumber",
    r"\b(original|fresh|new|same) index\b|\b(index\w*|numbered) (\w+ ){0,3}(from|at) (0|zero)\b",
    r"(重置|重设|保留|保持)[^，]{0,6}索引|索引[^，]{0,4}(重置|不变|从 ?0)|重新编号",
)
_CONVERTS = _phrases(r"\b(convert|cast|turn|chang)\w*|\bd?type\b", r"转换|转为|转成|类型")
_TYPE_NAMES = {
    "int": _phrases(r"\b(integers?|ints?|int\d+)\b", r"整数|整型"),
    "category": _phrases(r"\bcategorical|`category`|\bcategory d?type", r"分类类型|类别类型"),
}
_SORTS = re.compile(r"sort_values|sort_index|nlargest|nsmallest")


@dataclass(frozen=True)
class TableDemands:
    """Where one is None, the solution decides."""

    row_order: bool | None
    index: bool | None
    column_order: bool | None
    dtypes: tuple[str, ...]  # A column that has one of these in the solution must have it.


def table_demands(spec: ExerciseSpec) -> TableDemands:
    sentences = [
        _DESCRIBES_INPUT.sub("", " ".join(each.split()))
        for each in _SENTENCE_END.split(spec.prompt.original)
    ]
    asking = [each for each in sentences if not _WAIVES.search(each)]
    converting = " ".join(filter(_CONVERTS.search, asking))
    return TableDemands(
        _row_order(sentences, spec.solution) if spec.row_order is None else spec.row_order,
        _is_asked(_SPEAKS_OF_INDEX, asking) if spec.index is None else spec.index,
        _is_asked(_ASKS_FOR_COLUMN_ORDER, asking)
        if spec.column_order is None
        else spec.column_order,
        tuple(name for name, words in _TYPE_NAMES.items() if words.search(converting)),
    )


def _is_asked(phrases: re.Pattern[str], sentences: list[str]) -> bool | None:
    return any(map(phrases.search, sentences)) or None


def _row_order(sentences: list[str], solution: str) -> bool | None:
    waivers = [
        each
        for each in sentences
        if _WAIVES.search(each) and _ORDER.search(each)
        if not _TIES.search(each) and not _COLUMNS.search(each)
    ]
    if any(_ASKS_FOR_ROW_ORDER.search(each) for each in sentences if each not in waivers):
        # If the solution sorts, that is what the prompt means, and it may be only a step.
        return None if _SORTS.search(solution) else True
    return False if waivers else None
