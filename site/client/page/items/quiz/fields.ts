// The controls of a quiz question, each kind behind the same two operations.

import { find, findAll } from "../../dom.ts";
import type { Value } from "../../saved-work/saved.ts";
import { say } from "../../words.ts";

export interface Field {
  value: Value;
}

export function fieldOf(form: HTMLFormElement, changed: () => void): Field {
  form.addEventListener("input", changed);
  if (form.dataset.kind === "choices") return new Choices(form);
  if (form.dataset.kind === "order") return new Order(form, changed);
  const control = find<HTMLInputElement>(form, "input, textarea");
  return {
    get value() {
      return control.value;
    },
    set value(value: Value) {
      if (control.value !== String(value)) control.value = String(value);
    },
  };
}

class Choices implements Field {
  #inputs: HTMLInputElement[];

  constructor(form: HTMLFormElement) {
    this.#inputs = findAll(form, "input");
  }

  get value(): Value {
    const picked = this.#inputs.filter((input) => input.checked).map((input) => input.value);
    return this.#inputs[0]!.type === "radio" ? picked[0] ?? "" : picked;
  }

  set value(value: Value) {
    for (const input of this.#inputs) input.checked = [value].flat().includes(input.value);
  }
}

class Order implements Field {
  #list: HTMLElement;
  #given: HTMLElement[];

  constructor(form: HTMLFormElement, changed: () => void) {
    this.#list = find(form, ".order");
    this.#given = this.#items;
    for (const item of this.#given) {
      for (const mover of findAll(item, "[data-move]")) {
        mover.onclick = () => {
          // The neighbour moves instead, so that the pressed button keeps the focus.
          if (mover.dataset.move === "up") item.after(item.previousElementSibling ?? "");
          else item.before(item.nextElementSibling ?? "");
          const place = { at: this.#items.indexOf(item) + 1, total: this.#given.length };
          find(form, ".moved").textContent = say("Now number {at} of {total}.", place);
          changed();
        };
      }
    }
  }

  get #items(): HTMLElement[] {
    return findAll(this.#list, ":scope > li");
  }

  get value(): Value {
    return this.#items.map((item) => item.dataset.id!);
  }

  set value(value: Value) {
    const ids = [value].flat();
    const place = (item: HTMLElement) => ids.indexOf(item.dataset.id!);
    const wanted = this.#given.toSorted((one, other) => place(one) - place(other));
    if (wanted.some((item, at) => item !== this.#items[at])) this.#list.append(...wanted);
  }
}
