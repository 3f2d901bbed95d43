"""The other ways in which a command is asked to stop."""

import signal

# Being ended, the terminal being closed, and Ctrl+Break. No system has all three.
_STOPS = ("SIGTERM", "SIGHUP", "SIGBREAK")


def treat_stops_as_ctrl_c() -> None:
    """One that is ignored, as under `nohup`, stays so."""
    for stop in signal.Signals:
        if stop.name in _STOPS and signal.getsignal(stop) == signal.SIG_DFL:
            signal.signal(stop, signal.default_int_handler)
