// Put items in order.

import { find, findAll } from "../../../dom.ts";
import type { Value } from "../../../saved-work/saved.ts";
import { say } from "../../../words.ts";
import type { QuestionKind } from "../question-kind.ts";

export const order: QuestionKind<string[][]> = {
  field(host, changed) {
    const list = find(host, ".order"), items = () => findAll(list, ":scope > li"), given = items();
    for (const item of given) {
      for (const mover of findAll(item, "[data-move]")) {
        mover.onclick = () => {
          // The neighbour moves instead, so that the pressed button keeps the focus.
          if (mover.dataset.move === "up") item.after(item.previousElementSibling ?? "");
          else item.before(item.nextElementSibling ?? "");
          const place = { at: items().indexOf(item) + 1, total: given.length };
          find(host, ".moved").textContent = say("Now number {at} of {total}.", place);
          changed();
        };
      }
    }
    return {
      get value(): Value {
        return items().map((item) => item.dataset.id!);
      },
      set value(value) {
        const place = (item: HTMLElement) => [value].flat().indexOf(item.dataset.id!);
        const wanted = given.toSorted((one, other) => place(one) - place(other)), now = items();
        if (wanted.some((item, at) => item !== now[at])) list.append(...wanted);
      },
    };
  },
  share: (value, orders) => orders.some((ids) => JSON.stringify(ids) === JSON.stringify(value)),
};
