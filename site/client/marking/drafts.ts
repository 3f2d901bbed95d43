// What has been entered for an answer. It stays in the browser until the server has it on disk.

import type { Decision, Member } from "./marking-api.ts";
import { Remembered, say } from "./marking-settings.ts";

export interface Entry {
  /** As it was typed. */
  points: string;
  comment: string;
  criteria: string[];
}

export interface Draft extends Entry {
  place: string;
  /** The versions that were on the screen when it was begun. */
  seen: Record<string, string>;
}

/** By the key of a stop. Two tabs may each have their own for one, so each keeps what it typed. */
class Drafts extends Remembered<Draft> {
  readonly #own = new Remembered<Draft>("draft", () => sessionStorage);

  override get(key: string): Draft | undefined {
    return this.#own.get(key) ?? super.get(key);
  }

  override set(key: string, draft: Draft): void {
    this.#own.set(key, draft);
    super.set(key, draft);
  }

  override delete(key: string): void {
    if (JSON.stringify(super.get(key)) === JSON.stringify(this.get(key))) super.delete(key);
    this.#own.delete(key);
  }

  isOwn(key: string): boolean {
    return Boolean(this.#own.get(key));
  }

  /** For a tab that is closing, since another may have written over its drafts. */
  leaveBehind(): void {
    for (const key of this.#own.names()) super.set(key, this.#own.get(key)!);
  }

  override names(): string[] {
    return [...new Set([...this.#own.names(), ...super.names()])];
  }
}

export const drafts = new Drafts("draft");

export function versionsOf(members: Member[]): Record<string, string> {
  return Object.fromEntries(members.map((each) => [each.key, each.version]));
}

export function entryOf(decision: Decision | null): Entry {
  const { points, comment = "", criteria = [] } = decision ?? {};
  return { points: String(points ?? ""), comment, criteria };
}

/** `NaN` for what is no number. Full-width digits and decimal commas are numbers. */
function readPoints(typed: string): number | null {
  const plain = typed.normalize("NFKC").trim().replace(/[,。]/, ".");
  if (!plain) return null;
  return /^(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

export function objectionTo(entry: Entry, outOf: number): string {
  const points = readPoints(entry.points);
  if (points === null || points <= outOf) return "";
  return say("The points must be a number from 0 to {most}.", { most: String(outOf) });
}

/** An empty entry is no decision. */
export function decisionOf(entry: Entry): Decision | null {
  const points = readPoints(entry.points), comment = entry.comment.trim();
  if (points === null && !comment) return null;
  return { points, comment, criteria: points === null ? [] : entry.criteria };
}

export function decisionKey(decision: Decision | null): string {
  if (!decision) return "";
  return [decision.points, [...decision.criteria].sort(), decision.comment].join("\n");
}
