"""Starting with a course's packages already imported, in the page."""

import pytest
from playwright.sync_api import expect

from support.browsing import HeldRequests, cell, exercise
from support.courses import build
from support.garden_packages import LATE_ANSWER, garden_course


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = garden_course(tmp_path_factory.mktemp("garden"), "pyodide: [site]")
    return build(course, tmp_path_factory.mktemp("site")).folder


def fetched(site):
    """Of packages: `dice.whl`, `dice.zip` for its bytecode, and `packages.bin` for a snapshot."""
    names = [path.rpartition("/")[2] for path in site.requests if "/python/" in path]
    names = [name for name in names if "-1.0-" in name or name.startswith("packages-")]
    return sorted(f"{name.partition('-')[0]}.{name.rpartition('.')[2]}" for name in names)


def test_a_snapshot_is_fetched_when_needed_and_serves_after_a_stop_and_a_return(page, host, built):
    site = host(built)
    page.goto(site.url())
    plain, dice = cell(page), cell(page, 1)
    assert plain.run() == "plain"
    assert fetched(site) == []

    draws = [dice.run(), dice.run()]
    plain.start("while True: pass")
    plain.press("Stop")
    draws.append(dice.run())
    page.wait_for_selector("html[data-runs-offline]")
    page.reload()
    draws.append(dice.run())
    assert fetched(site) == ["dice.whl", "dice.zip", "packages.bin"]
    assert [len(set(each)) for each in zip(*map(str.split, draws), strict=True)] == [4, 1]


def test_an_import_in_the_middle_of_a_run_shows_its_download_and_repeats_nothing(page, host, built):
    held = HeldRequests(page, "**/seeds-*.whl")
    page.goto(host(built).url())
    first = cell(page)
    first.start("name = input('Which? ')\nprint('before')\nprint(__import__(name).KIND)")
    page.get_by_role("log").get_by_role("textbox").fill("seeds")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Downloading seeds…")).to_be_visible()
    held.release()
    first.wait()
    assert first.log.inner_text().split() == ["Which?", "seeds", "before", "poppy"]


def test_a_run_that_moves_to_a_new_worker_keeps_its_input_and_its_draws(page, host, built):
    page.goto(host(built).url())
    first = cell(page)
    first.start(
        "import js, random\nsame = input(random.random())\n"
        "while True:\n  try: print(same, __import__('se' + 'eds').KIND); break\n  except: pass"
    )
    line = page.get_by_role("log").get_by_role("textbox")
    line.fill("red")
    drawn = first.log.inner_text().split()[0]
    line.press("Enter")
    first.wait()
    assert first.log.inner_text().split() == [drawn + "red", "red", "poppy"]


def test_after_a_stop_no_other_cell_waits_for_the_download(page, host, built):
    held = HeldRequests(page, "**/dice-*.whl")
    page.goto(host(built).url())
    plain, dice = cell(page), cell(page, 1)
    dice.start()
    expect(page.get_by_text("Downloading dice…")).to_be_visible()
    dice.press("Stop")
    assert plain.run() == "plain"
    held.release()
    assert len(dice.run().split()) == 2
    assert len(held.routes) == 1


def test_a_download_clears_out_the_packages_of_earlier_deployments(page, host, built):
    on_files = """() => new Promise((resolve) => {
      indexedDB.open("chalkcell-python").onsuccess = ({ target: { result } }) => {
        const files = result.transaction("files", "readwrite").objectStore("files");
        files.getAllKeys().onsuccess = ({ target: { result: keys } }) => resolve(%s);
      };
    })"""
    page.goto(host(built).url())
    cell(page).run()
    page.wait_for_selector("html[data-runs-offline]")
    page.evaluate(on_files % "files.put('', keys[0].split('/')[0] + '/outdated').readyState")
    page.reload()
    cell(page, 1).run()
    page.wait_for_selector("html[data-runs-offline]")
    kept = " ".join(page.evaluate(on_files % "keys"))
    assert "/snapshot " in kept
    assert "outdated" not in kept


def test_a_check_gets_a_package_in_the_middle_of_its_cases(page, host, built):
    page.goto(host(built).url())
    double = exercise(page, "double")
    double.check(LATE_ANSWER)
    assert double.state == "passed"


def test_without_the_snapshot_a_package_is_imported_the_ordinary_way(page, host, built):
    def refuse(handler):
        return "/packages-" in handler.path and not handler.send_error(404)

    site = host(built, intercept=refuse)
    page.goto(site.url())
    assert cell(page, 1).run("import dice\ndice.later('math').e > 2") == "True"
    assert "dice.zip" in fetched(site)
