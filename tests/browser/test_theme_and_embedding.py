import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browsing import BLOCK_STORAGE, CodePanel, MyWork, exercise
from support.courses import DOUBLE, build, make_course, write

QUIZ = "title: Quiz\nquestions:\n  q: {ask: Which, choices: {a: First, b: Second}, answer: a}\n"
RIGHT = "def double(n):\n    return n + n"
FRENCH = {"Check": "Vérifier", "Passed": "Réussi", "Not yet": "Pas encore"}


@pytest.fixture(scope="module")
def served(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("embedded")
    settings = "languages: [en, fr]\npyodide: site"
    course = make_course(folder / "course", "# One\nProse.", settings, double=DOUBLE, quiz=QUIZ)
    write(course, {"fr.po": "".join(f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in FRENCH.items())})
    return host(build(course, folder / "out").folder)


@pytest.fixture
def embed(served, host, page, tmp_path):
    def open_in_frame(path):
        allowed = "allow-scripts allow-same-origin allow-forms allow-downloads allow-popups"
        frame = f'<iframe src="{served.url(path)}" sandbox="{allowed}" width="700" height="600">'
        page.goto(host(write(tmp_path, {"index.html": f"{frame}</iframe>"})).url("index.html"))
        return page.frame_locator("iframe")

    return open_in_frame


def test_an_exercise_in_another_sites_frame_is_checked_saved_and_handed_in(page, embed):
    frame = embed("en/one/double.html")
    task = CodePanel(frame.locator("section"))
    task.check(RIGHT)
    assert task.state == "passed"
    expect(frame.get_by_text("Prose.")).to_have_count(0)

    page.reload()
    expect(task.editor).to_contain_text("return n + n")
    frame.get_by_role("link", name="My work").click()
    with page.expect_download() as download:
        frame.get_by_role("button", name="Download a backup").click()
    assert json.loads(download.value.path().read_bytes())["answers"]["double"]["code"] == RIGHT


def test_a_frame_whose_storage_is_blocked_is_handed_in_from_where_it_is(page, embed):
    page.add_init_script(BLOCK_STORAGE)
    frame = embed("en/one/double.html")
    task, work = CodePanel(frame.locator("section")), MyWork(page, frame)
    task.type(RIGHT)
    frame.get_by_role("link", name="My work").click()
    work.sign("Ann", "007")
    file = work.hand_in()
    assert (file["learner"]["id"], file["answers"]["double"]["code"]) == ("007", RIGHT)
    expect(work.dialog).to_contain_text("-007-Ann-double.json")

    work.choose("Close")
    task.type("later = 1")
    work.press("Hand in")
    expect(work.dialog).not_to_contain_text("Saved as")
    assert work.hand_in()["answers"]["double"]["code"] == "later = 1"


def test_a_quiz_works_in_a_frame_and_its_links_open_beside_the_host_page(page, embed):
    frame = embed("en/one/quiz.html")
    frame.get_by_label("First").check()
    frame.get_by_role("button", name="Check").click()
    expect(frame.get_by_text("Score 1 / 1")).to_be_visible()
    with page.expect_popup() as lesson:
        frame.get_by_role("link", name="One").click()
    expect(lesson.value.get_by_text("Prose.")).to_be_visible()


def test_a_courses_own_translation_is_on_buttons_in_feedback_and_in_scripts(page, served):
    page.goto(served.url("fr/one/index.html"))
    task = exercise(page, "double")
    task.type(RIGHT)
    task.press("Vérifier")
    expect(task.verdict).to_contain_text("Réussi")
    page.reload()  # Now it is the page's script that words the saved verdict.
    expect(task.verdict).to_contain_text("Réussi")


@pytest.mark.parametrize(("accent", "scheme"), [("#ffe600", "light"), ("#000080", "dark")])
def test_a_colour_that_is_hard_to_read_is_shaded_until_it_is_readable(
    visitor, host, tmp_path, accent, scheme
):
    settings = f'colours:\n  accent: "{accent}"'
    course = make_course(tmp_path / "course", "# One\n[A link](..)", settings, quiz=QUIZ)
    served, page = host(build(course, tmp_path / "out").folder), visitor(color_scheme=scheme)
    for path in ("index.html", "en/one/index.html", "en/one/quiz.html"):
        page.goto(served.url(path))
        expect(page.locator("[data-until-ready]:disabled")).to_have_count(0)
        assert Axe().run(page).response["violations"] == []
    colour = page.evaluate("getComputedStyle(document.body).getPropertyValue('--accent')")
    red, green, blue = bytes.fromhex(colour[1:])
    assert (red > green > blue == 0) if scheme == "light" else (red == green < blue)
