// Pick one choice, or all that apply.

import { findAll } from "../../../dom.ts";
import type { QuestionKind } from "../question-kind.ts";

export const choices: QuestionKind<
  string[][],
  { several: boolean; partial: boolean; choices: number }
> = {
  field(host) {
    const inputs = findAll<HTMLInputElement>(host, "input");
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
  shuffle(host, lot) {
    const place = (choice: HTMLElement) => lot(choice.querySelector("input")!.value);
    host.append(...findAll(host, ".choice").sort((one, other) => place(one) - place(other)));
  },
  stillFits: (value, { several }) => several ? Array.isArray(value) : [value].flat().length === 1,
  share(value, rightIds, { partial, choices }) {
    const picked = [value].flat(), listed = (ids: string[]) => JSON.stringify(ids.toSorted());
    if (!partial) return rightIds.map(listed).includes(listed(picked));
    const right = rightIds[0]!, hits = right.filter((id) => picked.includes(id)).length;
    return Math.max(
      hits / right.length - (picked.length - hits) / (choices - right.length || 1),
      0,
    );
  },
};
