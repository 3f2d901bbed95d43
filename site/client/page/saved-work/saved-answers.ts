// A question's saved answer, and the ones that were replaced.

import * as saved from "./saved.ts";

type Answer = saved.Entry<"question">;

const MAX_REPLACED = 20;

/** What stands in a question's field. */
export function typedAnswer({ draft, first, last = first }: Answer): saved.Value | undefined {
  return draft?.length ? draft : last?.value;
}

/** What was submitted and what is typed, each as a text, or undefined where there is none. */
export function answerParts(answer: Answer): (string | undefined)[] {
  const { first, last = first } = answer;
  const attempts = [first, last].map((each) => each && [each.value, each.variant, each.version]);
  return [first && JSON.stringify(attempts), JSON.stringify(typedAnswer(answer))];
}

function isWithin(answer: Answer, other: Answer): boolean {
  const others = answerParts(other);
  return answerParts(answer).every((part, at) => part === undefined || part === others[at]);
}

function history(id: string): Answer[] {
  return saved.read("history", `question/${id}`).answers ?? [];
}

/** All but the present answer, from the one that was replaced last. */
export function replacedAnswers(id: string): Answer[] {
  const present = saved.read("question", id);
  return history(id).filter((each) => !isWithin(each, present));
}

export function keepAnswers(id: string, added: Answer[]): void {
  const answers: Answer[] = [];
  for (const answer of [...added.filter(saved.isTyped), ...history(id)]) {
    const isNew = !answers.some((kept) => isWithin(answer, kept));
    if (isNew && answers.length < MAX_REPLACED) answers.push(answer);
  }
  if (answers.length) saved.write("history", `question/${id}`, { answers });
}

/** A draft goes into the field, and never takes the place of a submitted answer. */
export function mergedAnswer(chosen: Answer, other: Answer): Answer {
  const { draft, variant, at } = typedAnswer(chosen) || !typedAnswer(other) ? chosen : other;
  const { first, last } = chosen.first || !other.first ? chosen : other;
  return { draft, variant, first, last, at };
}

export function replaceAnswer(id: string, answer: Answer): void {
  const present = saved.read("question", id);
  if (!isWithin(present, answer)) keepAnswers(id, [present]);
  saved.write("question", id, answer);
}
