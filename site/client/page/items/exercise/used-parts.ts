// The earlier exercises that an exercise or a cell `uses`, with the code that their editors now have.

import { type LabPart, page, type PartSource } from "../../data.ts";
import type { Block } from "../../output/feedback-blocks.ts";
import * as saved from "../../saved-work/saved.ts";
import { mix } from "../quiz/personal.ts";

/** A fingerprint of each part's code, by its id. */
export type PartVersions = Record<string, number>;

export const codeVersion = (code: string): number => mix(code.length, code);

/** With those that they use in turn, in the course's order. */
export function usedParts(ids: string[] = []): LabPart[] {
  const parts = page.parts ?? [];
  const inTurn = parts.flatMap(({ source }) => ids.includes(source.id) ? source.uses : []);
  return parts.filter(({ source }) => ids.includes(source.id) || inTurn.includes(source.id));
}

export function asAnswered({ source }: LabPart): PartSource {
  return { ...source, code: saved.read("exercise", source.id).code ?? source.code };
}

export const codeOfParts = (uses: PartSource[]): string[] =>
  uses.flatMap(({ setup, code }) => [setup, code]);

export const versionsOf = (uses: PartSource[]): PartVersions =>
  Object.fromEntries(uses.map(({ id, code }) => [id, codeVersion(code)]));

/** Those among `ids` whose code is not what it was. */
export function changedParts(ids: string[] | undefined, then: PartVersions = {}): PartSource[] {
  return usedParts(ids).map(asAnswered)
    .filter(({ id, code }) => Object.hasOwn(then, id) && then[id] !== codeVersion(code));
}

/**
 * Saves an error that arose in a part with that part's work, where any page with its editor finds
 * it. `user` names the code that ran, so that a later run without the error takes it away.
 */
export function recordFault(uses: PartSource[], user: string, blocks: Block[] = []): void {
  for (const { id, code } of uses) {
    const link = blocks.filter((block) => block.kind === "part").find((block) =>
      block.id === id && !block.unsolved
    );
    const { fault: before, at } = saved.read("exercise", id);
    if (!link && before?.user !== user) continue;
    const fault = link && { user, code: codeVersion(code), line: link.line, summary: link.summary };
    saved.update("exercise", id, { fault, at });
  }
}
