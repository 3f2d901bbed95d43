// Type a word or a few.

import { find } from "../../../dom.ts";
import type { Field, QuestionKind } from "../question-kind.ts";
import { sameText, sameTextAndCase } from "../short-text.ts";

export function typedField(host: HTMLElement): Field {
  const control = find<HTMLInputElement>(host, "input, textarea");
  return {
    get value() {
      return control.value;
    },
    set value(value) {
      if (control.value !== String(value)) control.value = String(value);
    },
  };
}

export const text: QuestionKind<string[], { matchCase: boolean }> = {
  field: typedField,
  share: (value, accepted, { matchCase }) =>
    (matchCase ? sameTextAndCase : sameText)(String(value), ...accepted),
};
