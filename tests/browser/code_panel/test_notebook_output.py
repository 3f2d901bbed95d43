"""Tables, `display` and downloads in the page. `tests/real_wheels.py` has the real libraries."""

import gzip

import pandas
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from chalkcell_kernel.notebook.frame_tables import table_of
from support.browsing import COUNT_ENDED_WORKERS, WITHOUT_STACK_SWITCHING, Host, cell, exercise
from support.courses import DOUBLE, build, chalkcell, make_course, mostly_exhaustive

PHONE = {"width": 360, "height": 640}
TEXT = "城市,rain\n"
# Each import of `requests` takes seconds.
DEFINING_GET = mostly_exhaustive(
    ["from urllib.request import urlopen as get", "from requests import get"]
)


def answer_any_page(handler):
    body = gzip.compress(TEXT.encode())
    if handler.path == "/silent":
        return handler.rfile.read(1) or True  # Until the browser hangs up.
    handler.send_response({"/rain.csv": 200, "/moved": 302}.get(handler.path, 404))
    handler.send_header("Access-Control-Allow-Origin", "*")
    handler.send_header("Access-Control-Expose-Headers", "Content-Encoding")
    handler.send_header("Content-Encoding", "gzip")
    handler.send_header("Location", "/rain.csv")
    handler.end_headers()
    return handler.wfile.write(body)


@pytest.fixture(scope="module")
def other_site(host):
    """Named as a source of Python, it is within the site's policy."""
    return host(None, intercept=answer_any_page)


@pytest.fixture(scope="module")
def address(other_site):
    return f"{other_site.origin}/rain.csv"


@pytest.fixture(scope="module")
def course(tmp_path_factory, other_site, address):
    lesson = f"# One\n\n```python run\nimport urllib.request as r\nr.urlopen({address!r})\n```\n"
    settings = f"languages: [en, zh]\npyodide: [site, '{other_site.origin}/']\npackages: [requests]"
    return make_course(tmp_path_factory.mktemp("notebook"), lesson, settings, double=DOUBLE)


@pytest.fixture(scope="module")
def site(course, host, tmp_path_factory):
    return host(build(course, tmp_path_factory.mktemp("site")).folder)


@pytest.fixture(scope="module")
def lesson(chromium, site):
    with chromium.new_context(viewport=PHONE, color_scheme="dark") as context:
        page = context.new_page()
        page.add_init_script(COUNT_ENDED_WORKERS)
        page.goto(site.url())
        yield page


def showing(frame):
    return f"from chalkcell_kernel.display import send\nsend('frame', {table_of(frame)!r})"


def test_a_frame_is_a_table_with_headings_that_scrolls_and_keeps_text_as_text(lesson):
    index = pandas.MultiIndex.from_product([["North"], range(70)], names=["area", "day"])
    frame = pandas.DataFrame("<img src=x>", index, [f"column {n}" for n in range(8)])
    first = cell(lesson)
    first.run(showing(frame))
    expect(first.log.get_by_role("columnheader", name="column 7")).to_be_attached()
    expect(first.log.get_by_role("rowheader", name="North")).to_have_attribute("rowspan", "11")
    expect(first.log).to_contain_text("70 rows × 8 columns")
    assert first.log.get_by_role("cell", name="<img src=x>").count() == 80
    assert first.log.locator(".table").evaluate("(box) => box.scrollWidth > box.clientWidth")
    assert lesson.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert Axe().run(lesson, context=".cell").response["violations"] == []


def test_display_and_downloads_keep_their_order_and_cost_no_worker(lesson, other_site, address):
    first, ended = cell(lesson), lesson.evaluate("endedWorkers")
    code = f"""%matplotlib inline
from IPython.display import SVG
from urllib.request import urlopen
display(urlopen({address!r}, timeout=30).read().decode(), SVG('<svg/>', alt='Map'))
print('after'); 1;"""
    assert first.run(code).split() == [repr(TEXT), "after"]
    expect(first.log.locator(".printed + .picture:has(+ .printed) img")).to_have_attribute(
        "alt", "Map"
    )
    assert "HTTP Error 404" in first.run(f"import urllib.request as r\nr.urlopen('{address}x')")
    moved = f"import urllib.request as r\ngot = r.urlopen('{other_site.origin}/moved')\n"
    assert first.run(f"{moved}print(got.url, got.headers['Content-Encoding'])") == f"{address} None"
    silent = f"import urllib.request as r\nr.urlopen('{other_site.origin}/silent', timeout=0.05)"
    assert "timed out" in first.run(silent)
    assert first.run("1") == "1"
    assert lesson.evaluate("endedWorkers") == ended


def test_each_usual_way_to_download_works(lesson, address):
    code = f"""import requests
from pyodide.http import open_url, pyfetch
url = {address!r}
fetched = await (await pyfetch(url)).text()
{{requests.get(url, timeout=30).content.decode(), open_url(url).read(), fetched}}"""
    assert cell(lesson).run(code) == repr({TEXT})


@pytest.mark.exhaustive
def test_requests_works_without_stack_switching_and_advice_is_in_chinese(page, site, address):
    page.add_init_script(WITHOUT_STACK_SWITCHING)
    page.goto(site.url("zh/one/index.html"))
    code = f"import requests\nprint(requests.get({address!r}, timeout=30).content.decode())\n"
    said = cell(page, language="zh").run(f"{code}import pyodide.http as h\nh.open_url('rain.csv')")
    assert said.startswith(TEXT)
    assert "要读取本课的文件" in said


@pytest.mark.parametrize("start", DEFINING_GET)
def test_a_download_that_the_policy_forbids_says_what_to_do(lesson, tmp_path, start):
    unlisted = Host(tmp_path)
    assert "put the file in the lesson" in cell(lesson).run(f"{start}\nget({unlisted.url('')!r})")
    unlisted.close()
    assert unlisted.requests == []


def test_a_time_zone_that_cannot_be_had_says_what_to_do(lesson):
    said = cell(lesson).run("import zoneinfo\nzoneinfo.ZoneInfo('Asia/Shanghai')")
    assert "author can add" in said
    assert "loadPackage" not in said


@pytest.mark.parametrize("start", DEFINING_GET)
def test_a_check_says_that_it_cannot_download(lesson, other_site, address, start):
    other_site.requests.clear()
    said = exercise(lesson, "double").check(f"{start}\ndef double(n): return get({address!r})")
    assert "cannot download" in said
    assert other_site.requests == []


def test_neither_a_check_nor_the_sandbox_reaches_the_network(lesson, course, other_site, address):
    other_site.requests.clear()
    task = exercise(lesson, "double")
    task.check(f"import js\ndef double(n): js.fetch({address!r}).catch(js.Object)")
    assert task.state == "failed"
    checked = chalkcell("check", course)
    assert "this cell needs the network" in checked.stdout + checked.stderr
    assert other_site.requests == []
    assert cell(lesson).run(f"import urllib.request as r\nr.urlopen({address!r}).status") == "200"
