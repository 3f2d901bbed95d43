// The learner's work, kept in this browser. docs/saved-work.md describes the format.

import type { Shown } from "./attempts.ts";
import { page } from "./data.ts";

export const FORMAT = 1;

export type Value = string | string[];

export interface Attempt {
  value: Value;
  variant: number;
  /** The fingerprint of the question that was answered. */
  version: string;
  shown?: Shown;
}

interface Kinds {
  /** `index` and `caption` find the cell again if its author changes it. */
  cell: { code?: string; guess?: string; index?: number; caption?: string };
  exercise: {
    code?: string;
    /** The starter that `code` grew from, and the fingerprint of the task that it answers. */
    starter?: string;
    version?: string;
    hints?: number;
    /** The code that was last checked, the fingerprint of those checks, and the verdict. */
    checked?: string;
    checks?: string;
    passed?: boolean;
    /** The fingerprint of the checks, if any answer has passed them. */
    solved?: string;
  };
  question: { draft?: Value; variant?: number; first?: Attempt; last?: Attempt };
  lesson: { opened?: true };
  learner: { name?: string; id?: string };
}

export type Kind = keyof Kinds;
export type Entry<K extends Kind> = Kinds[K] & { at?: number };

const PREFIX = `chalkcell/${encodeURIComponent(page.course)}/`;
const SEED = `${PREFIX}seed`;
const ownSeed = Math.floor(Math.random() * 2 ** 31);
/** What storage refused, so that the page and its hand-in file still have it. */
const unsaved = new Map<string, string>();
const events = new EventTarget();
let askedToPersist = false;

const keyOf = (kind: Kind, id: string) => `${PREFIX}${kind}/${id}`;

function parsed(text: string | null): { format?: number } {
  try {
    return JSON.parse(text ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function stored(key: string): { format?: number } {
  try {
    return parsed(unsaved.get(key) ?? localStorage.getItem(key));
  } catch {
    return {}; // Storage is blocked.
  }
}

export function read<K extends Kind>(kind: K, id: string): Entry<K> {
  const { format, ...entry } = stored(keyOf(kind, id));
  return (format === FORMAT ? entry : {}) as Entry<K>;
}

/** Change some fields of an entry. Those that another tab has changed meanwhile stay. */
export function update<K extends Kind>(kind: K, id: string, changes: Entry<K>): void {
  write(kind, id, { ...read(kind, id), at: Date.now(), ...changes });
}

export function write<K extends Kind>(kind: K, id: string, entry: Entry<K>): void {
  const key = keyOf(kind, id), text = JSON.stringify({ ...entry, format: FORMAT });
  unsaved.set(key, text);
  for (const [key, text] of unsaved) {
    try {
      saveNow(key, text);
    } catch {
      // Full or blocked; `isSaving` now says so.
    }
  }
  if (!askedToPersist && kind !== "lesson") {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  events.dispatchEvent(new Event("change"));
}

function saveNow(key: string, text: string): void {
  // Work from a later release is not this one's to overwrite.
  if ((parsed(localStorage.getItem(key)).format ?? 0) > FORMAT) return;
  localStorage.setItem(key, text);
  unsaved.delete(key);
}

export function remove(kind: Kind, id: string): void {
  const key = keyOf(kind, id);
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
  events.dispatchEvent(new Event("change"));
}

export function entries<K extends Kind>(kind: K): [id: string, entry: Entry<K>][] {
  const prefix = keyOf(kind, ""), keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Blocked storage holds nothing to list.
  }
  const ids = [...keys].filter((key) => key.startsWith(prefix)).map((k) => k.slice(prefix.length));
  return ids.map((id) => [id, read(kind, id)]);
}

/** A random number that stays the same in this browser until the work is erased. */
export function seed(): number {
  try {
    if (!localStorage.getItem(SEED)) localStorage.setItem(SEED, String(ownSeed));
    return Number(localStorage.getItem(SEED));
  } catch {
    return ownSeed;
  }
}

export function eraseAll(): void {
  for (const kind of ["cell", "exercise", "question", "lesson", "learner"] as const) {
    for (const [id] of entries(kind)) remove(kind, id);
  }
}

/** Whether leaving the page would lose something that the learner made. */
export function wouldLoseWork(): boolean {
  return [...unsaved.keys()].some((key) => !key.startsWith(keyOf("lesson", "")));
}

export function isSaving(): boolean {
  return unsaved.size === 0;
}

/** After any change to the work, by this tab or another. */
export function onChange(listener: () => void): void {
  events.addEventListener("change", listener);
  onChangeElsewhere(listener);
}

/** After another tab may have changed the work. A tab that was frozen has missed its events. */
export function onChangeElsewhere(listener: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key?.startsWith(PREFIX) ?? true) listener();
  });
  addEventListener("pageshow", (event) => event.persisted && listener());
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
