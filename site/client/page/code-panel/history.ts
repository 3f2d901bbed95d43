// An editor's earlier versions, and the button that lists them.

import {
  bringIntoView,
  button,
  type Child,
  controls,
  element,
  listing,
  whenChanged,
} from "../dom.ts";
import type { Version } from "../saved-work/saved.ts";
import { say, sayTime } from "../words.ts";

/** Adds the button to a `row` of controls. Returns the function that shows the versions. */
export function setUpHistory(row: HTMLElement, bringBack: (code: string) => void) {
  const list = element("ol", { className: "versions", ariaLabel: say("History") });
  const toggle = button(say("History"), () => setOpen(Boolean(list.hidden)));
  const setOpen = (open: boolean) => {
    list.hidden = !open;
    toggle.ariaExpanded = String(open);
    if (open) bringIntoView(list);
  };
  const bringBackButton = ({ code }: Version) =>
    button(say("Bring back"), () => {
      setOpen(false);
      bringBack(code);
    });
  // Last in its row, so that no other button moves when it appears.
  row.insertBefore(toggle, row.querySelector(".keys"));
  row.after(list);
  setOpen(false);
  return whenChanged((versions: Version[]) => {
    toggle.hidden = !versions.length;
    if (!versions.length) setOpen(false);
    list.replaceChildren(...versions.map((each) => versionItem(each, bringBackButton(each))));
  });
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
  return element("li", {}, controls(label, control), listing(code));
}
