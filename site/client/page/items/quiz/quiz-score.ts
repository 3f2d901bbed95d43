// How a quiz stands, from the saved work.

import type { ItemOutline } from "../../data.ts";
import { identity } from "../../saved-work/owner.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import type { Score } from "../kind.ts";
import { lot, picked, type Pool } from "./personal.ts";
import type { QuestionOutline } from "./question-kind.ts";
import { QUESTION_KINDS } from "./question-kinds.ts";

export interface QuizOutline extends ItemOutline {
  questions: QuestionOutline[];
  /** Only a personal quiz has them. */
  pools?: Pool[];
}

export interface QuestionScore {
  question: QuestionOutline;
  /** Its id in the saved work. */
  id: string;
  entry: saved.Entry<"question">;
  /** The attempt that is handed in, if there is one at the question as it now stands. */
  counted?: saved.Attempt;
  share: number;
}

/** The id that a personal quiz's questions follow from. It is empty until the learner gives it. */
export function learnerFor({ pools }: QuizOutline): string | undefined {
  return pools && identity(saved.read("learner", "me").id);
}

export function ownVariant(id: string, { variants }: QuestionOutline, learner: string): number {
  return lot(learner, id) % variants;
}

/** The outline that a kind's script is given. */
export function asAsked(question: QuestionOutline, variant: number): QuestionOutline {
  return { ...question, ...question.byVariant?.[variant] };
}

/** What was picked while the quiz was an exam is saved by the options' fingerprints. */
export function withPageIds(
  value: saved.Value,
  question: QuestionOutline,
  variant: number,
): saved.Value {
  const ids = question.ids?.[variant] ?? {};
  const inPage = (id: string) => Object.hasOwn(ids, id) ? ids[id]! : id;
  return Array.isArray(value) ? value.map(inPage) : inPage(value);
}

/** The attempt, if it answers the question as that now stands, in `variant` if one is given. */
export function current(
  attempt: saved.Attempt | undefined,
  question: QuestionOutline,
  variant?: number,
): saved.Attempt | undefined {
  if (!attempt || attempt.variant !== (variant ?? attempt.variant)) return undefined;
  const kind = QUESTION_KINDS[question.kind]!;
  // Whoever marks a written answer can allow for a rewording.
  const isKept = kind.byHand && !attempt.shown?.options.length;
  if (!isKept && !question.versions.includes(attempt.version)) return undefined;
  if (kind.stillFits?.(attempt.value, asAsked(question, attempt.variant)) === false) {
    return undefined;
  }
  return { ...attempt, value: withPageIds(attempt.value, question, attempt.variant) };
}

/** It is 0 for what the teacher marks, whose answers are not in the page. */
export function shareOf(attempt: saved.Attempt | undefined, question: QuestionOutline): number {
  const key = attempt && question.keys?.[attempt.variant];
  if (key === undefined) return 0;
  const { value, variant } = attempt!;
  return Number(QUESTION_KINDS[question.kind]!.share(value, key, asAsked(question, variant)));
}

export function quizScore(quiz: QuizOutline): Score & { questions: QuestionScore[] } {
  const learner = learnerFor(quiz);
  const own = quiz.pools && new Set(learner ? picked(quiz.pools, learner, quiz.id) : []);
  const questions = quiz.questions.filter(({ id }) => own?.has(id) ?? true).map((question) => {
    const id = `${quiz.id}/${question.id}`, entry = saved.read("question", id);
    const variant = learner ? ownVariant(id, question, learner) : undefined;
    const counted = current(entry.first, question, variant);
    return { question, id, entry, counted, share: shareOf(counted, question) };
  });
  const open = questions.flatMap((each, at) => isAnswered(each) ? [] : [at + 1]);
  const doubt = open.length && hasOthersAnswers(quiz, questions)
    ? say(
      "Some answers in “{title}” were given under another ID, and do not count under this one.",
      { title: quiz.title },
    )
    : undefined;
  const status = doubt
    ? say("Answered under another ID")
    : open.length === questions.length
    ? say("Not answered")
    : open.length
    ? say("Not answered: question {numbers}", { numbers: open.join(", ") })
    : say("Every question answered");
  const begun = questions.some(({ entry }) => saved.isTyped(entry));
  return { begun, done: begun && !open.length, status, doubt, questions };
}

/** A written answer is saved even when it is too long to be marked. */
function isAnswered({ question, counted }: QuestionScore): boolean {
  const kind = QUESTION_KINDS[question.kind]!;
  return Boolean(counted && !(kind.byHand && kind.objection?.(counted.value, question)));
}

function hasOthersAnswers(quiz: QuizOutline, own: QuestionScore[]): boolean {
  return Boolean(quiz.pools) &&
    quiz.questions.some((question) =>
      current(saved.read("question", `${quiz.id}/${question.id}`).first, question) &&
      !own.some((each) => each.question === question && each.counted)
    );
}
