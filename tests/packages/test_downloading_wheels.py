"""Indexes and networks as schools have them."""

import ssl

import pytest
import truststore

from chalkcell.packages import downloading
from support.courses import build, refusal, write
from support.locked_courses import fetched, lock, pinned, with_packages
from support.loopback_cdn import wheel

pytestmark = pytest.mark.usefixtures("sources")


@pytest.mark.parametrize(
    ("server", "status", "cause"),
    [
        ("cdn_status", 403, "could not be downloaded from 127.0.0.1"),
        ("index_status", 503, "the package index could not be asked"),
        ("index_status", 401, "the package index could not be asked"),
    ],
)
def test_a_failed_download_gives_its_real_cause_first(course, sources, server, status, cause):
    setattr(sources, server, status)
    message = refusal(with_packages(course, "pandas"))
    assert cause in message.splitlines()[0] and f"{status} " in message.splitlines()[0]
    assert "pure Python" not in message


def test_a_whole_lock_and_cache_need_no_network(course, sources, tmp_path):
    lock(with_packages(course, "pandas", "words"))
    sources.requests.clear()
    build(course, tmp_path / "site")
    assert sources.requests == []


def test_a_course_with_no_lock_builds_offline_from_what_was_chosen_before(course, sources):
    fetched(with_packages(course, "words"))
    sources.index_status = 503
    lock(course)
    assert pinned(course) == {"words 1.0 index"}


def test_a_damaged_wheel_in_the_cache_is_downloaded_again(course):
    lock(with_packages(course, "words"))
    path = fetched(course).wheels[0].file.path
    whole = path.read_bytes()
    path.write_bytes(whole[:-9])
    assert fetched(course).wheels[0].file.path.read_bytes() == whole


def test_a_private_index_works_and_leaves_no_trace(course, sources, monkeypatch, tmp_path):
    sources.login = "teacher:s3cr@t"
    address = sources.origin.replace("//", "//teacher:s3cr%40t@")
    monkeypatch.setenv("UV_DEFAULT_INDEX", f"{address}/simple")
    monkeypatch.delenv("CHALKCELL_CDN")
    site = build(with_packages(course, "words"), tmp_path / "site")
    assert any(name.endswith("/words-1.0-py3-none-any.whl") for name in site.names())
    published = site.everything() + (course / "packages.lock").read_text("utf-8")
    secrets = ["s3cr", sources.origin.removeprefix("http://"), str(tmp_path)]
    assert [secret for secret in secrets if secret in published] == []


def test_downloads_trust_the_systems_certificates(course, monkeypatch):
    contexts, urlopen = [], downloading.urllib.request.urlopen

    def watched(*arguments, **options):
        contexts.append(options["context"])
        return urlopen(*arguments, **options)

    monkeypatch.setattr(downloading.urllib.request, "urlopen", watched)
    lock(with_packages(course, "words"))
    [context] = contexts
    assert isinstance(context, truststore.SSLContext)
    assert context.check_hostname and context.verify_mode == ssl.CERT_REQUIRED


def test_a_folder_of_wheels_serves_as_the_index(course, sources, monkeypatch, tmp_path):
    write(tmp_path, {"shelf/maps-1.0-py3-none-any.whl": wheel("maps", "1.0", "")})
    monkeypatch.setenv("UV_FIND_LINKS", str(tmp_path / "shelf"))
    lock(with_packages(course, "maps"))
    sources.use_another_computer()
    assert [each.url for each in fetched(course).wheels] == [None]
    assert "shelf" not in (course / "packages.lock").read_text("utf-8")
