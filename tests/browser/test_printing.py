"""A printed lesson holds all of the page."""

import re
import unicodedata

import pypdfium2
import pytest
from playwright.sync_api import expect

from support.browsing import cell
from support.courses import DOUBLE, build, make_course

LONG_CELL = "\n".join(f"depth{n} = {n}  # {'deep ' * (n % 5 * 10)}" for n in range(260))
WIDE_LINE = " + ".join(f"sounding{n}" for n in range(30))
COLUMNS = [f"Measurement{letter}station" for letter in "ABCDEFGHI"]
LESSON = f"""\
# Tides

<details><summary>Why twice a day?</summary>

The far side bulges too.

<details><summary>And further?</summary>Friction slows the Earth.</details>

</details>

| {" | ".join(COLUMNS)} |
|{"---|" * 9}
| {" | ".join(f"`reading{n}`" for n in range(9))} |

$${" + ".join(str(7000 + n) for n in range(22))}$$

```python run
for n in range(60):
    print(f"wave{{n}}")
```

```python run
{LONG_CELL}
# {WIDE_LINE}
```

[Try it](double.yaml)

```text
{WIDE_LINE.replace("sounding", "listed")}
```

## The last part

{" ".join(f"closing{n}" for n in range(300))}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("tides")
    example = f"double(len('{WIDE_LINE.replace('sounding', 'example')}'))"
    exercise = DOUBLE.replace("double(2)", example)
    course = make_course(folder / "course", LESSON, "pyodide: [site]", double=exercise)
    return host(build(course, folder / "site").folder)


def words(text):
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text).lower())


def missing_on_paper(page, text, paper):
    """Only what lies within the sheets counts, and a word may be broken across lines."""
    with pypdfium2.PdfDocument(page.pdf(format=paper)) as document:
        printed = "".join(sheet.get_textpage().get_text_bounded() for sheet in document)
    whole = "".join(words(printed))
    return [word for word in words(text) if word not in whole]


def text_of(page):
    """With what is folded, and without the controls."""
    return page.locator("article").evaluate("""(article) => {
      const copy = article.cloneNode(true);
      copy.querySelectorAll("nav, .contents, .controls, [hidden]").forEach((each) => each.remove());
      const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT), found = [];
      while (texts.nextNode()) found.push(texts.currentNode.data);
      return found.join(" ");
    }""")


@pytest.mark.exhaustive
def test_a_printed_lesson_has_all_the_text_of_its_page(visitor, site):
    plain = visitor(java_script_enabled=False)  # An editor holds only the lines that are in view.
    plain.goto(site.url())
    text = text_of(plain)
    assert {"friction", "reading8", "depth259", "7021", "closing299"} <= set(words(text))

    page = visitor()
    page.goto(site.url())
    text += " " + cell(page).run()
    cell(page).editor.press("ControlOrMeta+End")
    page.keyboard.insert_text("\ntyped_by_the_learner = 1")
    expect(page.locator(".cm-editor")).to_have_count(3)
    for paper in ("A4", "Letter"):
        assert missing_on_paper(page, f"{text} typed_by_the_learner", paper) == []
    expect(page.get_by_text("The far side bulges too.")).to_be_hidden()
