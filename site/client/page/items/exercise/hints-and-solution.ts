// An exercise's hints and its solution.

import { describeFailure } from "../../code-panel/activity.ts";
import { fetchJson } from "../../data.ts";
import { authored, bringIntoView, element, find, findAll, listing } from "../../dom.ts";
import { say } from "../../words.ts";

/** `hinted` is told how many hints the learner now wants open. Returns what shows that many. */
export function setUpHints(host: HTMLElement, hinted: (count: number) => void) {
  const hints = findAll(host, ".hints > li"), total = hints.length;
  const button = host.querySelector<HTMLElement>("[data-action=hint]");
  button?.addEventListener("click", () => {
    const count = Math.min(hints.filter((hint) => !hint.hidden).length + 1, total);
    hinted(count);
    hints[count - 1]!.hidden = false;
    bringIntoView(hints[count - 1]!);
  });
  return (count: number) => {
    hints.forEach((hint, at) => hint.hidden = at >= count);
    if (!button) return;
    button.ariaDisabled = String(count >= total);
    button.dataset.count = `${Math.min(count, total)}/${total}`;
  };
}

export async function toggleSolution(host: HTMLElement): Promise<void> {
  const holder = find(host, ".solution"), opening = !holder.firstChild;
  find(host, "[data-action=solution]").ariaExpanded = String(opening);
  if (!opening) return holder.replaceChildren();
  try {
    const { html } = await fetchJson<{ html: string }>(host.dataset.solution!);
    holder.replaceChildren(element("p", {}, say("One way to solve it:")), listing(authored(html)));
  } catch (error) {
    holder.replaceChildren(element("p", { className: "trouble" }, describeFailure(error)));
  }
  bringIntoView(holder);
}
