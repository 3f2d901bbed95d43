// The course's home page: progress, where to go on, and keeping the course offline.

import { lessonUrl, page } from "./data.ts";
import { find, findAll } from "./dom.ts";
import { canKeep, keep, supplies } from "./offline.ts";
import { isDone, isFinished, isOpened } from "./progress.ts";
import * as saved from "./saved.ts";
import { say } from "./words.ts";

export function setUp(): void {
  showProgress();
  saved.onChange(showProgress);
  const keeper = find(document, "[data-action=keep]");
  keeper.hidden = !canKeep;
  keeper.onclick = keepCourse;
}

function showProgress(): void {
  const rows = findAll(document, ".lessons [data-lesson]");
  const lessons = rows.map((row) => page.lessons.find((each) => each.name === row.dataset.lesson)!);
  lessons.forEach((lesson, at) => {
    const counts = { done: lesson.items.filter(isDone).length, total: lesson.items.length };
    const begun = counts.total && (counts.done || isOpened(lesson));
    const state = find(rows[at]!, ".state");
    rows[at]!.toggleAttribute("data-finished", isFinished(lesson));
    if (isFinished(lesson)) state.textContent = say("Done");
    else state.textContent = begun ? say("{done} of {total} done", counts) : "";
  });
  const openedAt = lessons.map((lesson) => saved.read("lesson", lesson.name).at ?? 0);
  const latest = openedAt.indexOf(Math.max(...openedAt));
  const next = [...lessons.slice(latest), ...lessons].find((lesson) => !isFinished(lesson));
  const link = find<HTMLAnchorElement>(document, ".go-on");
  if (!next || !lessons.some(isOpened)) return;
  const underWay = next.items.some(isDone) && next.items.find((item) => !isDone(item));
  link.href = lessonUrl(next.name, underWay ? underWay.id : "");
  link.textContent = say("Continue: {title}", { title: next.title });
}

async function keepCourse(): Promise<void> {
  const state = find(document, ".keeping"),
    bar = find<HTMLProgressElement>(document, ".offline progress");
  state.textContent = say("Downloading the course…");
  bar.hidden = false;
  const showDownload = () => {
    const { downloading } = supplies.resources;
    if (downloading) bar.value = downloading.done / downloading.total;
  };
  supplies.resources.listeners.add(showDownload);
  // Or a browser that is short of space may drop it all again.
  navigator.storage?.persist?.().catch(() => {});
  const kept = await supplies.keepAll().catch(() => false) &&
    await keep({ page: null, running: true }, (share) => bar.value = share);
  supplies.resources.listeners.delete(showDownload);
  bar.hidden = true;
  state.textContent = kept
    ? say("The whole course now works offline in this browser.")
    : say("The course could not be kept. Check your connection and free space, then try again.");
}
