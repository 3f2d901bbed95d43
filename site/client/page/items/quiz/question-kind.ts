// What a kind of question provides to the page. `question-kinds.ts` lists the kinds.

import type { Value } from "../../saved-work/saved.ts";

/** What the build says of a question. Its kind's `for_script` may add to it. */
export interface QuestionOutline {
  id: string;
  kind: string;
  points: number;
  /** Its fingerprint, then the one that it has as an exam if that differs. */
  versions: string[];
  variants: number;
  /** What its kind adds, where that differs between the variants. */
  byVariant?: object[];
  /** For each variant, unless the teacher marks it: the answer, and options' ids by exam ids. */
  keys?: unknown[];
  ids?: Record<string, string>[];
}

/** The controls that an answer is given with. */
export interface Field {
  value: Value;
}

export interface QuestionKind<Key = unknown, More = unknown> {
  /** Whether a person marks it. What is typed is then the answer, with nothing to submit. */
  byHand?: true;
  /** `input` events count as changes, so `changed` is only for others. */
  field(host: HTMLElement, changed: () => void): Field;
  /** In a personal quiz, puts the options in the learner's own order. */
  shuffle?(host: HTMLElement, lot: (id: string) => number): void;
  /** Why this cannot be submitted, if it cannot. */
  objection?(value: Value, question: More): string | undefined;
  /** False for an answer from before a change that the fingerprint does not show. */
  stillFits?(value: Value, question: More): boolean;
  /** Of the points, exactly as its Python module decides. */
  share(value: Value, key: Key, question: More): number | boolean;
}
