"""Who may talk to `chalkcell mark`, what it refuses, and what it leaves on disk."""

import socket
import zipfile

import pytest

from chalkcell.marking_pages.open_class import OpenClass
from chalkcell.marking_pages.page_data import PageData
from support.courses import ROOT, chalkcell, make_course, write
from support.hand_marking import ESSAY, MarkingServer
from support.handing_in import Grades, grade, hand_in

pytestmark = pytest.mark.slow


def graded(folder):
    course = make_course(folder / "course", seasons=ESSAY)
    files = {f"{id}.json": hand_in(id, {"seasons": {"why": f"Tilt {id}"}}) for id in ("a1", "b2")}
    return course, grade(course, write(folder / "in", files), out=folder / "out").folder


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with MarkingServer(*graded(tmp_path_factory.mktemp("class"))) as server:
        yield server


def deciding(server, points):
    groups = server.get("place", place="seasons/why", names="true")["groups"]
    [member] = [each for group in groups for each in group["members"] if "a1" in each["name"]]
    return {"seen": {member["key"]: member["version"]}, "decision": {"points": points}}


def test_only_the_printed_address_and_its_own_page_are_answered(server):
    change, wrong = deciding(server, 1), "/" + "x" * (len(server.path) - 2) + "/"
    refused = [
        *(
            server.request(path)
            for path in ("/", "/api/overview", "/marking.js", wrong, "/%C3%A9/")
        ),
        server.request(f"{wrong}api/decide", change),
        server.request("api/overview", Host=f"plain.test:{server.port}"),
        server.request("api/overview", Origin="http://plain.test"),
        *(
            server.request("api/decide", change, Origin=x)
            for x in ("http://127.0.0.1", "null", None)
        ),
    ]
    assert {each.status for each in refused} == {403}
    assert server.decisions() == {}
    for response in (refused[0], server.request(""), server.request("api/overview")):
        assert response.getheader("Cache-Control") == "no-store"
        assert response.getheader("Referrer-Policy") == "no-referrer"
        assert "unsafe" not in response.getheader("Content-Security-Policy")


@pytest.mark.parametrize("points", [3.5, -1, "many", float("nan")])
def test_points_that_cannot_be_given_are_refused(server, points):
    assert server.request("api/decide", deciding(server, points)).status in (400, 422)
    assert server.decisions() == {}


def test_a_taken_port_is_named(server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = chalkcell("mark", server.out.parent / "course", server.out, "--port", port)
    assert result.returncode == 1 and f"port {port} is not free" in result.stderr


def test_a_folder_that_cannot_be_marked_is_explained(tmp_path):
    def refusal(course, out):
        result = chalkcell("mark", course, out)
        assert result.returncode == 1
        return result.stderr

    course, out = graded(tmp_path)
    assert "has no results" in refusal(course, tmp_path / "nowhere")
    assert not (tmp_path / "nowhere").exists()
    zipfile.ZipFile(ROOT / "tests/data/grades_0_1_0.zip").extractall(tmp_path / "old")
    assert "0.1.0" in refusal(course, next((tmp_path / "old").rglob("results.json")).parent)
    (tmp_path / "in").rename(tmp_path / "elsewhere")
    assert "moved" in refusal(course, out)
    write(course, {"course.yaml": "id: other\ntitle: Other\n"})
    assert "of the course `test`" in refusal(course, out)


def test_the_overview_says_why_there_is_no_file_to_import(tmp_path):
    course, out = graded(tmp_path)
    roster = write(tmp_path, {"other.csv": "id,name\nx9,Somebody Else\n"}) / "other.csv"
    chalkcell("grade", course, tmp_path / "in", "--roster", roster, "--out", out)
    overview = PageData(OpenClass(course, out, lambda *_: None), None).overview()
    assert "nobody who handed in is on this roster" in overview["notices"][-1]


def test_a_decision_outlives_a_crash_and_a_file_that_cannot_be_written(tmp_path):
    course, out = graded(tmp_path)
    with MarkingServer(course, out) as first:
        stale = deciding(first, 1)
        assert first.request("api/decide", deciding(first, 2)).status == 200
        assert first.request("api/decide", stale).status == 409
        first.process.kill()
    assert first.decisions() == {("a1", "seasons/why"): ("2", "")}

    write(out, {"grades.xlsx": b"saved by a spreadsheet"})
    with MarkingServer(course, out) as second:
        second.wait_for("grades.xlsx")
        status = second.get("status")
        assert not status["upToDate"] and "grades.xlsx" in status["problem"]
        (out / "grades.xlsx").unlink()
        assert second.stop() == 0
    assert second.port == first.port and second.path != first.path
    assert Grades(out, "").column() == {"a1": "2", "b2": "0"}
