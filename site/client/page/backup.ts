// Saves the hand-in file to the learner's downloads.

import { page } from "./data.ts";
import { element } from "./dom.ts";
import { type Purpose, writeHandIn } from "./hand-in.ts";
import * as saved from "./saved.ts";

/** Returns the file's name. */
export function downloadWork(purpose: Purpose): string {
  const { id, name, owner } = saved.read("learner", "me");
  const stem = [page.course, id?.trim(), name?.trim()].filter(Boolean).join("-");
  const download = `${stem.replace(/[^\p{L}\p{N}_-]+/gu, "_").slice(0, 60)}.json`;
  const href = URL.createObjectURL(new Blob([writeHandIn(purpose)], { type: "application/json" }));
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (id?.trim() && !owner) saved.update("learner", "me", { owner: id.trim() });
  return download;
}
