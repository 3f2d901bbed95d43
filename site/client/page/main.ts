// The script of every page.

import { page } from "./data.ts";
import { findAll, ignoreComposingEnter } from "./dom.ts";
import * as home from "./home.ts";
import { keepLanguage } from "./language.ts";
import { setUpLesson } from "./lesson.ts";
import { warnOfUnsavedWork } from "./saved-work/not-saving.ts";
import { keepPage } from "./offline.ts";
import { setUpPrinting } from "./printing.ts";
import { startPythonIfKept } from "./python.ts";
import { revealTargets } from "./revealing.ts";
import { TabSet } from "./tabs.ts";
import * as review from "./review.ts";
import * as search from "./search.ts";
import * as work from "./my-work.ts";

const PAGES = {
  home: home.setUp,
  lesson: setUpLesson,
  review: review.setUp,
  search: search.setUp,
  work: work.setUp,
};

async function setUp(): Promise<void> {
  addEventListener("keydown", ignoreComposingEnter, true);
  warnOfUnsavedWork();
  setUpPrinting();
  customElements.define("tab-set", TabSet);
  revealTargets();
  keepPage(false);
  await PAGES[page.kind]();
  // Controls start disabled, so that a press is never lost while scripts load.
  for (const control of findAll<HTMLButtonElement>(document, "[data-until-ready]")) {
    control.disabled = false;
  }
}

keepLanguage();
// This script runs as soon as it has come, so that Python starts while the page is laid out.
if (page.kind === "lesson") startPythonIfKept();
if (document.readyState === "loading") addEventListener("DOMContentLoaded", setUp);
else setUp();
