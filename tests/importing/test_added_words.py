"""The words that an import adds are in the course's language."""

import json
import re
from types import SimpleNamespace

from chalkcell.importing.destination import Destination
from chalkcell.importing.notes import Notes
from chalkcell.importing.unit_tests.prompt_text import prompt_from_code
from support.courses import write
from support.markdown_sources import PICTURE, import_files
from support.notebooks import code, markdown, question

PAGE = """# 潮汐

{numref}`f`

```{figure} w.svg
:name: f
波形
```

```{exercise} 算一算
:label: e
算。
```

```{solution} e
五。
```

::: keypoints
- 涨潮
:::

!!! info
    落潮
"""


def test_a_test_files_prompt_is_in_the_courses_language(tmp_path):
    def prompt(*docstrings):
        linked = SimpleNamespace(path=tmp_path, docstrings={"a": docstrings}, test_docstring=None)
        with Destination(tmp_path) as destination:
            return prompt_from_code(linked, Notes(), destination.words)

    write(tmp_path, {"course.yaml": "id: a\ntitle: A\nlanguages: [zh]\n"})
    assert prompt() == "请补全代码，使它的结果与示例一致。"
    assert prompt(("", "减半。\n\nReturns:\n    一半。")) == "减半。\n\n- 返回： 一半。"


def test_a_chinese_course_gets_no_english(tmp_path):
    write(tmp_path / "course", {"course.yaml": "id: a\ntitle: A\nlanguages: [zh]\n"})
    cells = [
        *question("name: q1\nmanual: true", "为什么？", markdown("因为。")),
        *question("name: q2\nmanual: true", "**问题二：**写代码。", code("x = 1")),
    ]
    files = {"a.md": PAGE, "w.svg": PICTURE, "b.ipynb": json.dumps({"cells": cells})}
    imported = import_files(tmp_path, files, ".")
    titles = re.findall(r"(?m)^::: \w+ (.*)", imported.file("a"))
    assert titles == ["图 1：波形", "练习 1：算一算", "参考解答（练习 1）", "要点", "信息"]
    assert "[图 1](" in imported.file("a")
    assert "title: 第 1 题" in imported.file("b", "q1.yaml")
    assert "text: 回答正确且完整" in imported.file("b", "q1.yaml")
    assert "title: 问题二\n" in imported.file("b", "q2.yaml")
    assert "写代码。\n\n```python run unfinished\n...  # 在这里写代码" in imported.file("b")
    assert imported.problems() == []
