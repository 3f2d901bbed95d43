// An editor's earlier versions, and the button that lists them.

import { bringIntoView, button, type Child, element, listing } from "../dom.ts";
import type { Version } from "../saved-work/saved.ts";
import { say, sayTime } from "../words.ts";

export class History {
  #button = button(say("History"), () => this.#open(Boolean(this.#list.hidden)));
  #list = element("ol", { className: "versions", ariaLabel: say("History"), hidden: true });
  #bringBack: (code: string) => void;
  #shown = "";

  constructor(controls: HTMLElement, bringBack: (code: string) => void) {
    this.#bringBack = bringBack;
    // Last in its row, so that no other button moves when it appears.
    controls.insertBefore(this.#button, controls.querySelector(".keys"));
    controls.after(this.#list);
    this.#open(false);
  }

  show(versions: Version[]): void {
    this.#button.hidden = !versions.length;
    if (!versions.length) this.#open(false);
    const shown = JSON.stringify(versions);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#list.replaceChildren(...versions.map((version) =>
      versionItem(
        version,
        button(say("Bring back"), () => {
          this.#open(false);
          this.#bringBack(version.code);
        }),
      )
    ));
  }

  #open(open: boolean): void {
    this.#list.hidden = !open;
    this.#button.ariaExpanded = String(open);
    if (open) bringIntoView(this.#list);
  }
}

export function versionItem({ code, at, why }: Version, control: Child): HTMLElement {
  const name = {
    passed: say("The last that passed"),
    draft: say("An earlier draft"),
    reset: say("Before Reset"),
    replaced: say("Before it was replaced"),
    loaded: say("From a file that you loaded"),
  }[why];
  const label = element("span", { className: "label" }, `${name} · ${sayTime(at)}`);
  return element(
    "li",
    {},
    element("div", { className: "controls" }, label, control),
    listing(code),
  );
}
