// The course's home page: progress, where to go on, and keeping the course offline.

import { type ItemOutline, type LessonOutline, lessonUrl, page, root } from "./data.ts";
import { find, findAll } from "./dom.ts";
import { score } from "./items/kinds.ts";
import { setUpKeeping } from "./offline.ts";
import * as saved from "./saved-work/saved.ts";
import { say } from "./words.ts";

export function setUp(): void {
  const link = find<HTMLAnchorElement>(document, ".go-on");
  const start = { href: link.href, textContent: link.textContent };
  const rows = findAll(document, ".lessons [data-lesson]");
  const lessons = rows.map((row) => page.lessons.find((each) => each.name === row.dataset.lesson)!);
  saved.watch(() => {
    lessons.forEach((lesson, at) => {
      rows[at]!.toggleAttribute("data-finished", isFinished(lesson) && !hasExam(lesson));
      find(rows[at]!, ".state").textContent = progressIn(lesson);
    });
    Object.assign(link, lessons.some(isOpened) || saved.hasWork() ? continueLink(lessons) : start);
  });
  setUpKeeping();
}

function isOpened(lesson: LessonOutline): boolean {
  return Boolean(saved.read("lesson", lesson.name).opened);
}

function required(lesson: LessonOutline): ItemOutline[] {
  return lesson.items.filter((item) => !item.optional);
}

/** Its answers are not marked yet, so it gets no tick. */
function hasExam(lesson: LessonOutline): boolean {
  return required(lesson).some((item) => item.exam);
}

function isFinished(lesson: LessonOutline): boolean {
  const items = required(lesson);
  return items.length ? items.every((item) => score(item).done) : isOpened(lesson);
}

function progressIn(lesson: LessonOutline): string {
  const items = required(lesson), scores = items.map(score);
  if (isFinished(lesson)) return hasExam(lesson) ? say("All answered") : say("Done");
  if (!isOpened(lesson) && !scores.some(({ begun }) => begun)) return "";
  const counts = { done: scores.filter(({ done }) => done).length, total: scores.length };
  const done = items.every((item) => item.exam)
    ? say("{done} of {total} answered", counts)
    : say("{done} of {total} done", counts);
  const count = scores.filter(({ toCheck }) => toCheck).length;
  return count ? `${done} · ${say("{count} to check", { count })}` : done;
}

/** To the first unfinished thing. A lesson with no answer yet is read from its top. */
function continueLink(lessons: LessonOutline[]): { href: string; textContent: string } {
  const next = lessons.find((lesson) => !isFinished(lesson));
  if (!next) {
    const href = new URL(`${document.documentElement.lang}/work.html`, root).href;
    return { href, textContent: say("Every lesson is done. See your work") };
  }
  const isBegun = next.items.some((item) => score(item).begun);
  const item = isBegun ? required(next).find((item) => !score(item).done) : undefined;
  const textContent = say("Continue: {title}", { title: next.title });
  return { href: lessonUrl(next.name, item?.id), textContent };
}
