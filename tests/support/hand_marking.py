"""`chalkcell mark` in a process of its own, and its page."""

import csv
import http.client
import json
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect

from support.previewing import SECONDS, RunningCommand

ESSAY = """\
title: Seasons
feedback: none
questions:
  why:
    ask: Why is summer warmer than winter?
    why: The axis is tilted, so the light is steeper and the days are longer.
    rubric:
      tilt: {text: Names the tilt of the axis, points: 2}
      days: {text: Mentions longer days, points: 1}
  star: {ask: Which star warms us?, accept: Sun}
"""


class MarkingServer(RunningCommand):
    def __init__(self, course, out, *options):
        super().__init__("mark", course, out, *options)
        self.out = out

    def started(self):
        self.url = self.wait_for(r"Marking at (\S+)")[1]
        address = urlsplit(self.url)
        self.port, self.path = address.port, address.path

    def request(self, target, body=None, **headers):
        """As its page sends it. A header given as None is left out."""
        own = {"Origin": f"http://127.0.0.1:{self.port}"} if body is not None else {}
        sent = {name: value for name, value in (own | headers).items() if value}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=SECONDS)
        path = target if target.startswith("/") else self.path + target
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, path, data, {"Connection": "close", **sent})
        with connection.getresponse() as response:
            response.text = response.read().decode()
        return response

    def get(self, name, **query):
        return json.loads(self.request(f"api/{name}?{urlencode(query)}").text)

    def decisions(self):
        """What is on disk, as points and comment by id and item."""
        if not (path := self.out / "adjustments.csv").exists():
            return {}
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return {(row["id"], row["item"]): (row["points"], row["comment"]) for row in rows}


class MarkingPage:
    def __init__(self, page, server, place=None):
        self.page = page
        page.goto(server.url + (f"#{urlencode({'place': place})}" if place else ""))
        self.heading, self.answer = page.locator(".answer-pane h2"), page.locator(".answer")
        self.points, self.comment = page.locator("#points"), page.locator("#comment")
        self.state, self.left = page.locator(".state"), page.locator(".left")
        self.notices, self.alert = page.locator(".answer-pane .notice"), page.locator("#messages")
        expect(self.left).to_be_visible()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.insert_text(text)

    def done(self, *keys, news="Saved"):
        """Presses the keys, and waits for the server's word on what they did."""
        self.page.evaluate("document.querySelector('#news').textContent = ''")
        self.press(*keys)
        expect(self.page.locator("#news")).to_contain_text(news)

    def go_to(self, name):
        """By the list of all answers, which shows names only if they are switched on."""
        self.press("Escape", "l")
        self.page.get_by_role("link", name=name).click()
        expect(self.heading).to_contain_text(name)
