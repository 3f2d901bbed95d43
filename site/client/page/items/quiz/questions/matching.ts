// Pair each term with its meaning. An answer has each term's id, then that of its meaning.

import { findAll } from "../../../dom.ts";
import type { Value } from "../../../saved-work/saved.ts";
import { say } from "../../../words.ts";
import type { QuestionKind } from "../question-kind.ts";

function meaningOf(term: string, value: Value): string {
  const ids = [value].flat(), at = ids.findIndex((id, at) => id === term && at % 2 === 0);
  return at < 0 ? "" : ids[at + 1] ?? "";
}

export const matching: QuestionKind<[string[]], { partial: boolean }> = {
  field(host) {
    const menus = findAll<HTMLSelectElement>(host, "select");
    return {
      get value(): Value {
        const isBegun = menus.some((menu) => menu.value);
        return isBegun ? menus.flatMap((menu) => [menu.dataset.term!, menu.value]) : [];
      },
      set value(value) {
        for (const menu of menus) menu.value = meaningOf(menu.dataset.term!, value);
      },
    };
  },
  objection: (value) => value.includes("") ? say("Pick a meaning for each term.") : undefined,
  share(value, [ids], { partial }) {
    const hits = ids.filter((term, at) => at % 2 === 0 && meaningOf(term, value) === ids[at + 1]);
    return partial ? 2 * hits.length / ids.length : 2 * hits.length === ids.length;
  },
};
