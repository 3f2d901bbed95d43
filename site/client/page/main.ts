// The script of every page.

import { page } from "./data.ts";
import { find, findAll, ignoreComposingEnter } from "./dom.ts";
import { setUpLesson } from "./lesson.ts";
import { keepPage } from "./offline.ts";
import * as saved from "./saved.ts";

const OTHER_PAGES = {
  home: () => import("./home.ts"),
  review: () => import("./review.ts"),
  search: () => import("./search.ts"),
  work: () => import("./work.ts"),
};

function warnOfUnsavedWork(): void {
  const warning = find(document, ".not-saving");
  saved.onChange(() => warning.hidden = saved.isSaving());
  addEventListener("beforeunload", (event) => saved.wouldLoseWork() && event.preventDefault());
  // What storage refused lives only in this page, so the backup must be made from here.
  find(warning, "button").onclick = async () => (await import("./backup.ts")).downloadWork();
}

addEventListener("keydown", ignoreComposingEnter, true);
warnOfUnsavedWork();
const ready = page.kind === "lesson"
  ? setUpLesson()
  : OTHER_PAGES[page.kind]().then((module) => module.setUp());
// Controls start disabled, so that a press is never lost while scripts load.
Promise.resolve(ready).then(() => {
  for (const control of findAll<HTMLButtonElement>(document, "[data-until-ready]")) {
    control.disabled = false;
  }
});
keepPage(false);
