// The table of the kinds of question. `chalkcell.items.quiz.quiz_spec` has the same for the build.

import type { QuestionKind } from "./question-kind.ts";
import { choices } from "./questions/choices.ts";
import { matching } from "./questions/matching.ts";
import { number } from "./questions/number.ts";
import { order } from "./questions/order.ts";
import { output } from "./questions/output.ts";
import { text } from "./questions/text.ts";
import { written } from "./questions/written.ts";

export const QUESTION_KINDS: Record<string, QuestionKind> = {
  choices,
  number,
  text,
  output,
  order,
  matching,
  written,
};
