// The learner's work, kept in this browser. docs/saved-work.md describes the format.
// No tab writes in answer to another tab's change, so tabs cannot undo each other's work.

import { page } from "../data.ts";
import type { Feedback } from "../output/feedback-blocks.ts";

export const FORMAT = 1;

export type Value = string | string[];

/** What a question showed when it was answered. `grade` follows later corrections by it. */
export interface Shown {
  /** Fingerprints of the wording above the options, and of the values filled into it. */
  ask: string;
  values: string;
  /** For each option: its id in the page, its text's fingerprint, and its text. */
  options: string[][];
}

export interface Attempt {
  value: Value;
  variant: number;
  /** The fingerprint of the question that was answered. */
  version: string;
  shown?: Shown;
}

/** Code that an editor once had. */
export interface Version {
  code: string;
  at: number;
  why: "draft" | "reset" | "replaced" | "loaded" | "passed";
}

/** Feedback as it is saved. `source` names the checks and the script that its blocks are for. */
export interface Diagnosis extends Feedback {
  language: string;
  source: string;
  /** So that a second check is announced, even with the same result. */
  at: number;
}

interface Kinds {
  cell: {
    code?: string;
    guess?: string;
    /** The cell's own code and the keys of its lesson's cells, to find it after a change. */
    starter?: string;
    among?: string[];
    /** These name it in lists. */
    index?: number;
    caption?: string;
  };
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
    diagnosis?: Diagnosis;
    /** Fingerprints of those checks without their set-up, and of the earlier parts that ran. */
    cases?: string;
    used?: Record<string, number>;
    /** An error that arose in this code while other code used it. `code` is its fingerprint. */
    fault?: { user: string; code: number; line: number; summary: string };
    /** The fingerprint of the checks, if any answer has passed them. */
    solved?: string;
    /** The last code that passed. A file does not say which checks that was. */
    best?: { code: string; at: number; checks?: string };
  };
  /** Of the editor or question whose kind and id make up its own id. */
  history: { versions?: Version[]; answers?: Entry<"question">[] };
  question: { draft?: Value; variant?: number; first?: Attempt; last?: Attempt };
  lesson: { opened?: true };
  /** `owner` is the id under which the work was last downloaded or loaded. */
  learner: { name?: string; id?: string; owner?: string };
}

export type Kind = keyof Kinds;
export type Entry<K extends Kind> = Kinds[K] & { at?: number };
/** The fields of every kind, for code that treats them alike. */
export type AnyEntry =
  & Entry<"cell">
  & Entry<"exercise">
  & Entry<"history">
  & Entry<"question">
  & Entry<"lesson">
  & Entry<"learner">;

/** What the browser remembers beside the work. Losing one is no cause for a warning. */
type Setting = "seed" | "language" | "erased";

const PREFIX = `chalkcell/${encodeURIComponent(page.course)}/`;
/** What storage refused, so that the page and its hand-in file still have it. */
const unsaved = new Map<string, string>();
const events = new EventTarget();
const ownSeed = randomNumber();
let askedToPersist = false;
let blocked = false;
/** Each erasure leaves a new number, by which even a tab that was frozen finds out. */
let lastErasure = setting("erased");
let leaving = false;
let announcing = false;

const keyOf = (kind: Kind, id: string) => `${PREFIX}${kind}/${id}`;

function randomNumber(): string {
  return String(Math.floor(Math.random() * 2 ** 31));
}

function inStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    blocked ||= (error as Error).name !== "QuotaExceededError";
  }
}

function parsed(text?: string | null): AnyEntry & { format?: number } {
  try {
    return JSON.parse(text ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function keys(): string[] {
  const all = new Set([...unsaved.keys(), ...inStorage(Object.keys) ?? []]);
  return [...all].filter((key) => key.startsWith(PREFIX));
}

export function read<K extends Kind>(kind: K, id: string): Entry<K> {
  const key = keyOf(kind, id);
  const { format, ...entry } = parsed(unsaved.get(key) ?? inStorage((all) => all.getItem(key)));
  return (format === FORMAT ? entry : {}) as Entry<K>;
}

export function entries<K extends Kind>(kind: K): [id: string, entry: Entry<K>][] {
  const prefix = keyOf(kind, "");
  const ids = keys().filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  return ids.sort().map((id) => [id, read(kind, id)]);
}

/** Change some fields of an entry. Those that another tab has changed meanwhile stay. */
export function update<K extends Kind>(kind: K, id: string, changes: Entry<K>): void {
  write(kind, id, { ...read(kind, id), at: Date.now(), ...changes });
}

export function write<K extends Kind>(kind: K, id: string, entry: Entry<K>): void {
  if (leaveIfErased()) return;
  unsaved.set(keyOf(kind, id), JSON.stringify({ ...entry, format: FORMAT }));
  if (!askedToPersist && isTyped(entry)) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  flush();
}

export function remove(kind: Kind, id: string): void {
  if (leaveIfErased()) return;
  unsaved.delete(keyOf(kind, id));
  inStorage((storage) => storage.removeItem(keyOf(kind, id)));
  flush();
}

function flush(): void {
  for (const [key, text] of unsaved) {
    inStorage((storage) => {
      // Work from a later release is not this one's to overwrite.
      if ((parsed(storage.getItem(key)).format ?? 0) > FORMAT) return;
      storage.setItem(key, text);
      unsaved.delete(key);
    });
  }
  // Once for all the writes of one action, so that nothing shows a state between two of them.
  if (announcing) return;
  announcing = true;
  queueMicrotask(() => {
    announcing = false;
    events.dispatchEvent(new Event("change"));
  });
}

export function setting(name: Setting): string | undefined {
  return inStorage((storage) => storage.getItem(PREFIX + name)) ?? undefined;
}

export function remember(name: Setting, value: string): void {
  inStorage((storage) => storage.setItem(PREFIX + name, value));
}

/** A random number that stays the same in this browser until the work is erased. */
export function seed(): number {
  if (!setting("seed")) remember("seed", ownSeed);
  return Number(setting("seed") ?? ownSeed);
}

export function eraseAll(): void {
  if (leaveIfErased()) return;
  // "erased" is overwritten below. Removing it first would make other tabs reload twice.
  const erasable = keys().filter((key) => key !== `${PREFIX}erased`);
  for (const key of erasable) inStorage((storage) => storage.removeItem(key));
  unsaved.clear();
  remember("erased", randomNumber());
  lastErasure = setting("erased");
  flush();
}

/** Only a reload rids a tab of all that it holds: fields, output and the editors' undo. */
function leaveIfErased(erased = setting("erased") !== lastErasure): boolean {
  if (erased && !leaving) {
    leaving = true;
    unsaved.clear();
    location.reload();
  }
  return leaving;
}

/** Whether the learner made any of it. Opening a lesson or a hint makes nothing. */
export function isTyped(
  { code, best, versions, answers, guess, first, draft, name, id }: AnyEntry,
): boolean {
  return code !== undefined ||
    Boolean(best || guess || first || name || id) ||
    [versions, answers, draft].some((each) => each?.length);
}

export function hasWork(): boolean {
  return (["cell", "exercise", "question", "history"] as const)
    .some((kind) => entries(kind).some(([, entry]) => isTyped(entry)));
}

/** Whether leaving the page would lose something that the learner made. */
export function wouldLoseWork(): boolean {
  return [...unsaved.values()].some((text) => isTyped(parsed(text)));
}

export function isSaving(): boolean {
  return !blocked && unsaved.size === 0;
}

/** Calls `show` now, and after any change to the work. */
export function watch(show: () => void): void {
  show();
  onChange(show);
}

/** After any change to the work, by this tab or another. */
export function onChange(listener: () => void): void {
  events.addEventListener("change", listener);
}

/** After another tab may have changed the work, and before the listeners of `onChange`. */
export function onChangeElsewhere(listener: () => void): void {
  events.addEventListener("elsewhere", listener);
}

function catchUp(): void {
  if (leaveIfErased()) return;
  for (const name of ["elsewhere", "change"]) events.dispatchEvent(new Event(name));
}

addEventListener("storage", ({ key }) => {
  // With no key, the browser's own settings have cleared the storage.
  if (key === null) leaveIfErased(true);
  else if (key.startsWith(PREFIX)) catchUp();
});
// A tab that was frozen has missed its events.
addEventListener("pageshow", (event) => event.persisted && catchUp());
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
