// Type a word or a few.

import { find } from "../../../dom.ts";
import type { Field, QuestionKind } from "../question-kind.ts";
import { sameText } from "../short-text.ts";

export function typedField(form: HTMLFormElement): Field {
  const control = find<HTMLInputElement>(form, "input, textarea");
  return {
    get value() {
      return control.value;
    },
    set value(value) {
      if (control.value !== String(value)) control.value = String(value);
    },
  };
}

export const text: QuestionKind<string[]> = {
  field: typedField,
  isRight: (value, accepted) => sameText(String(value), ...accepted),
};
