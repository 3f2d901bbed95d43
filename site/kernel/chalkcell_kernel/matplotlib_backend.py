"""Shows matplotlib's figures in the cell on `plt.show()`."""

import io
import warnings

import matplotlib
from matplotlib._pylab_helpers import Gcf
from matplotlib.backends.backend_svg import FigureCanvasSVG

from . import display

FigureCanvas = FigureCanvasSVG


def show(*, block: bool | None = None) -> None:
    for manager in Gcf.get_all_fig_managers():
        figure, svg = manager.canvas.figure, io.StringIO()
        # Text stays text, so the browser draws it, in fonts that have Chinese.
        with matplotlib.rc_context({"svg.fonttype": "none"}), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            figure.savefig(svg, format="svg", bbox_inches="tight")
        titles = [figure.get_suptitle(), *(axes.get_title() for axes in figure.axes)]
        display.send("svg", svg.getvalue(), "; ".join(filter(None, titles)))
    Gcf.destroy_all()
