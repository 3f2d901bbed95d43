// Pick one choice, or all that apply.

import { findAll } from "../../../dom.ts";
import type { QuestionKind } from "../question-kind.ts";

export const choices: QuestionKind<string[][], { several: boolean }> = {
  field(form) {
    const inputs = findAll<HTMLInputElement>(form, "input");
    return {
      get value() {
        const picked = inputs.filter((input) => input.checked).map((input) => input.value);
        return inputs[0]!.type === "radio" ? picked[0] ?? "" : picked;
      },
      set value(value) {
        for (const input of inputs) input.checked = [value].flat().includes(input.value);
      },
    };
  },
  stillFits: (value, { several }) => several ? Array.isArray(value) : [value].flat().length === 1,
  isRight(value, rightIds) {
    const listed = (ids: string[]) => JSON.stringify(ids.toSorted());
    return rightIds.map(listed).includes(listed([value].flat()));
  },
};
