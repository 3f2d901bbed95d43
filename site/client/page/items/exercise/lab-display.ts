// What a lab adds to the page: how far each earlier part is, and which of them a run has used.

import type { Block } from "../../output/feedback-blocks.ts";
import { linkTo } from "../../output/part-links.ts";
import type { LabPart, PartSource } from "../../data.ts";
import { element, find, whenChanged } from "../../dom.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import { asAnswered, changedParts, recordFault, usedParts, versionsOf } from "./used-parts.ts";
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
function showStandings(host: HTMLElement, parts: LabPart[]): void {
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

/** The parts that one editor's Run and Step use. */
export class PartsInUse {
  #taken: PartSource[] = [];

  constructor(host: HTMLElement, readonly user: string, readonly ids: string[] = []) {
    if (ids.length) showStandings(host, usedParts(ids));
  }

  /** Their JSON as the editors now have them, unless there are none. */
  get source(): string | undefined {
    return this.ids.length ? JSON.stringify(usedParts(this.ids).map(asAnswered)) : undefined;
  }

  /** Says which part has changed since the last run, or else is "". */
  get change(): string {
    const title = changedParts(this.ids, versionsOf(this.#taken))[0]?.title;
    return title ? say("Your answer to “{title}” has changed since this output.", { title }) : "";
  }

  /** For a run that is about to start. */
  take(): PartSource[] {
    return this.#taken = usedParts(this.ids).map(asAnswered);
  }

  recordFault(blocks?: Block[]): void {
    recordFault(this.#taken, this.user, blocks);
  }
}
