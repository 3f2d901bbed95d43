// Say what a program prints.

import type { QuestionKind } from "../question-kind.ts";
import { sameOutput } from "../typed-number.ts";
import { typedField } from "./text.ts";

export const output: QuestionKind<string> = {
  field: typedField,
  share: (value, printed) => sameOutput(String(value), printed),
};
