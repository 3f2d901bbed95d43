import os
import re
import shutil
from html.parser import HTMLParser
from urllib.parse import quote, unquote, urljoin, urlsplit

import pytest

from support.courses import DOUBLE, build, chalkcell, make_course, refusal, write

FIRST = """
# Getting `started`

## Sums

The area is $\\pi r^2$. ![A map](<map #1 100%.svg>) is missing, but ![this](地图%20%231.svg) is not.
See [the end](../10-100%25%20C%23/lesson.md#last-words), [a task](../2%20第二课/加倍%20%231.yaml)
and [the course](..).

```python
def listed(): pass
```

### Smaller sums
"""
COURSE = {
    "course.yaml": """
        id: test
        title: {en: Odd names, zh: 怪名字}
        description: "![A map](shared/a.svg) Start with [the first](<1 first steps/lesson.md>)."
        languages: [en, zh]
        """,
    "shared/a.svg": "<svg/>",
    "1 first steps/lesson.md": FIRST,
    "1 first steps/lesson.zh.md": "# 起步\n",
    "1 first steps/地图 #1.svg": "<svg></svg>",
    "2 第二课/lesson.md": "# Second\n",
    "2 第二课/加倍 #1.yaml": DOUBLE,
    "2 第二课/index.yaml": DOUBLE,
    "10-100% C#/lesson.md": "# Tenth\n## Last words\n",
    "glossary/lesson.md": "# Glossary\n",
}
SECRETS = """
title: Triple
prompt: Write `triple(n)`.
solution: |
  def triple(n):
      return n * 3  # SOLUTION_MARK
examples: [triple(1)]
hidden: [triple(87651)]
withheld:
  - call: triple(98762)
    about: WITHHELD_MARK ![A chart](withheld.svg)
generate: |
  def case(rng):
      return f"triple({rng.randint(1, 9)})"  # GENERATE_MARK
mistakes:
  adds:
    says: That adds.
    code: |
      def triple(n): return n + 3  # MISTAKE_MARK
"""
EXAM = """
title: Exam
feedback: none
questions:
  one: {{ask: Which, choices: {{a: {{text: A, why: {why}}}, b: B}}, answer: {choice}}}
  several: {{ask: Which, choices: {{a: A, b: B, c: C}}, answer: {choices}}}
  number: {{ask: How many, number: {number}, within: {within}, why: "![Why]({why}.svg)"}}
  text: {{ask: Name it, accept: [{why}]}}
  steps: {{ask: Sort, order: {{1: "{order[0]}", 2: "{order[1]}", 3: "{order[2]}"}}}}
  varied:
    ask: Work on <<n>>
    vary: "def values(rng): return dict(n=rng.randint(1, 9))"
    number: n * {number}
"""


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append(dict(attributes))

    def values(self, *names):
        return [tag[name] for tag in self.found for name in names if name in tag]


def contents(site):
    return {name: (site.folder / name).read_bytes() for name in site.names()}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return write(tmp_path_factory.mktemp("a course #1"), COURSE)


@pytest.fixture(scope="module")
def site(course, tmp_path_factory):
    return build(course, tmp_path_factory.mktemp("out"))


def test_every_link_is_relative_and_leads_to_a_file_and_its_anchor(site):
    root, reached = "http://host.test/any/path/", set()
    for name in filter(lambda name: name.endswith(".html"), site.names()):
        tags = Tags(site.page(name))
        links = [urljoin(root + quote(name), link) for link in tags.values("href", "src")]
        for link in [*links, *(root + path for path in tags.values("data-checks"))]:
            assert link.startswith(root), (name, link)
            url = urlsplit(link.removeprefix(root))
            reached.add(target := unquote(url.path))
            assert (site.folder / target).is_file(), (name, link)
            if url.fragment:
                assert unquote(url.fragment) in Tags(site.page(target)).values("id"), (name, link)
    assert {"zh/100% C#/index.html", "en/第二课/index.html"} <= reached
    pictures = {name.split("/")[-1] for name in reached if name.startswith("files/")}
    assert pictures == {"a.svg", "地图 #1.svg"}


def test_the_home_page_lists_lessons_in_natural_order_and_reference_after_them(site):
    for name in ("index.html", "en/index.html"):
        assert re.search(
            r"(?s)Getting started.*Second.*Tenth.*>Reference<.*Glossary", site.page(name)
        )
    assert "起步" in site.page("zh/index.html")


def test_a_lesson_leads_to_its_neighbours_and_to_itself_in_the_other_language(site):
    tags = Tags(site.page("en/第二课/index.html")).found
    links = {tag.get("rel") or tag.get("hreflang"): unquote(tag.get("href", "")) for tag in tags}
    assert links["prev"] == "../first steps/index.html"
    assert links["next"] == "../100% C#/index.html"
    assert links["zh"] == "../../zh/第二课/index.html"
    assert "prev" not in Tags(site.page("en/first steps/index.html")).values("rel")


def test_a_lesson_has_contents_math_and_highlighted_listings(site):
    page = site.page("en/first steps/index.html")
    assert {"#sums", "#smaller-sums"} <= set(Tags(page).values("href"))
    assert re.search(r"<math.*<msup>", page)
    assert '<span class="k">def</span>' in page


def test_an_exercise_named_index_does_not_replace_its_lesson(site):
    assert "<h1>Second</h1>" in site.page("en/第二课/index.html")
    assert 'id="index"' in site.page("en/第二课/_index.html")


@pytest.mark.slow
def test_a_course_builds_to_the_same_bytes_anywhere_with_or_without_a_cache(course, site, tmp_path):
    moved = shutil.copytree(course, tmp_path / "elsewhere")
    fresh = {**os.environ, "CHALKCELL_CACHE": str(tmp_path / "cache"), "PYTHONHASHSEED": "7"}
    assert contents(build(moved, tmp_path / "out", env=fresh)) == contents(site)


def test_the_site_holds_nothing_that_is_secret_and_shows_no_hidden_case(tmp_path):
    course = make_course(tmp_path / "course", triple=SECRETS)
    strays = {"solution.py": "STRAY_MARK", "roster.csv": "ROSTER_MARK", "withheld.svg": "SVG_MARK"}
    write(course / "01-one", strays)
    site = build(course, tmp_path / "out")
    assert (
        re.findall(
            r"(?:SOLUTION|WITHHELD|GENERATE|MISTAKE|STRAY|ROSTER|SVG)_MARK", site.everything()
        )
        == []
    )
    assert "triple(98762)" not in site.everything()
    with_hidden = [name for name, data in contents(site).items() if b"(87651)" in data]
    assert [name.partition("-")[0] for name in with_hidden] == ["exercises/triple"]
    assert not any(re.search(r"\b87651\b", site.page(n)) for n in site.names() if "en/" in n)

    write(course, {"course.yaml": "id: test\ntitle: Test\nsolutions: on-request"})
    assert "SOLUTION_MARK" in build(course, tmp_path / "out").everything()


@pytest.mark.slow
def test_exams_that_differ_only_in_their_answers_build_to_the_same_bytes(tmp_path):
    steps = [f"![{name}]({name}.svg)" for name in "xyz"]
    versions = [
        {"choice": "a", "choices": "[a]", "number": 3, "within": 0, "why": "x", "order": steps},
        {
            "choice": "b",
            "choices": "[b, c]",
            "number": 7,
            "within": 1,
            "why": "w",
            "order": steps[::-1],
        },
    ]
    sites = []
    for at, answers in enumerate(versions):
        course = make_course(tmp_path / f"course-{at}", exam=EXAM.format(**answers))
        write(course / "01-one", {f"{name}.svg": name for name in "wxyz"})
        sites.append(contents(build(course, tmp_path / f"out-{at}")))
    assert sites[0] == sites[1]


@pytest.mark.slow
def test_solutions_that_hang_crash_or_raise_are_all_named_and_the_last_site_stays(tmp_path):
    course = make_course(tmp_path, double=DOUBLE)
    before = contents(site := build(course, course / "_site"))
    faults = {
        "hangs": "while True: pass",
        "crashes": "__import__('os')._exit(1)",
        "raises": "n / 0",
    }
    for name, line in faults.items():
        exercise = DOUBLE.replace("return n * 2", line) + "seconds: 0.5"
        write(course, {f"01-one/{name}.yaml": exercise, "01-one/lesson.md": "# Changed"})
    assert set(re.findall(r"(?m)^01-one/(\w+).yaml:\d+: ", refusal(course))) == set(faults)
    assert contents(site) == before


def test_lessons_that_cannot_have_a_place_in_the_site_are_refused(tmp_path):
    folders = ["03-Search.html", "04-ONE"]
    said = refusal(write(make_course(tmp_path), {f"{name}/lesson.md": "# A" for name in folders}))
    assert re.findall(r"(?m)^(.*)/lesson.md:1: ", said) == folders


def test_the_site_is_not_written_around_its_course(tmp_path):
    result = chalkcell("build", make_course(tmp_path / "course"), "--out", tmp_path)
    assert result.returncode == 2
    assert "solutions would be published" in result.stderr
