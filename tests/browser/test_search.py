import pytest
from playwright.sync_api import expect

from support.courses import build, make_course, write

FILLER = "".join(f"**Filler {n}**. A knot of no interest, in no harbour.\n\n" for n in range(60))
GLOSSARY = f"""\
# Glossary

## A–Z

{FILLER}**Neap tide, NT** (小潮). The least range of the month.

{FILLER}- Ebb: The water falls.
- Flood: The water rises.

| Term | Meaning |
|---|---|
| Slack | The water stands. |

{FILLER}"""
USES = "A neap tide, a neap tide! NT, 小潮, ebb, ebb, slack, slack. The moon pulls."


@pytest.fixture(scope="module")
def site(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("search")
    sections = "".join(f"## A neap tide, ebb and slack on day {n}\n\n{USES}\n\n" for n in range(70))
    last = "## Sailing\n\n" + "Plain sailing.\n\n" * 80 + "Mind the sandbank.\n\n" + "On.\n\n" * 40
    folded = "<details><summary>More</summary>\n\nA folded lighthouse.\n\n</details>\n"
    settings = "languages: [en, zh]\npyodide: [cdn]"
    course = make_course(folder / "course", f"# Tides\n\n{sections}{last}{folded}", settings)
    write(course, {"glossary/lesson.md": GLOSSARY})
    return host(build(course, folder / "site").folder)


def hits_for(page, site, query):
    page.goto(site.url("en/search.html"))
    page.get_by_role("searchbox").fill(query)
    expect(page.get_by_role("status")).to_contain_text("Results")
    return page.locator(".hits a")


def test_a_glossary_terms_definition_is_the_first_hit_and_comes_into_view(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    for query, title, definition in [
        ("neap tide", "Neap tide, NT", "The least range"),
        ("neap tide, nt", "Neap tide, NT", "The least range"),
        ("小潮", "Neap tide, NT", "The least range"),
        ("EBB", "Ebb", "The water falls."),
        ("slack", "Slack", "The water stands."),
    ]:
        first = hits_for(page, site, query).first
        expect(first).to_have_text(title)
        first.click()
        expect(page.get_by_text(definition)).to_be_in_viewport(ratio=1)


def test_a_hit_far_down_a_section_or_in_a_fold_comes_into_view(page, site):
    for word in ("sandbank", "lighthouse"):
        hits_for(page, site, word).click()
        expect(page.locator("article").get_by_text(word)).to_be_in_viewport(ratio=1)


def test_every_result_that_is_counted_can_be_reached(page, site):
    hits = hits_for(page, site, "moon")
    expect(page.get_by_role("status")).to_have_text("Results: 70")
    expect(hits).to_have_count(70)
    hits.last.click()
    expect(page.get_by_role("heading", name="day 69")).to_be_in_viewport()


def test_another_language_and_the_way_back_keep_the_query(page, site):
    hits_for(page, site, "ebb & 小潮")
    for link in ("中文", "English"):
        page.get_by_role("link", name=link).click()
        expect(page.get_by_role("link", name=link)).to_have_count(0)
        expect(page.get_by_role("searchbox")).to_have_value("ebb & 小潮")
