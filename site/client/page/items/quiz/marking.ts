// Marks an answer to a quiz question, as `chalkcell.items.quiz.quiz_marks` does for `grade`.

import type { Attempt } from "../../saved-work/saved.ts";
import { sameText } from "./short-text.ts";
import { sameNumber, sameOutput } from "./typed-number.ts";

/** Absent from an exam. It has each right pick or order of `ids`, or each variant's answer. */
export type Key =
  | { ids: string[][] }
  | { right: (string[] | number | string)[]; within: number };

export function isRight(
  { value, variant }: Attempt,
  key: Key,
  { kind, unit = "" }: { kind?: string; unit?: string },
): boolean {
  if ("ids" in key) {
    const listed = (ids: string[]) => JSON.stringify(kind === "order" ? ids : ids.toSorted());
    return key.ids.map(listed).includes(listed([value].flat()));
  }
  const right = key.right[variant], typed = String(value);
  if (right === undefined) return false;
  if (Array.isArray(right)) return sameText(typed, ...right);
  if (kind === "number") return sameNumber(typed, unit, right, key.within);
  return sameOutput(typed, String(right));
}
