// The script of every page.

import { downloadWork } from "./backup.ts";
import { page } from "./data.ts";
import { find, findAll, ignoreComposingEnter } from "./dom.ts";
import * as home from "./home.ts";
import { setUpLesson } from "./lesson.ts";
import { keepPage } from "./offline.ts";
import { startPythonIfKept } from "./python.ts";
import * as review from "./review.ts";
import * as saved from "./saved.ts";
import * as search from "./search.ts";
import * as work from "./work.ts";

const PAGES = {
  home: home.setUp,
  lesson: setUpLesson,
  review: review.setUp,
  search: search.setUp,
  work: work.setUp,
};

function warnOfUnsavedWork(): void {
  const warning = find(document, ".not-saving");
  saved.onChange(() => warning.hidden = saved.isSaving());
  addEventListener("beforeunload", (event) => saved.wouldLoseWork() && event.preventDefault());
  // What storage refused lives only in this page, so the backup must be made from here.
  find(warning, "button").onclick = () => downloadWork();
}

async function setUp(): Promise<void> {
  addEventListener("keydown", ignoreComposingEnter, true);
  warnOfUnsavedWork();
  keepPage(false);
  await PAGES[page.kind]();
  // Controls start disabled, so that a press is never lost while scripts load.
  for (const control of findAll<HTMLButtonElement>(document, "[data-until-ready]")) {
    control.disabled = false;
  }
}

// This script runs as soon as it has come, so that Python starts while the page is laid out.
if (page.kind === "lesson") startPythonIfKept();
if (document.readyState === "loading") addEventListener("DOMContentLoaded", setUp);
else setUp();
