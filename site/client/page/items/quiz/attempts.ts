// Whether a saved attempt answers a question as it now stands.

import type { Value } from "../../saved-work/saved.ts";

/** What a question showed when it was answered. `grade` follows later corrections by it. */
export interface Shown {
  /** Fingerprints of the wording above the choices, and of the values filled into it. */
  ask: string;
  values: string;
  /** Each choice or item to order: its id in the page, its text's fingerprint, and its text. */
  options: string[][];
}

/** What the build says of a question, in its form and in its quiz's outline. */
export interface Asked {
  /** Its fingerprint, then the one that it has as an exam if that differs. */
  versions: string[];
  /** For choices only: whether the learner may pick several. */
  several?: boolean;
}

/** A course's own template may give only the fingerprint. */
export function askedIn({ dataset }: HTMLFormElement): Asked {
  return dataset.asked ? JSON.parse(dataset.asked) : { versions: [dataset.version!] };
}

export function isCurrent(attempt?: { value: Value; version: string }, asked?: Asked): boolean {
  if (!attempt || !asked?.versions.includes(attempt.version)) return false;
  if (asked.several === undefined) return true;
  // A fingerprint does not tell picking one from picking several, but the answer's shape does.
  return asked.several ? Array.isArray(attempt.value) : [attempt.value].flat().length === 1;
}

/** From a file that nobody vouches for. */
export function readShown(given: unknown): Shown | undefined {
  const { ask, values, options } = Object(given);
  const isOption = (option: unknown) =>
    Array.isArray(option) && option.length === 3 && option.every((x) => typeof x === "string");
  const isWhole = typeof ask === "string" && typeof values === "string" &&
    Array.isArray(options) && options.every(isOption);
  return isWhole ? { ask, values, options } : undefined;
}
