"""A puzzle, answers to it, and its board in a page."""

from support.browsing import CodePanel

TOTAL = """\
kind: puzzle
title: Add them up
prompt: Arrange the lines so that `total(xs)` returns the sum.
hints: [Start with the `def` line.]
solution: |
  def total(xs):
      found = 0
      for x in xs:
          found += x
      return found
distractors: [found = x]
examples: ["total([1, 2, 4])"]
hidden: ["total([])"]
withheld: ["total([5, -9])"]
mistakes:
  keeps-last: {replace: found += x, with: found = x, says: Only the last number is kept.}
"""
RIGHT = "def total(xs):\n    found = 0\n    for x in xs:\n        found += x\n    return found"
KEEPS_LAST = RIGHT.replace("+=", "=")


class PuzzleBoard(CodePanel):
    def __init__(self, page, id, language="en"):
        super().__init__(page.locator(f'section[id="{id}"]'), language)
        self.page = page
        self.pool, self.program = (self.element.locator(f".puzzle {tag}") for tag in ("ul", "ol"))
        self.said = self.element.locator(".puzzle [aria-live]")

    def line(self, text, within=None):
        code = self.page.get_by_text(text, exact=True)
        return (within or self.element).locator("li button").filter(has=code).first

    def arrange(self, code):
        """By clicks, on an empty program."""
        depth = 0
        for line in code.split("\n"):
            self.line(line.strip(), self.pool).click()
            before, depth = depth, (len(line) - len(line.lstrip())) // 4
            for _ in range(abs(depth - before)):
                self.element.locator(f"[data-move={'in' if depth > before else 'out'}]").click()

    @property
    def code(self):
        """As it is shown."""
        return self.program.evaluate(
            """list => [...list.children].map(item =>
                "    ".repeat(item.style.getPropertyValue("--depth"))
                + item.querySelector("code").textContent).join("\\n")"""
        )
