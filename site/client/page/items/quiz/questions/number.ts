// Type a number.

import { say } from "../../../words.ts";
import type { QuestionKind } from "../question-kind.ts";
import { readNumber, sameNumber } from "../typed-number.ts";
import { typedField } from "./text.ts";

export const number: QuestionKind<{ right: string | number; within: number }, { unit: string }> = {
  field: typedField,
  objection(value, { unit }) {
    const read = readNumber(String(value), unit);
    if (read === "unreadable") return say("Type a number, such as 12, 0.75 or 3/4.");
    if (read === "ambiguous") {
      return say(
        "That can be read in two ways. Write it with no comma or slash, as in 1000 or 1.5.",
      );
    }
  },
  share: (value, { right, within }, { unit }) => sameNumber(String(value), unit, right, within),
};
