// What a lab adds to the page: how far each earlier part is, and links to their editors.

import { lessonUrl } from "../../data.ts";
import { element, find, whenChanged } from "../../dom.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import { asAnswered, type LabPart, usedParts } from "./used-parts.ts";
import { verdictOn } from "./verdict.ts";

type Standing = "solved" | "answered" | "unchecked" | "unsolved";

function standing(part: LabPart): Standing {
  const entry = saved.read("exercise", part.source.id);
  if (entry.code === undefined) return "unsolved";
  // An exam's answer is never known to be right, but it can be known to fail an example.
  if (part.outline.exam) {
    return entry.checked === entry.code && !entry.diagnosis?.passed ? "unsolved" : "answered";
  }
  const passed = verdictOn(asAnswered(part).code, entry, part.outline);
  return passed ? "solved" : passed === undefined ? "unchecked" : "unsolved";
}

export const unsolvedAmong = (parts: LabPart[]): LabPart[] =>
  parts.filter((part) => ["unchecked", "unsolved"].includes(standing(part)));

/** Keeps the list above an editor up to date. */
export function showStandings(host: HTMLElement, parts: LabPart[]): void {
  const words = {
    solved: say("solved"),
    answered: say("answered"),
    unchecked: say("not checked yet"),
    unsolved: say("not solved yet"),
  };
  const list = find(host, ".uses ul");
  list.replaceChildren(...parts.map((part) => {
    const state = element("span", { className: "standing" });
    const show = whenChanged((now: Standing) => {
      state.textContent = words[now];
      state.dataset.standing = now;
    });
    saved.watch(() => show(standing(part)));
    return element("li", {}, linkTo(part, part.source.title), " ", state);
  }));
}

/** The content of a block of the kind `part`. */
export function partLink(id: string, line: number, unsolved?: boolean): (Node | string)[] {
  const part = usedParts([id]).at(-1);
  if (!part) return [];
  const { title } = part.source;
  if (unsolved) {
    const doubt = say("“{title}” was not solved at this check, so the fault may lie there.", {
      title,
    });
    return [doubt, " ", linkTo(part, say("Go to “{title}”", { title }))];
  }
  const words = line
    ? say("Go to line {line} of “{title}”", { line, title })
    : say("Go to “{title}”", { title });
  return [linkTo(part, words)];
}

/** A frame in another site has its own storage, so there a link must stay in the frame. */
function linkTo({ source, lesson, alone }: LabPart, text: string): HTMLElement {
  const isAlone = Boolean(document.querySelector(".alone"));
  const inLesson = document.getElementById(source.id)?.matches(".exercise")
    ? `#${encodeURIComponent(source.id)}`
    : lessonUrl(lesson, source.id);
  const href = isAlone ? new URL(encodeURIComponent(alone), lessonUrl(lesson)).href : inLesson;
  return element("a", { href, target: "_self" }, text);
}
