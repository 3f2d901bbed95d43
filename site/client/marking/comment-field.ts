// The comment, with earlier ones that match the line being typed.

import { button, element, findAll } from "../page/dom.ts";
import { say } from "./marking-settings.ts";
import { keyCap, withKey } from "./shortcuts.ts";

const MOST_OFFERED = 5;
const MAX_CHARACTERS = 10_000;

export class CommentField {
  readonly input = withKey(
    element("textarea", { id: "comment", rows: 3, dir: "auto", maxLength: MAX_CHARACTERS }),
    "C",
  );
  readonly #list = element("ul", { ariaLabel: say("Earlier comments") });
  readonly #offers = element(
    "div",
    { className: "offers" },
    element("p", { className: "faint" }, say("Earlier comments"), keyCap("↓")),
    this.#list,
  );
  readonly element = element(
    "div",
    { onkeydown: (event) => this.#walk(event) },
    element("label", { htmlFor: "comment" }, say("Comment for the learner"), keyCap("C")),
    this.input,
    this.#offers,
  );
  #earlier: string[] = [];

  constructor(readonly onInput: () => void) {
    this.input.oninput = () => {
      this.#offer();
      onInput();
    };
  }

  show(comment: string, earlier: string[]): void {
    if (this.input.value !== comment) this.input.value = comment;
    this.#earlier = earlier;
    this.#offer();
  }

  #offer(): void {
    const { value } = this.input, start = value.lastIndexOf("\n") + 1;
    const words = value.slice(start).toLowerCase().split(/\s+/);
    const fits = (each: string) =>
      !value.includes(each) && words.every((word) => each.toLowerCase().includes(word));
    const offered = this.#earlier.filter(fits).slice(0, MOST_OFFERED);
    const take = (comment: string) => {
      this.input.value = value.slice(0, start) + comment;
      this.input.focus();
      this.input.dispatchEvent(new Event("input"));
    };
    this.#offers.hidden = !offered.length;
    this.#list.replaceChildren(
      ...offered.map((each) => element("li", {}, button(each, () => take(each)))),
    );
  }

  #walk(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const { value, selectionStart } = this.input;
    if (!step || event.isComposing) return;
    if (event.target === this.input && selectionStart < value.length) return;
    const stations = [this.input, ...findAll(this.#list, "button")];
    const next = stations[stations.indexOf(event.target as HTMLElement) + step];
    if (next) event.preventDefault();
    next?.focus();
  }
}
