"""Cells that were written for a notebook, on CPython with the real libraries."""

import base64
import io
import json
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import pytest
from PIL import Image

from chalkcell_grader.running.reset import SavedModules
from chalkcell_grader.words import Words
from chalkcell_kernel.cell_runner import CellRunner
from support.courses import ROOT, write
from support.in_process import words_of

IMPORTS = "import matplotlib.pyplot as plt, numpy as np, pandas as pd\n"

# The garbage collector may meanwhile close a file that an earlier test's program left open.
WITHOUT_WARNINGS = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")


class Page(io.TextIOBase):
    """The host and the standard streams at once, so that it sees everything in its order."""

    def __init__(self):
        self.shown, self.error = [], ""

    def write(self, *stream_and_text):
        if text := stream_and_text[-1].strip():
            self.shown.append({"kind": "text", "alt": text})

    def display(self, text):
        self.shown.append(json.loads(text))

    def record_time(self, _is_on):
        pass

    @property
    def outline(self):
        return [f"{each['kind']} {each['alt']}".strip() for each in self.shown]

    @property
    def content(self):
        [only] = self.shown
        return only["content"]


def run(*cells, setup=""):
    """What the last of the cells shows. Each continues the one before."""
    matplotlib.use("module://chalkcell_kernel.matplotlib_backend")
    *earlier, code = IMPORTS + cells[0], *cells[1:]
    page, modules = Page(), SavedModules(["time", "random", "numpy.random"])
    sys.stdout = sys.stderr = page
    try:
        with matplotlib.rc_context():
            runner = CellRunner(page, Words({}), code, earlier, setup)
            for at in range(len(cells)):
                page.shown.clear()
                # No cell here waits, and Playwright may be running this thread's event loop.
                with pytest.raises(StopIteration) as ended:
                    runner.run(at, 0, [], False).send(None)
    finally:
        modules.restore()
    page.error = words_of(ended.value.value.get("blocks", []))
    assert sys.modules["matplotlib.pyplot"].get_fignums() == []
    return page


TWO = "a, first = plt.subplots(num='A'); b, second = plt.subplots(num='B')\n"


@WITHOUT_WARNINGS
@pytest.mark.parametrize(
    ("code", "outline"),
    [
        ("plt.plot([1, 2])", ["svg"]),
        ("pd.Series([1, 2]).plot(title='S')", ["svg S"]),
        ("pd.DataFrame({'a': [1, 2], 'b': [2, 3]}).hist()", ["svg a; b"]),
        ("plt.hist([1, 2])", ["svg"]),
        ("plt.boxplot([1, 2])", ["svg"]),
        ("plt.imshow([[1]])\nplt.colorbar()", ["svg"]),
        ("plt.imshow([[1]])\nplt.axis('off')", ["svg"]),
        ("plt.axis([0, 2, 0, 1])\ntuple(map(int, plt.xlim()))", ["text (0, 2)", "svg"]),
        ("plt.figure()\nprint('blank')", ["text blank"]),
        (TWO + "b", ["svg A", "svg B"]),
        (TWO + "plt.figure('A')\nprint('text')", ["text text", "svg A", "svg B"]),
        (TWO + "plt.show()\nprint('text')\nplt.show()", ["svg A", "svg B", "text text"]),
        (TWO + "display(b)\nprint('text')\na.show()", ["svg B", "text text", "svg A"]),
        (TWO + "plt.close(a)\ndisplay(b)\nsecond.plot([1]);", ["svg B", "svg B"]),
        ("from matplotlib.figure import Figure\nf = Figure()\nf.suptitle('F')\nf", ["svg F"]),
        ("import matplotlib\nmatplotlib.use('Agg')\nplt.title('T')", ["svg T"]),
        ("plt.title('T')\nraise SystemExit", ["svg T"]),
        ("plt.plot([1], label='a')\nplt.xlabel('day')\nplt.legend()", ["svg x: day; a"]),
    ],
)
def test_each_figure_is_shown_once_in_its_place_and_without_noise(code, outline):
    page = run(code)
    assert (page.outline, page.error) == (outline, "")


def test_a_cell_that_fails_still_shows_its_figure():
    page = run("print('before')\nplt.title('T')\n1 / 0")
    assert page.outline == ["text before", "svg T"]
    assert "ZeroDivisionError" in page.error


def test_a_figure_that_cannot_be_drawn_is_the_cells_error():
    assert "Unknown symbol" in run(r"plt.title(r'$\nosuch$')").error


@pytest.mark.parametrize(
    ("code", "outline"),
    [("print(1)", ["text 1"]), ("plt.title('New')", ["svg New"]), ("b", ["svg B"])],
)
def test_a_later_cell_shows_an_earlier_figure_only_when_asked(code, outline):
    assert run(TWO, code).outline == outline


@WITHOUT_WARNINGS
def test_chinese_is_left_as_text_with_room_for_it_and_no_complaint_about_fonts(caplog):
    def drawn(label):
        fonts = "plt.rcParams['font.sans-serif'] = ['SimHei']\n"
        code = f"plt.figure(figsize=(3, 2))\nplt.gcf().text(1, 0.5, {label!r}, size=10)\n"
        svg = ElementTree.fromstring(run(f"{fonts}{code}plt.gca()\nplt.tight_layout()").content)
        assert label in svg.itertext()
        return float(svg.get("width").removesuffix("pt"))

    assert drawn("召" * 11) - drawn("召") == pytest.approx(100, abs=2)
    assert caplog.records == []


def test_chinese_beside_a_formula_is_still_text(caplog):
    svg = ElementTree.fromstring(run("plt.ylabel('面积（$m^2$）')").content)
    assert {"面积（", "）"} <= {*svg.itertext()}
    assert caplog.records == []


def test_a_figure_of_many_points_stays_small_and_is_the_same_every_time():
    code = "plt.scatter(*np.random.default_rng(1).normal(size=(2, 20_000)), s=1)"
    svg = run(code).content
    assert len(svg) < 500_000
    assert svg == run(code).content


@pytest.mark.parametrize(
    ("code", "outline"),
    [
        ("1 + 1;", []),
        ("('甲' +\n '乙') ;  # Hidden", []),
        ("x = 1; x  # Shown;", ["text 1"]),
        ("';'", ["text ';'"]),
        ("display('a', [1])\ndisplay()", ["text 'a'", "text [1]"]),
        ("pd.Series([7], name='n')", ["text 0    7\nName: n, dtype: int64"]),
        ("%matplotlib inline\n!pip install -q pandas\n1", ["text 1"]),
        ("try:\n    import nosuch\nexcept ImportError:\n    %pip install nosuch\n1", ["text 1"]),
        ("%matplotlib inline\nprint('''a\n%matplotlib''')", ["text a\n%matplotlib"]),
        ("matplotlib = 2\n(7\n%matplotlib)", ["text 1"]),
    ],
)
def test_values_and_notebook_lines_are_treated_as_in_a_notebook(code, outline):
    page = run(code)
    assert (page.outline, page.error) == (outline, "")


def test_an_error_below_a_notebook_line_keeps_its_line_and_its_advice():
    error = run("%matplotlib inline\nn = 0\n1 / n").error
    assert "Line 4" in error
    assert "was 0" in error


def test_what_the_authors_setup_displays_is_not_shown():
    assert run("1", setup="import pandas\ndisplay(2, pandas.DataFrame([1]))").outline == ["text 1"]


def texts(rows):
    return [[cell["text"] for cell in row] for row in rows]


def test_a_frame_is_plain_cells_with_its_text_unchanged():
    table = run("pd.DataFrame({'<b>': ['<i>&amp;</td>', None], '分': [0.5, np.nan]})").content
    assert texts(table["head"]) == [["", "<b>", "分"]]
    assert texts(table["body"]) == [["0", "<i>&amp;</td>", "0.5"], ["1", "NaN", "NaN"]]
    assert [cell.get("scope") for cell in table["head"][0]] == [None, "col", "col"]
    assert [cell.get("scope") for cell in table["body"][0]] == ["row", None, None]
    assert table["size"] is None


def test_levels_of_an_index_span_their_rows_and_columns():
    levels = "pd.MultiIndex.from_product([['a'], [1, 2]], names=['outer', 'inner'])"
    table = run(f"pd.DataFrame(0, {levels}, {levels})").content
    assert table["head"][0][1:] == [
        {"text": "outer", "scope": "row"},
        {"text": "a", "scope": "col", "colSpan": 2},
    ]
    assert table["head"][2][0] == {"text": "outer", "scope": "col"}
    assert table["body"][0][0] == {"text": "a", "scope": "row", "rowSpan": 2}


@pytest.mark.parametrize(
    ("option", "shape", "shown", "is_cut"),
    [
        ("", (60, 20), (60, 20), False),
        ("", (61, 21), (11, 21), True),
        ("'display.max_rows', None", (70, 1), (70, 1), False),
        ("'display.max_rows', None", (100_000, 1), (1001, 1), True),
        ("'display.max_columns', None", (1, 5000), (1, 201), True),
        ("'display.max_rows', 4", (9, 1), (5, 1), True),
    ],
)
def test_a_large_frame_is_cut_as_in_a_notebook_and_says_its_size(option, shape, shown, is_cut):
    option = option or "'display.precision', 6"
    table = run(
        f"with pd.option_context({option}): display(pd.DataFrame(np.ones({shape})))"
    ).content
    assert (len(table["body"]), len(table["body"][0]) - 1) == shown
    assert table["size"] == (list(shape) if is_cut else None)


def test_an_empty_frame_shows_its_columns():
    table = run("pd.DataFrame(columns=['a'])").content
    assert (texts(table["head"]), table["size"]) == ([["", "a"]], [0, 1])


@pytest.mark.exhaustive  # Importing scikit-learn takes longer than any other test here.
def test_an_estimator_is_shown_as_its_text():
    code = "from sklearn.linear_model import Ridge\nRidge(2).fit([[0], [1]], [0, 1])"
    assert run(code).outline == ["text Ridge(alpha=2)"]


@pytest.mark.exhaustive
def test_a_plot_by_scikit_learn_is_shown_once():
    code = "from sklearn.metrics import ConfusionMatrixDisplay as D\n"
    code += "D.from_predictions([0, 1], [0, 1])"
    assert run(code).outline == ["svg x: Predicted label; y: True label"]


def test_a_pil_image_is_a_picture():
    png = run("from PIL import Image\nImage.new('RGB', (3, 2))").content
    assert Image.open(io.BytesIO(base64.b64decode(png))).size == (3, 2)


@pytest.mark.parametrize(
    ("method", "kind"),
    [
        ("_repr_jpeg_(self): return b'1', {}", "jpeg"),
        ("_repr_mimebundle_(self, include, exclude): return {'text/html': 'a'}", "html"),
        ("_repr_html_(self): return '<div id=a></div><script>draw(1 < 2)</script>'", "text"),
        ("_repr_latex_(self): return '$a$'", "text"),
        ("__getattr__(self, name): return print", "text"),
    ],
)
def test_an_object_is_shown_in_the_best_form_that_needs_no_script(method, kind):
    assert [each["kind"] for each in run(f"class A:\n    def {method}\nA()").shown] == [kind]


def test_the_common_parts_of_ipython_are_there(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (1, 1)).save("dot.jpg")
    page = run(
        "from IPython.display import *\nclear_output(wait=True)\n"
        "display(HTML('<b>a</b>'), Image('dot.jpg', alt='Dot'), Markdown('*b*'), JSON([]))\n"
        "plt.title('T');"
    )
    assert page.error == ""
    assert page.outline == ["html <b>a</b>", "jpeg Dot", "text *b*", "text []", "svg T"]
    assert "Did you mean" in run("from IPython.display import Image\nImage('dots.jpg')").error
    assert "needs a notebook" in run("from IPython.display import Javascript").error


def test_a_course_that_has_ipython_itself_gets_that_one(tmp_path):
    write(tmp_path, {"IPython/__init__.py": "", "IPython/display.py": "Audio = 'real'"})
    code = f"import sys; sys.path.append({str(tmp_path)!r})\n"
    code += "from IPython.display import Audio; print(Audio)"
    said = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT / "site/kernel")
    assert said.strip() == b"real"
