"""A plain static host on loopback, a browser that can reach nothing else, and a page's controls."""

import http.server
import json
import re
import threading

from playwright.sync_api import expect

from support.chrome import find_chrome

BUTTONS = {
    "en": {"run": "Run", "stop": "Stop", "reset": "Reset", "check": "Check", "hint": "Hint"},
    "zh": {"run": "运行", "stop": "停止", "reset": "重置", "check": "检查", "hint": "提示"},
}
# `plain.test` is loopback under a name, which a browser does not treat as secure.
ONLY_LOOPBACK = "--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# Chromium draws its address bar's lists as pages, anew for each window. It heeds only the last such
# argument, so this repeats those of Playwright's own that bear on loading a page.
UNUSED_FEATURES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,PaintHolding,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,"
    "MediaRouter,ThirdPartyStoragePartitioning,OptimizationHints,NetworkTimeServiceQuerying,"
    "PreconnectToSearch"
)
# What a browser does in another site's frame when it blocks third parties' cookies.
BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""
# What WebKit is like: the worker is started without WebAssembly's stack switching.
WITHOUT_STACK_SWITCHING = """
  window.Worker = class extends Worker {
    constructor(url, options) {
      const removal = "delete WebAssembly.Suspending; delete WebAssembly.promising;";
      super(url.replace(",", "," + encodeURIComponent(removal)), options);
    }
  };
"""
COUNT_ENDED_WORKERS = """
  window.endedWorkers = 0;
  const { terminate } = Worker.prototype;
  Worker.prototype.terminate = function () { window.endedWorkers++; terminate.call(this); };
"""


def chromium_path():
    path = find_chrome()
    assert path, "Chrome or Chromium is needed: install it, or name it in CHALKCELL_CHROMIUM"
    return path


def launch_chromium(playwright):
    arguments = [ONLY_LOOPBACK, "--no-proxy-server", UNUSED_FEATURES]
    return playwright.chromium.launch(executable_path=chromium_path(), args=arguments)


def another_tab(page):
    """In a window of its own. Behind another, a tab draws once a second, and clicks wait for it."""
    with page.context.expect_page() as opened:
        page.evaluate("void open('about:blank', '', 'popup,noopener')")
    return opened.value


class Host:
    """Serves `folder` under `prefix`, with no special headers.

    `intercept(handler)` may answer a request itself, and then returns True.
    """

    def __init__(self, folder, prefix="/some/path/", intercept=None):
        self.folder, self.prefix, self.intercept = folder, prefix, intercept
        self.requests = []
        host = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                host.requests.append(self.path)
                if host.intercept and host.intercept(self):
                    return
                if not self.path.startswith(host.prefix):
                    return self.send_error(404)
                if host.folder != folder:  # Two builds may be made within one second.
                    del self.headers["If-Modified-Since"]
                self.directory, self.path = str(host.folder), self.path[len(host.prefix) - 1 :]
                super().do_GET()

            def send_header(self, name, value):
                # By its date, a browser would reuse a page that a test has swapped.
                if name != "Last-Modified" or ".html" not in self.path:
                    super().send_header(name, value)

            def log_message(self, *_):
                pass

        class Server(http.server.ThreadingHTTPServer):
            request_queue_size = 64

            def handle_error(self, *_):
                pass  # A browser hangs up on downloads that it no longer needs.

        self._server = Server(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def url(self, path="en/one/index.html"):
        return self.origin + self.prefix + path

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class HeldRequests:
    """Keeps the requests for an address waiting. They may begin before `release` or after it."""

    def __init__(self, page, pattern):
        self.routes, self._is_released = [], False
        page.route(pattern, self._meet)

    def release(self):
        self._is_released = True
        for route in list(self.routes):
            route.continue_()

    def _meet(self, route):
        self.routes.append(route)
        if self._is_released:
            route.continue_()


class CodePanel:
    """A cell or an exercise, found and worked as a screen reader would."""

    def __init__(self, element, language="en"):
        self.element = element
        self._names = BUTTONS[language]
        name = {"en": "Python code", "zh": "Python 代码"}[language]
        self.editor = element.get_by_role("textbox", name=name)
        self.log = element.get_by_role("log")
        self.verdict = element.get_by_role("status")

    def button(self, name):
        return self.element.get_by_role("button", name=self._names.get(name, name), exact=True)

    def press(self, name):
        self.button(name).click()

    def type(self, code):
        self.editor.focus()  # A click could land on the list of completions.
        self.editor.press("ControlOrMeta+a")
        self.element.page.keyboard.insert_text(code)

    def start(self, code=None):
        if code is not None:
            self.type(code)
        self.press("run")

    def wait(self):
        expect(self.button("stop")).to_be_disabled()

    def run(self, code=None):
        """Returns the output, once the run is over."""
        self.start(code)
        self.wait()
        return self.log.inner_text().strip()

    def check(self, code=None):
        """Returns the verdict's text."""
        if code is not None:
            self.type(code)
        self.press("check")
        self.wait()
        return self.verdict.inner_text()

    def versions(self):
        """Opens the history, and returns its entries."""
        if self.button("History").get_attribute("aria-expanded") == "false":
            self.press("History")
        return self.element.get_by_role("list", name="History").get_by_role("listitem")

    def bring_back(self, text):
        self.versions().filter(has_text=text).get_by_role("button", name="Bring back").click()

    @property
    def state(self):
        return self.element.get_attribute("data-state")


def cell(page, index=0, language="en"):
    return CodePanel(page.locator(".cell").nth(index), language)


def exercise(page, id, language="en"):
    return CodePanel(page.locator(f'section[id="{id}"]'), language)


class Question:
    def __init__(self, page, id, language="en"):
        self.element = page.locator(f'form[data-id="{id}"]')
        self.verdict = self.element.get_by_role("status")
        self._button = {"en": "Check|Submit", "zh": "检查|提交"}[language]

    def enter(self, answer):
        """A choice's id, a list of ids, or text to type."""
        kind = self.element.get_attribute("data-kind")
        if kind == "choices":
            ids = [answer] if isinstance(answer, str) else answer
            for box in self.element.locator("input").all():
                if (wanted := box.get_attribute("value") in ids) or not isinstance(answer, str):
                    box.set_checked(wanted)
        elif kind == "order":
            for place, id in enumerate(answer):
                while self.element.locator(".order > li").nth(place).get_attribute("data-id") != id:
                    self.element.locator(f'li[data-id="{id}"] [data-move=up]').click()
        else:
            self.element.get_by_role("textbox").fill(answer)

    def answer(self, answer):
        """Returns the state that the attempt leaves."""
        self.enter(answer)
        self.element.get_by_role("button", name=re.compile(f"^({self._button})$")).click()
        return self.element.get_attribute("data-state")


class MyWork:
    """The page "My work", or the form for handing in that a lesson opens."""

    def __init__(self, page, within=None):
        self.page, self.within = page, within or page
        self.dialog = self.within.get_by_role("dialog")
        self.loaded = self.within.locator(".restored")

    def press(self, name):
        self.within.get_by_role("button", name=name, exact=True).last.click()

    def choose(self, *names):
        for name in names:
            self.dialog.get_by_role("button", name=name, exact=True).click()

    def sign(self, name, id):
        self.within.get_by_label("Name").fill(name)
        self.within.get_by_label("Student ID").fill(id)

    def download(self, *buttons):
        """Returns the file that the last of the buttons gives."""
        with self.page.expect_download() as download:
            for name in buttons:
                self.press(name)
        return json.loads(download.value.path().read_bytes())

    def hand_in(self):
        return self.download("Download the hand-in file")

    def backup(self):
        return self.download("Download a backup")

    def load(self, file, *choices):
        content = file if isinstance(file, bytes) else json.dumps(file).encode()
        chosen = {"name": "work.json", "mimeType": "application/json", "buffer": content}
        self.within.locator("[type=file]:enabled").set_input_files(chosen)
        self.choose(*choices)

    def restore(self, file, *choices):
        self.load(file, *choices)
        expect(self.loaded).to_have_text("Your work is restored.")

    def erase(self):
        self.press("Erase my work")
        self.choose("Erase without a backup")
        expect(self.within.locator(".erased")).to_contain_text("erased")
