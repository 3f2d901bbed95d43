// An exercise's hints and its solution.

import { trouble } from "../../code-panel/activity.ts";
import { fetchFile } from "../../data.ts";
import { authored, bringIntoView, element, find, findAll } from "../../dom.ts";
import { say } from "../../words.ts";

export class Aids {
  #host: HTMLElement;
  #hints: HTMLElement[];
  #hintButton: HTMLElement | null;
  #solutionButton: HTMLElement | null;

  /** `hinted` is told how many hints the learner now wants open. */
  constructor(host: HTMLElement, hinted: (count: number) => void) {
    this.#host = host;
    const hints = this.#hints = findAll(host, ".hints > li");
    this.#hintButton = host.querySelector("[data-action=hint]");
    this.#hintButton?.addEventListener("click", () => {
      const count = Math.min(hints.filter((hint) => !hint.hidden).length + 1, hints.length);
      hinted(count);
      hints[count - 1]!.hidden = false;
      bringIntoView(hints[count - 1]!);
    });
    this.#solutionButton = host.querySelector("[data-action=solution]");
    this.#solutionButton?.addEventListener("click", () => this.#toggleSolution());
  }

  show(hints: number, solved: boolean): void {
    const total = this.#hints.length;
    this.#hints.forEach((hint, at) => hint.hidden = at >= hints);
    if (this.#hintButton) {
      this.#hintButton.ariaDisabled = String(hints >= total);
      this.#hintButton.dataset.count = `${Math.min(hints, total)}/${total}`;
    }
    if (this.#host.dataset.solutions === "after-solving") this.#solutionButton!.hidden = !solved;
  }

  async #toggleSolution(): Promise<void> {
    const holder = find(this.#host, ".solution");
    const opening = !holder.firstChild;
    this.#solutionButton!.ariaExpanded = String(opening);
    if (!opening) return holder.replaceChildren();
    try {
      const { html } = await (await fetchFile(this.#host.dataset.solution!)).json();
      const listing = element(
        "pre",
        { className: "listing", tabIndex: 0 },
        element("code", {}, authored(html)),
      );
      holder.replaceChildren(element("p", {}, say("One way to solve it:")), listing);
    } catch (error) {
      holder.replaceChildren(element("p", { className: "trouble" }, trouble(error)));
    }
    bringIntoView(holder);
  }
}
