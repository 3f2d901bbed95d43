"""A serving command, such as `chalkcell serve`, in a process of its own."""

import http.client
import json
import os
import queue
import re
import signal
import subprocess
import sys
import threading
from urllib.parse import quote

SECONDS = 120


class RunningCommand:
    """A command that serves until it is stopped. `started` waits until it does."""

    def __init__(self, *arguments):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "chalkcell", *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.said = []
        self._lines = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        try:
            self.started()
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in "".join(self.said), "".join(self.said)

    def _read(self):
        with self.process.stdout:
            for line in self.process.stdout:
                self.said.append(line)
                self._lines.put(line)
        self._lines.put(None)

    def wait_for(self, pattern):
        """The match in the next line of its output that has one."""
        while (line := self._lines.get(timeout=SECONDS)) is not None:
            if match := re.search(pattern, line):
                return match
        raise AssertionError("".join(self.said))

    def stop(self):
        """As Ctrl+C does, or Ctrl+Break on Windows. Returns the exit status."""
        self.process.send_signal(signal.CTRL_BREAK_EVENT if os.name == "nt" else signal.SIGINT)
        status = self.process.wait(SECONDS)
        self._reader.join()
        return status


class Preview(RunningCommand):
    def __init__(self, course, options=("--port", "0")):
        super().__init__("serve", course, *options)
        self.course = course

    def started(self):
        self.port = int(self.wait_for(r"Serving at http://127\.0\.0\.1:(\d+)/")[1])

    def url(self, path="en/one/index.html"):
        return f"http://127.0.0.1:{self.port}/{quote(path)}"

    def _request(self, target, headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=SECONDS)
        connection.request("GET", target, headers={"Connection": "close", **headers})
        return connection.getresponse()

    def get(self, path="en/one/index.html", **headers):
        with self._request(f"/{quote(path)}", headers) as response:
            response.text = response.read().decode(errors="replace")
        return response

    def until(self, holds, path="en/one/index.html"):
        """Listens as an open page does, until `holds(response)` for that page."""
        with self._request(f"/.preview/changes?page={quote(path)}", {}) as events:
            for line in events:
                if line.startswith(b"data:"):
                    response = self.get(path)
                    response.problems = json.loads(line[5:])["problems"]
                    if holds(response):
                        return response
        raise AssertionError("".join(self.said))


def save(path, text):
    """In one step, through a hidden draft, as many editors do."""
    draft = path.with_name(".draft")
    draft.write_text(text, "utf-8")
    draft.replace(path)
