import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkcell.decoding import UnclearEncoding, as_text, decode
from support.courses import make_course, try_answers
from support.reading import problems_in

CHINESE = [
    "# 你好\n",
    "title: 测验\n",
    "学号,姓名\n007,张伟\n",
    "print（1）\n",
    "x = 1\n" * 500 + "# 返回\n",
]
WESTERN = [
    "# Café\n",
    "id;name\n1;Müller\n",
    "# It’s “fine”\n",
    "Price: 5 €\n",
    "title: Leçon\n",
    "año",
    "It costs £5.",
    "Don’t",
    "3 × 4 at 20°C",
    "A naïve guess, or a café order.",
    "1;Niccolò Valentino\n2;Giosuè Borrani\n",
]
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


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


def test_a_file_that_is_not_text_is_refused(tmp_path):
    make_course(tmp_path, b"PK\x03\x04\x14\x00\x00\x00\x08\x00\xff\x81")
    assert problems_in(tmp_path) == ["lesson.md:1: this is not a text file; save it as UTF-8 text"]


@pytest.mark.parametrize(
    "text",
    ['open(f, encoding="gb18030") # 你好', "# coding: latin-1\n# é", '<meta charset="big5">好'],
)
def test_utf_8_that_names_another_encoding_is_utf_8(text):
    assert as_text(text.encode()) == text


NAMES = {
    "cp1251": ["Иван Петров", "Мария Соколова", "Олег Кузнецов"],
    "cp1250": ["Łukasz Wiśniewski", "Małgorzata Dąbrowska", "Paweł Woźniak"],
    "cp1252": ["François Noël", "Hélène Lefèvre", "Benoît Côté"],
    "cp1253": ["Γιώργος Παππάς", "Μαρία Νικολάου", "Ελένη Δημητρίου"],
    "cp1254": ["Değer Durmuş", "Ayşe Yılmaz", "Çağla Şahin"],
    "cp1257": ["Aušra Žukauskienė", "Šarūnas Petraitis", "Rūta Kazlauskaitė"],
    "big5": ["陳怡君", "林志明", "黃雅婷"],
    "shift_jis": ["佐藤 さくら", "鈴木 太郎", "高橋 ゆうこ"],
    "euc_kr": ["송아름", "권영순", "김민준"],
    "gbk": ["张伟", "陆艳", "李娜"],
    "mac_roman": ["Jürgen Müller", "Zoë Köhler", "René Weiß"],
    "cp850": ["Eugène Ledoux", "Hélène Noël", "François Côté"],
}


def table_of(names):
    return "id,name\n" + "".join(f"{at},{name}\n" for at, name in enumerate(names))


@pytest.mark.parametrize("encoding", NAMES)
def test_a_few_names_in_a_code_page_are_read_right_or_not_at_all(encoding):
    names = NAMES[encoding]
    for text in map(table_of, [names, names[:2], names[:1]]):
        assert decode(text.encode(encoding)) in (text, None)


@pytest.mark.parametrize("encoding", ["cp1251", "cp1250", "cp1252", "big5", "shift_jis", "gbk"])
def test_three_names_are_enough_in_the_common_code_pages(encoding):
    text = table_of(NAMES[encoding])
    assert as_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", NAMES)
def test_words_that_are_known_settle_the_code_page(encoding):
    name = NAMES[encoding][0]
    assert as_text(table_of([name]).encode(encoding), set(name.split())) == table_of([name])


def test_an_italian_name_is_not_read_as_half_greek():
    text = table_of(["Nicolò Tomasini"])
    assert decode(text.encode("cp1252")) == text


def test_a_file_in_doubt_is_refused_with_its_line_and_two_readings(tmp_path):
    make_course(tmp_path, "# One\n\nBy Jürgen Müller\n".encode("mac_roman"))
    [problem] = problems_in(tmp_path)
    assert problem.startswith("lesson.md:3: this file is not UTF-8, and its encoding is in doubt")
    assert "“By Jürgen Müller” could also be" in problem
    assert "save it as UTF-8" in problem


@pytest.mark.parametrize("end", ["año".encode("cp1252"), "好".encode()[:2]])
def test_utf_8_with_a_stray_byte_is_not_garbled_as_a_code_page(end):
    with pytest.raises(UnclearEncoding, match="is UTF-8, but is damaged") as doubt:
        as_text("Café, déjà vu\nEl ".encode() + end)
    assert doubt.value.line == 2


def test_an_exercise_that_mentions_an_encoding_passes_its_right_answer(tmp_path):
    right = "def word(): return '你好'"
    exercise = f"""
        title: Word
        prompt: Greet.
        hints: ['Open the file with `encoding="gb18030"`.']
        solution: "{right}"
        examples: [word()]
    """
    course = make_course(tmp_path / "course", word=exercise)
    answers = {"right": right, "unclear": "word = 'Jürgen Müller'".encode("mac_roman")}
    results = try_answers(course / "01-one/word.yaml", answers, tmp_path)
    assert results["right"]["passed"]
    assert "its encoding is in doubt" in results["unclear"]["feedback"]
