// Write an answer in your own words, for a person to mark.

import { say } from "../../../words.ts";
import type { QuestionKind } from "../question-kind.ts";
import { typedField } from "./text.ts";

export const written: QuestionKind<never, { limit: number }> = {
  byHand: true,
  field: typedField,
  objection: (value, { limit }) =>
    value.length > limit
      ? say("This is too long to be marked. Shorten it to {limit} characters.", { limit })
      : undefined,
  share: () => 0,
};
