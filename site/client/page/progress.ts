// What the learner has done. It is derived from the saved work, never stored.

import { isCurrent } from "./items/quiz/attempts.ts";
import type { ItemOutline, LessonOutline } from "./data.ts";
import { lastPassed } from "./saved-work/saved-code.ts";
import * as saved from "./saved-work/saved.ts";

export function answeredQuestions({ id, asked = {} }: ItemOutline): string[] {
  return Object.keys(asked).filter((question) =>
    isCurrent(saved.read("question", `${id}/${question}`).last, asked[question])
  );
}

/** Whether this very code passed the present checks. Undefined if that is not known. */
export function verdictOn(
  code: string,
  entry: saved.Entry<"exercise">,
  { checks }: ItemOutline,
): boolean | undefined {
  if (entry.checked === code && entry.checks === checks) return entry.passed;
  const best = lastPassed(entry);
  return best && best.code === code && best.checks === checks ? true : undefined;
}

/** Of the answer that would be handed in now. */
export function exerciseState(item: ItemOutline): "unanswered" | "unchecked" | "failed" | "passed" {
  const entry = saved.read("exercise", item.id);
  if (entry.code === undefined) return "unanswered";
  const passed = verdictOn(entry.code, entry, item);
  return passed === undefined ? "unchecked" : passed ? "passed" : "failed";
}

export function isDone(item: ItemOutline): boolean {
  if (!item.questions) return exerciseState(item) === "passed";
  return answeredQuestions(item).length === Object.keys(item.questions).length;
}

export function isBegun({ id, questions }: ItemOutline): boolean {
  if (!questions) return saved.isTyped(saved.read("exercise", id));
  return Object.keys(questions).some((name) =>
    saved.isTyped(saved.read("question", `${id}/${name}`))
  );
}

export function isOpened(lesson: LessonOutline): boolean {
  return Boolean(saved.read("lesson", lesson.name).opened);
}

export function isFinished(lesson: LessonOutline): boolean {
  return lesson.items.length ? lesson.items.every(isDone) : isOpened(lesson);
}
