"""Shows pyplot's figures in the cell, on `show()` and when the cell ends."""

from matplotlib._pylab_helpers import Gcf
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg

from . import display
from .notebook.figures import send_if_changed


class FigureManager(FigureManagerBase):
    def show(self) -> None:
        if display.is_seen():
            send_if_changed(self.canvas.figure)


class FigureCanvas(FigureCanvasAgg):
    manager_class = FigureManager


def show(*, block: bool | None = None) -> None:
    """As in a notebook, the figures are then closed, so that the next call begins a new one."""
    # The code may have chosen another backend, whose managers show nothing.
    managers = sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num)
    try:
        for manager in managers if display.is_seen() else ():
            send_if_changed(manager.canvas.figure)
    finally:
        Gcf.destroy_all()
