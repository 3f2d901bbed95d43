// The parts of a hand-in file. Anyone can edit one, so each is taken only with its right type.

import type * as saved from "./saved.ts";

export type Purpose = "hand-in" | "backup";
export type Fields = Record<string, unknown>;

/** An entry of saved work that a file would bring. */
export interface FileEntry {
  kind: Exclude<saved.Kind, "learner">;
  id: string;
  entry: saved.AnyEntry;
}

export const fields = (value: unknown): Fields =>
  value && typeof value === "object" && !Array.isArray(value) ? value as Fields : {};
export const list = (value: unknown): unknown[] => Array.isArray(value) ? value : [];
export const text = (value: unknown) => typeof value === "string" ? value : undefined;
export const count = (value: unknown) =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? value as number : undefined;

export function datedCode(value: unknown): { code: string; at: number } | undefined {
  const code = text(fields(value).code);
  return code === undefined ? undefined : { code, at: count(fields(value).at) ?? 0 };
}

export function answerValue(value: unknown): saved.Value | undefined {
  if (typeof value === "number") return String(value);
  return Array.isArray(value) ? value.filter((each) => typeof each === "string") : text(value);
}

/** A missing version means the `current` one. */
export function attempt(answer: unknown, current = ""): saved.Attempt | undefined {
  const map = fields(answer), value = answerValue(answer) ?? answerValue(map.value);
  if (value === undefined) return undefined;
  const version = text(map.version) ?? current;
  return { value, variant: count(map.variant) ?? 0, version, shown: shown(map.shown) };
}

function shown(given: unknown): saved.Shown | undefined {
  const { ask, values, options } = fields(given);
  const isOption = (option: unknown) =>
    Array.isArray(option) && option.length === 3 && option.every((x) => typeof x === "string");
  const isWhole = typeof ask === "string" && typeof values === "string" &&
    Array.isArray(options) && options.every(isOption);
  return isWhole ? { ask, values, options } : undefined;
}

export function splitAtSlash(path: string): [first: string, rest: string] {
  return [path.slice(0, path.indexOf("/")), path.slice(path.indexOf("/") + 1)];
}
