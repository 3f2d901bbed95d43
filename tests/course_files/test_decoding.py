import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkcell.decoding import decode
from reading import problems_in
from support import make_course

CHINESE = [
    "# 你好\n",
    "title: 测验\n",
    "学号,姓名\n007,张伟\n",
    "print（1）\n",
    "x = 1\n" * 500 + "# 返回\n",
]
WESTERN = ["# Café\n", "id;name\n1;Müller\n", "# It’s “fine”\n", "Price: 5 €\n", "title: Leçon\n"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(text, encoding) for text in CHINESE for encoding in ["gbk", *UNICODE]]
    + [(text, encoding) for text in WESTERN for encoding in ["cp1252", *UNICODE]]
    + [(text, "utf-8") for text in ["# 20°C\n", "✓ 🙂\n", "5 µm ± 1\n", ""]],
    ids=lambda value: ascii(value[-12:]),
)
def test_a_short_file_is_read_right(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")))
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


def test_a_file_that_is_not_text_is_refused(tmp_path):
    make_course(tmp_path, b"PK\x03\x04\x14\x00\x00\x00\x08\x00\xff\x81")
    assert problems_in(tmp_path) == ["lesson.md:1: this is not a text file; save it as UTF-8 text"]
