// A folded list of saved work that is not in its place in a lesson.

import { type Child, controls, element, whenChanged } from "../dom.ts";
import * as saved from "./saved.ts";

interface WorkList<Work> {
  className: string;
  heading(count: number): string;
  about?: string;
  find(): Work[];
  draw(work: Work, summary: HTMLElement): HTMLElement;
}

/** It keeps itself up to date, and is hidden while it has nothing. */
export function workList<Work>({ className, heading, about, find, draw }: WorkList<Work>) {
  const summary = element("summary"), list = element("div");
  const box = element("details", { className }, summary, about && element("p", {}, about), list);
  const show = whenChanged((all: Work[]) => {
    box.hidden = !all.length;
    summary.textContent = heading(all.length);
    list.replaceChildren(...all.map((work) => draw(work, summary)));
  });
  saved.watch(() => show(find()));
  return box;
}

export function workRow(title: string, buttons: Child[], ...content: Child[]): HTMLElement {
  const heading = controls(element("strong", {}, title), ...buttons);
  return element("div", { role: "group", ariaLabel: title }, heading, ...content);
}
