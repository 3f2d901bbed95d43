// A lesson's page.

import { setUpCells } from "./cell.ts";
import { mountEditors } from "./code-panel/code-box.ts";
import { page } from "./data.ts";
import { element, findAll } from "./dom.ts";
import { kindOf, score } from "./items/kinds.ts";
import * as saved from "./saved-work/saved.ts";
import { setAsideBox } from "./saved-work/set-aside.ts";
import { say } from "./words.ts";

export function setUpLesson(): void {
  const lesson = page.lessons[0]!;
  setUpCells(lesson.name);
  if (!document.querySelector(".alone")) {
    document.querySelector("main h1")?.after(setAsideBox());
  }
  for (const item of lesson.items) {
    const host = findAll(document, "section").find((section) => section.id === item.id)!;
    kindOf(item).mount(host, item);
  }
  saved.watch(() => {
    for (const link of findAll(document, ".contents [data-item]")) {
      link.querySelector(".tick")?.remove();
      const item = lesson.items.find((item) => item.id === link.dataset.item)!;
      if (!score(item).done) continue;
      // In an exam, a tick would be read as a mark.
      const [sign, ariaLabel] = item.exam ? ["●", say("answered")] : ["✓", say("done")];
      const className = item.exam ? "tick unmarked" : "tick";
      link.append(element("span", { className, role: "img", ariaLabel }, sign));
    }
  });
  // A reload may be that of an erasure, after which nothing should count as opened.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "reload") saved.update("lesson", lesson.name, { opened: true });
  requestAnimationFrame(() => setTimeout(mountEditors));
}
