// What the learner has done. It is derived from the saved work, never stored.

import { isCurrent } from "./attempts.ts";
import type { ItemOutline, LessonOutline } from "./data.ts";
import * as saved from "./saved.ts";

export function answeredQuestions({ id, asked = {} }: ItemOutline): string[] {
  return Object.keys(asked).filter((question) =>
    isCurrent(saved.read("question", `${id}/${question}`).last, asked[question])
  );
}

export function isDone(item: ItemOutline): boolean {
  if (!item.questions) return saved.read("exercise", item.id).solved === item.checks;
  return answeredQuestions(item).length === Object.keys(item.questions).length;
}

export function isOpened(lesson: LessonOutline): boolean {
  return Boolean(saved.read("lesson", lesson.name).opened);
}

export function isFinished(lesson: LessonOutline): boolean {
  return lesson.items.length ? lesson.items.every(isDone) : isOpened(lesson);
}
