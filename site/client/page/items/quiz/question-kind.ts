// What a kind of question provides to the page. `question-kinds.ts` lists the kinds.

import type { Value } from "../../saved-work/saved.ts";

/** What the build says of a question. Its kind's `for_script` may add to it. */
export interface QuestionOutline {
  id: string;
  kind: string;
  points: number;
  /** Its fingerprint, then the one that it has as an exam if that differs. */
  versions: string[];
  /** Absent from an exam: each variant's answer, and the options' ids by their ids in an exam. */
  keys?: unknown[];
  ids?: Record<string, string>;
}

/** The controls that an answer is given with. */
export interface Field {
  value: Value;
}

export interface QuestionKind<Key = unknown, More = unknown> {
  /** The form's `input` events count as changes, so `changed` is only for others. */
  field(form: HTMLFormElement, changed: () => void): Field;
  /** Why this cannot be submitted, if it cannot. */
  objection?(value: Value, question: More): string | undefined;
  /** False for an answer from before a change that the fingerprint does not show. */
  stillFits?(value: Value, question: More): boolean;
  /** Exactly as `is_right` of its Python module decides. */
  isRight(value: Value, key: Key, question: More): boolean;
}
