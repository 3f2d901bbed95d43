// Saves the hand-in file to the learner's downloads.

import { type ItemOutline, page } from "../data.ts";
import { element } from "../dom.ts";
import { type Purpose } from "./file-fields.ts";
import { writeHandIn } from "./hand-in.ts";
import * as saved from "./saved.ts";

/** The name of this lesson, or of the item that is shown alone. */
function pageName(): string {
  if (page.kind !== "lesson") return "";
  const { name, items } = page.lessons[0]!;
  const isShownAlone = ({ id }: ItemOutline) =>
    [`/${encodeURIComponent(id)}`, `/${encodeURIComponent(id)}.html`]
      .some((end) => location.pathname.endsWith(end));
  return items.find(isShownAlone)?.id ?? name;
}

/** Returns the file's name. */
export function downloadWork(purpose: Purpose): string {
  const { id, name, owner } = saved.read("learner", "me");
  const stem = [page.course, id?.trim(), name?.trim()].filter(Boolean).join("-");
  // Without storage, each page has work of its own, and its file must not overwrite another's.
  const parts = [stem, saved.isSaving() ? "" : pageName()].filter(Boolean);
  const safe = (part: string) => part.replace(/[^\p{L}\p{N}_-]+/gu, "_").slice(0, 60);
  const download = `${parts.map(safe).join("-")}.json`;
  const href = URL.createObjectURL(new Blob([writeHandIn(purpose)], { type: "application/json" }));
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (id?.trim() && !owner) saved.update("learner", "me", { owner: id.trim() });
  return download;
}
