// How a quiz stands, from the saved work.

import type { ItemOutline } from "../../data.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import type { Score } from "../kind.ts";
import type { QuestionOutline } from "./question-kind.ts";
import { QUESTION_KINDS } from "./question-kinds.ts";

export interface QuizOutline extends ItemOutline {
  exam: boolean;
  questions: QuestionOutline[];
}

export interface QuestionScore {
  question: QuestionOutline;
  /** Its id in the saved work. */
  id: string;
  entry: saved.Entry<"question">;
  /** The attempt that is handed in, if there is one at the question as it now stands. */
  counted?: saved.Attempt;
  right: boolean;
}

/** What was picked while the quiz was an exam is saved by the options' fingerprints. */
export function withPageIds(value: saved.Value, { ids = {} }: QuestionOutline): saved.Value {
  const inPage = (id: string) => Object.hasOwn(ids, id) ? ids[id]! : id;
  return Array.isArray(value) ? value.map(inPage) : inPage(value);
}

/** The attempt, if it answers the question as that now stands. */
export function current(
  attempt: saved.Attempt | undefined,
  question: QuestionOutline,
): saved.Attempt | undefined {
  if (!attempt || !question.versions.includes(attempt.version)) return undefined;
  if (QUESTION_KINDS[question.kind]!.stillFits?.(attempt.value, question) === false) {
    return undefined;
  }
  return { ...attempt, value: withPageIds(attempt.value, question) };
}

/** Always false in an exam, whose answers are not in the page. */
export function isRight(attempt: saved.Attempt | undefined, question: QuestionOutline): boolean {
  const key = attempt && question.keys?.[attempt.variant];
  return key !== undefined && QUESTION_KINDS[question.kind]!.isRight(attempt!.value, key, question);
}

export function quizScore(quiz: QuizOutline): Score & { questions: QuestionScore[] } {
  const questions = quiz.questions.map((question) => {
    const id = `${quiz.id}/${question.id}`, entry = saved.read("question", id);
    const counted = current(entry.first, question);
    return { question, id, entry, counted, right: isRight(counted, question) };
  });
  const open = questions.flatMap(({ counted }, at) => counted ? [] : [at + 1]);
  const status = open.length === questions.length
    ? say("Not answered")
    : open.length
    ? say("Not answered: question {numbers}", { numbers: open.join(", ") })
    : say("Every question answered");
  const begun = questions.some(({ entry }) => saved.isTyped(entry));
  return { begun, done: !open.length, status, questions };
}
