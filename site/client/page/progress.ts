// How far the learner is with a lesson.

import type { LessonOutline } from "./data.ts";
import { score } from "./items/kinds.ts";
import * as saved from "./saved-work/saved.ts";

export function isOpened(lesson: LessonOutline): boolean {
  return Boolean(saved.read("lesson", lesson.name).opened);
}

export function isFinished(lesson: LessonOutline): boolean {
  return lesson.items.length ? lesson.items.every((item) => score(item).done) : isOpened(lesson);
}
