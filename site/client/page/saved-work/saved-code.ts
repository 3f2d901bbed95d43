// An editor's saved code. Every change goes through here, and what it displaces is kept.

import * as saved from "./saved.ts";

export type CodeKind = "cell" | "exercise";
type Version = saved.Version;

/** Drafts are counted apart, so that typing never pushes out what a button or a file replaced. */
const MAX_DRAFTS = 5;
const MAX_REPLACED = 20;
/** Drafts of very long code would take the room that the work itself needs. */
const MAX_DRAFT_CHARACTERS = 50_000;
const PAUSE_MILLISECONDS = 10 * 60_000;
const LARGE_CUT_CHARACTERS = 20;

export class SavedCode {
  /** `context` is saved with the code: what it was written against. */
  constructor(
    readonly kind: CodeKind,
    readonly id: string,
    readonly context: saved.AnyEntry & { starter: string },
  ) {}

  get entry(): saved.AnyEntry {
    return saved.read(this.kind, this.id);
  }

  get text(): string {
    return this.entry.code ?? this.context.starter;
  }

  /** Whether the code grew from another starter than the author's present one. */
  get starterChanged(): boolean {
    const { code, starter = this.context.starter } = this.entry;
    return code !== undefined && starter !== this.context.starter;
  }

  get versions(): Version[] {
    return earlierVersions(this.kind, this.id);
  }

  /** The learner has edited `before` into `text`. */
  type(before: string, text: string): void {
    const { code, checked, at = 0 } = this.entry;
    // Another tab has saved code that this one has not shown yet.
    if (before !== this.text) return this.replace(text, "replaced");
    const resumed = Date.now() - at > PAUSE_MILLISECONDS;
    if (resumed || code === checked || isLargeCut(before, text)) this.replace(text, "draft");
    else this.#write(text);
  }

  replace(text: string, why: Version["why"]): void {
    const { code } = this.entry;
    if (code && code !== text) keepVersions(this.kind, this.id, [{ code, at: Date.now(), why }]);
    this.#write(text);
  }

  #write(text: string): void {
    // An untouched editor saves no code, so it follows its author's changes.
    const code = text === this.context.starter ? undefined : text;
    saved.update<CodeKind>(this.kind, this.id, { ...this.context, code });
  }
}

/** The part of `before` that differs from `after`, and what stands there in `after`. */
export function changedPart(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let from = 0, tail = 0;
  while (from < shorter && before[from] === after[from]) from++;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

function isLargeCut(before: string, after: string): boolean {
  const { from, to } = changedPart(before, after);
  return to - from >= Math.max(2, Math.min(LARGE_CUT_CHARACTERS, before.length / 2));
}

/** An entry with no `best` may still hold a pass, as its last check. */
export function lastPassed(entry: saved.AnyEntry): saved.AnyEntry["best"] {
  const { best, passed, checked, checks, at = 0 } = entry;
  if (!passed || checked === undefined || checked === best?.code) return best;
  return { code: checked, at, checks };
}

function history(kind: CodeKind, id: string): Version[] {
  return saved.read("history", `${kind}/${id}`).versions ?? [];
}

/** All but the present code: the last that passed, then the rest from the newest. */
export function earlierVersions(kind: CodeKind, id: string): Version[] {
  const entry: saved.AnyEntry = saved.read(kind, id), best = lastPassed(entry);
  const passed: Version[] = best ? [{ code: best.code, at: best.at, why: "passed" }] : [];
  return [...passed, ...history(kind, id).filter(({ code }) => code !== best?.code)]
    .filter(({ code }) => code !== entry.code);
}

export function keepVersions(kind: CodeKind, id: string, added: Version[]): void {
  if (!added.length) return;
  const newestFirst = (one: Version, other: Version) => other.at - one.at;
  const all = [...added, ...history(kind, id)].sort(newestFirst), seen = new Set<string>();
  const isNew = ({ code }: Version) => !seen.has(code) && seen.add(code);
  const replaced = all.filter(({ why }) => why !== "draft").filter(isNew).slice(0, MAX_REPLACED);
  let room = MAX_DRAFT_CHARACTERS;
  const drafts = all.filter(isNew).slice(0, MAX_DRAFTS)
    .filter(({ code }, at) => (room -= code.length) >= 0 || at === 0);
  saved.write("history", `${kind}/${id}`, { versions: [...replaced, ...drafts].sort(newestFirst) });
}

/** Give a cell's work to another cell, which has none. */
export function moveCell(from: string, to: string, context: saved.Entry<"cell">): void {
  keepVersions("cell", to, history("cell", from));
  saved.write("cell", to, { ...saved.read("cell", from), ...context });
  if (saved.isSaving()) discard("cell", from);
}

export function discard(kind: CodeKind | "question", id: string): void {
  saved.remove(kind, id);
  saved.remove("history", `${kind}/${id}`);
}
