"""When Python is downloaded, where from, and what happens when a source or a stored copy is bad."""

import re
import threading

import pytest
from playwright.sync_api import expect

from chalkcell.bundled import PYODIDE_FILES
from support.browsing import cell
from support.courses import build, make_course, mostly_exhaustive, write
from support.loopback_cdn import NPM, Cdn

LESSON = "# One\n\n```python run\nprint(open('a.txt').read())\n```\n"
WASM, LIBRARY = "pyodide.asm.wasm", "python_stdlib.zip"
DATA_FEEDBACK = "feedback-on-data.zip"  # It follows in the background.
USES_LIBRARY = "import calendar; calendar.monthrange(2024, 2)[1]"
# The sizes of the stored files whose names have `part`. With `cut`, each is then cut to that size.
IN_STORE = """([part, cut]) => new Promise((resolve) => {
  indexedDB.open("chalkcell-python").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("files", "readwrite"), sizes = [];
    transaction.objectStore("files").openCursor().onsuccess = ({ target: { result: at } }) => {
      if (at?.key.includes(part)) {
        sizes.push(at.value.size);
        if (cut) at.update(at.value.slice(0, cut));
      }
      at?.continue();
    };
    transaction.oncomplete = () => (database.close(), resolve(sizes));
  };
})"""


@pytest.fixture(scope="module")
def server():
    server = Cdn()
    yield server
    server.close()


@pytest.fixture
def cdn(server):
    server.behave("works")
    server.requests.clear()
    return server


@pytest.fixture(scope="module")
def sites(tmp_path_factory, server):
    def built(setting):
        folder = tmp_path_factory.mktemp("sources")
        course = make_course(folder / "course", LESSON, setting)
        write(course, {"01-one/a.txt": "hello"})
        return build(course, folder / "site", env=server.environment)

    return {
        "default": built(""),
        "site": built("pyodide: [site]"),
        "cdn": built("pyodide: [cdn]"),
        "mirror": built(f"pyodide: ['{server.origin}{NPM}', site]"),
    }


@pytest.fixture
def site(sites, host):
    return host(sites["default"].folder)


def python_files(host):
    return {path.rpartition("/")[2] for path in host.requests if re.search("/python/|@", path)}


def opened(page, url):
    page.goto(url)
    return cell(page)


def stored_snapshots(page, cut=0):
    """Their sizes, once there is a whole one. With `cut`, each is then cut to that size."""
    while not any(size > 10**6 for size in page.evaluate(IN_STORE, ["snapshot", 0])):
        page.evaluate("new Promise(requestAnimationFrame)")
    return page.evaluate(IN_STORE, ["snapshot", cut])


def test_python_is_downloaded_when_first_reached_for_and_never_again(page, site, cdn):
    first = opened(page, site.url())
    first.element.hover()
    expect(page.locator("html")).to_have_attribute("data-reads-offline", "")
    assert python_files(site) == python_files(cdn) == set()

    with page.expect_request(re.compile(WASM)):
        first.editor.click()
    assert first.run() == "hello"
    expect(page.locator("html")).to_have_attribute("data-runs-offline", "")
    assert python_files(cdn) == set(PYODIDE_FILES)
    assert python_files(site) == {"kernel.zip", "worker.js", "snapshot.bin", DATA_FEEDBACK}

    stored_snapshots(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.requests.clear()
    cdn.requests.clear()
    with page.expect_worker():  # With nothing pressed: it starts while the learner reads.
        page.reload()
    assert first.run() == "hello"
    assert python_files(site) == python_files(cdn) == set()


@pytest.mark.exhaustive
def test_a_slow_download_shows_progress_can_be_stopped_and_is_never_dropped(page, site, cdn):
    cdn.behave("trickles")
    first = opened(page, site.url())
    first.start()
    expect(first.element).to_contain_text("Downloading Python")
    expect(first.element).to_contain_text(re.compile(r"\d\.\d / \d+\.\d MB"))
    first.press("stop")
    expect(first.log).to_have_text("Stopped.")

    first.start()
    bar = first.element.get_by_role("progressbar").element_handle()
    # A twentieth of the whole takes this CDN longer than a silent one is waited for.
    further = bar.evaluate("bar => bar.value") + 0.05
    page.wait_for_function("([bar, further]) => bar.value > further", arg=[bar, further])
    cdn.behave("works")
    expect(first.log).to_have_text("hello")
    assert first.run(USES_LIBRARY) == "29"
    assert len(cdn.requests) == len(PYODIDE_FILES)
    assert not python_files(site) & set(PYODIDE_FILES)


@pytest.mark.parametrize(
    "way",
    mostly_exhaustive(
        ["refuses", "stalls midway", "changes a byte", "hangs up", "hangs", "shows a login page"], 3
    ),
)
def test_the_next_source_is_used_when_the_cdn(page, site, cdn, way):
    cdn.behave(way)
    assert opened(page, site.url()).run(USES_LIBRARY) == "29"
    assert WASM in python_files(cdn)
    assert set(PYODIDE_FILES) <= python_files(site)


def test_with_no_source_left_there_is_a_message_and_a_retry_button(page, sites, host, cdn):
    first = cell(page)
    page.goto(host(sites["cdn"].folder).url())
    # The wrong bytes may be cached for a year, so a retry must ask past the browser's cache.
    cdn.behave("changes a byte")
    first.run()
    expect(first.element).to_contain_text("could not be downloaded")
    cdn.behave("works")
    first.press("Try again")
    expect(first.log).to_have_text("hello")
    expect(first.element).not_to_contain_text("could not be downloaded")


def test_with_cdn_alone_the_site_holds_no_runtime(sites):
    held = {name.rpartition("/")[2] for name in sites["cdn"].names() if name.startswith("python/")}
    assert held == {"kernel.zip", "worker.js", DATA_FEEDBACK, "micropip-0.11.1-py3-none-any.whl"}


def test_with_site_alone_no_request_goes_to_another_origin(page, sites, host, cdn):
    site, urls = host(sites["site"].folder), []
    page.context.on("request", lambda request: urls.append(request.url))
    first = opened(page, site.url())
    assert first.run() == "hello"
    assert {url.split("/")[2] for url in urls if url.startswith("http")} == {site.origin[7:]}

    fetch = f"from pyodide.http import pyfetch\nawait pyfetch('{cdn.origin}{NPM}pyodide.mjs')"
    assert "Error" in first.run(fetch)
    assert cdn.requests == []


def test_a_mirror_can_be_named_by_its_address(page, sites, host, cdn):
    site = host(sites["mirror"].folder)
    assert opened(page, site.url()).run(USES_LIBRARY) == "29"
    assert python_files(cdn) == set(PYODIDE_FILES)
    assert not python_files(site) & set(PYODIDE_FILES)


def test_on_plain_http_python_runs_and_hashes_are_still_checked(page, site, cdn):
    cdn.behave("changes a byte")
    first = opened(page, site.url().replace("127.0.0.1", "plain.test"))
    assert page.evaluate("isSecureContext") is False
    assert first.run(USES_LIBRARY) == "29"
    assert WASM in python_files(cdn)
    assert set(PYODIDE_FILES) <= python_files(site)


def test_a_damaged_snapshot_or_stored_file_is_replaced_unnoticed(page, site, cdn):
    first = opened(page, site.url())
    assert first.run() == "hello"
    for part in ("snapshot", ""):
        stored_snapshots(page)
        assert page.evaluate(IN_STORE, [part, 5000])
        page.reload()
        assert first.run() == "hello"
    assert len(stored_snapshots(page)) == 1


def test_a_first_cell_waits_for_the_standard_library_only_once_it_needs_it(page, sites, host):
    arrives = threading.Event()

    def hold_back(handler):
        return handler.path.endswith(LIBRARY) and not arrives.wait(60)

    first = opened(page, host(sites["site"].folder, intercept=hold_back).url())
    assert first.run() == "hello"
    first.start(
        "import asyncio\nasync def encode(name): return '召'.encode(name).hex()\n"  # It imports.
        "print('begun')\nawait asyncio.gather(encode('gbk'), encode('big5'))"
    )
    expect(first.log).to_have_text("begun")
    arrives.set()
    expect(first.log).to_contain_text("['d5d9', 'a56c']")
    assert first.run(USES_LIBRARY) == "29"


def test_a_standard_library_that_fails_to_come_can_be_asked_for_again(page, sites, host):
    missing = {LIBRARY}

    def refuse(handler):
        return handler.path.rpartition("/")[2] in missing and not handler.send_error(404)

    def keeping_has_failed(_response):  # It is asked for at the start, after it, and for keeping.
        return sum(path.endswith(LIBRARY) for path in site.requests) >= 3

    site = host(sites["site"].folder, intercept=refuse)
    first = opened(page, site.url())
    with page.expect_response(keeping_has_failed):
        assert first.run() == "hello"
    first.run(USES_LIBRARY)
    expect(first.element).to_contain_text(f"{LIBRARY} could not be downloaded")
    missing.clear()
    first.press("Try again")
    expect(first.log).to_have_text("29")
    assert first.run("6 * 7") == "42"
    expect(page.locator("html")).to_have_attribute("data-runs-offline", "")


@pytest.mark.exhaustive
def test_python_starts_when_the_site_has_lost_its_snapshot(page, sites, host):
    def refuse(handler):
        return handler.path.endswith("snapshot.bin") and not handler.send_error(404)

    assert opened(page, host(sites["site"].folder, intercept=refuse).url()).run() == "hello"


@pytest.mark.exhaustive
def test_a_browser_that_the_shipped_snapshot_does_not_fit_makes_its_own(page, sites, host):
    page.add_init_script("delete WebAssembly.Suspending")
    site = host(sites["site"].folder)
    first = opened(page, site.url())
    assert first.run() == "hello"
    needed = python_files(site) - {DATA_FEEDBACK}
    assert needed == {*PYODIDE_FILES, "kernel.zip", "worker.js", "startup.bin"}
    stored_snapshots(page)
    page.reload()
    assert first.run(USES_LIBRARY) == "29"


def test_python_has_the_learners_time_and_zone(page, site, cdn):
    zone = {"timezoneId": "America/New_York"}
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", zone)
    code = "import time; time.timezone, time.altzone, time.tzname, time.localtime(0).tm_zone"
    first = opened(page, site.url())
    assert first.run(code) == "(18000, 14400, ('UTC-0500', 'UTC-0400'), 'UTC-0500')"
    assert 0 < float(first.run("import logging; logging.makeLogRecord({}).relativeCreated")) < 1e6


def test_python_runs_where_storage_is_blocked(page, site, cdn):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    assert opened(page, site.url()).run() == "hello"


def test_waiting_for_a_data_file_is_shown_and_can_be_stopped(page, sites, host, cdn):
    def hang_on_data(handler):
        return handler.path.endswith("a.txt") and handler.rfile.read(1) is not None

    first = opened(page, host(sites["default"].folder, intercept=hang_on_data).url())
    first.start()
    expect(first.element).to_contain_text("Downloading a.txt")
    first.press("stop")
    expect(first.log).to_have_text("Stopped.", timeout=10_000)
