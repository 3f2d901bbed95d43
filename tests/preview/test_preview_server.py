import contextlib
import re
import shutil
import socket

import psutil
import pytest

from support.courses import DOUBLE, build, chalkcell, make_course, write
from support.previewing import Preview, save


@pytest.fixture
def course(tmp_path):
    more = {f"0{n}-{name}/lesson.md": f"# {name}\n" for n, name in enumerate("abcd", 2)}
    return write(make_course(tmp_path / "course"), more)


def test_an_edit_rebuilds_its_own_lesson_however_it_is_saved(course):
    lesson = course / "01-one/lesson.md"
    with Preview(course) as preview:
        save(lesson, "# One\nThrough a draft")
        assert preview.wait_for(r"Built (\d) of 5")[1] == "1"
        assert "Through a draft" in preview.get().text

        lesson.write_text("# One\nIn place")
        preview.until(lambda page: "In place" in page.text)

        backup = lesson.rename(lesson.with_name("lesson.md~"))
        lesson.write_text("# One\nAfter a backup")
        backup.unlink()
        preview.until(lambda page: "After a backup" in page.text)


def test_a_changed_macro_of_the_course_reaches_its_lessons(tmp_path):
    course = make_course(tmp_path, "# One\n$\\n$", "macros: \\def\\n{111}")
    with Preview(course) as preview:
        assert "<mn>111</mn>" in preview.get().text
        save(course / "course.yaml", "id: test\ntitle: Test\nmacros: \\def\\n{222}")
        preview.until(lambda page: "<mn>222</mn>" in page.text)


@pytest.mark.slow
def test_after_any_change_the_preview_has_the_pages_of_a_new_build(course, tmp_path):
    links = "# One\n![A map](<../common files/map.svg>) [Next](../09-new/lesson.md)\n"
    write(course, {"01-one/lesson.md": links, "common files/map.svg": "<svg>old</svg>"})
    with Preview(course) as preview:
        first = re.search(r"files/\w+/map.svg", preview.get().text)[0]
        save(course / "common files/map.svg", "<svg>new</svg>")
        assert preview.wait_for(r"Built (\d) of 5")[1] == "1"
        assert first not in preview.get().text

        write(course, {"09-new/lesson.md": "# New\n"})
        preview.until(lambda page: "../new/index.html" in page.text)
        save(course / "02-a/lesson.md", "# Retitled\n")
        preview.until(lambda page: "Retitled" in page.text)
        write(course, {"02-a/double.yaml": DOUBLE})
        preview.until(lambda page: page.status == 200, "en/a/double.html")
        save(course / "02-a/double.yaml", DOUBLE.replace("n * 2", "n * 21"))
        preview.until(lambda page: "→ 42" in page.text, "en/a/index.html")
        (course / "03-b").rename(course / "07-moved")
        preview.until(lambda page: page.status == 404, "en/b/index.html")
        shutil.rmtree(course / "04-c")
        preview.until(lambda page: page.status == 404, "en/c/index.html")
        write(course, {"own.css": "p { color: red }"})
        save(course / "course.yaml", "id: test\ntitle: Test\ncss: own.css\nlanguages: [en, zh]")
        preview.until(lambda page: page.status == 200, "zh/one/index.html")
        styled = preview.get().text
        save(course / "own.css", "p { color: blue }")
        preview.until(lambda page: page.text != styled)

        def shown(html):
            return re.sub(r'data-stamp="\w+"|"offline":\w+|<script[^>]*\.preview.*', "", html)

        site = build(course, tmp_path / "out")
        pages = [name for name in site.names() if name.endswith(".html")]
        assert len(pages) == 21
        for name in pages:
            assert shown(preview.get(name).text) == shown(site.page(name)), name
    assert ".preview" not in site.everything()


@pytest.mark.slow
def test_an_error_keeps_the_last_good_site_and_edits_made_meanwhile_are_not_lost(course):
    with Preview(course) as preview:
        write(course, {"02-a/double.yaml": DOUBLE.replace("n * 2", "n * twoo")})
        page = preview.until(lambda page: "twoo" in "".join(page.problems))
        assert re.search(r"double.yaml:\d+: ", page.problems[0])
        assert page.status == 200

        save(course / "01-one/lesson.md", "# One\nMeanwhile")
        save(course / "02-a/double.yaml", DOUBLE.replace("prompt", "promt"))
        assert "Meanwhile" not in preview.until(lambda page: "promt" in str(page.problems)).text

        (course / "02-a/double.yaml").unlink()
        assert "Meanwhile" in preview.until(lambda page: not page.problems).text


def test_it_serves_only_the_site_and_only_to_this_computer(course):
    write(course, {"01-one/lesson.md": "# One\n[Data](data.html)", "01-one/data.html": "<p>"})
    with Preview(course) as preview:
        sockets = psutil.Process(preview.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
        assert preview.get(Host=f"localhost:{preview.port}").status == 200
        for path in ("", ".preview/changes"):
            assert preview.get(path, Host="other.test").status == 400
        for path in ("course.yaml", "01-one/lesson.md", "../course/course.yaml"):
            assert preview.get(path).status == 404
        assert preview.get("en/one").headers["Location"] == "/en/one/"
        assert preview.get("en/one/").text == preview.get().text
        assert preview.get(re.search(r"files/\w+/data.html", preview.get().text)[0]).text == "<p>"


def test_it_moves_on_from_a_taken_default_port_but_not_from_a_chosen_one(course):
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # Then another program has taken it for us.
            stack.enter_context(socket.create_server(("127.0.0.1", 8000)))
        with Preview(course, options=()) as preview:
            assert 8000 < preview.port < 8100
            assert preview.get().status == 200
            second = chalkcell("serve", course, "--port", preview.port)
    assert second.returncode == 1
    assert f"port {preview.port} is not free" in second.stderr


@pytest.mark.slow
def test_ctrl_c_ends_it_and_its_sandbox_even_while_a_solution_hangs(course):
    with Preview(course) as preview:
        write(course, {"02-a/double.yaml": DOUBLE.replace("n * 2", "n + n + 0")})
        preview.until(lambda page: page.status == 200, "en/a/double.html")
        sandboxes = psutil.Process(preview.process.pid).children()
        hangs = DOUBLE.replace("return n * 2", "while True: pass") + "seconds: 120"
        save(course / "02-a/double.yaml", hangs)
        while not any(each.cpu_percent(0.2) > 5 for each in sandboxes):
            assert preview.process.poll() is None
        assert preview.stop() == 0
    assert not any(each.is_running() for each in sandboxes)
