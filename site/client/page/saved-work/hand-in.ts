// The hand-in file, which is also the learner's backup. It holds answers and never marks.

import { readShown } from "../items/quiz/attempts.ts";
import { page } from "../data.ts";
import { lastPassed } from "./saved-code.ts";
import * as saved from "./saved.ts";

/** More than a browser's storage can hold, so that every backup can be loaded. */
export const MAX_BYTES = 25_000_000;
const FORMAT = 1;

export type Purpose = "hand-in" | "backup";
type Fields = Record<string, unknown>;

/** An entry of saved work that a file would bring. */
export interface Incoming {
  kind: Exclude<saved.Kind, "learner">;
  id: string;
  entry: saved.AnyEntry;
}

export interface Backup {
  learner: { id?: string; name?: string };
  entries: Incoming[];
}

export class Unusable extends Error {
  constructor(readonly reason: "not-a-hand-in" | "newer" | "other-course", readonly course = "") {
    super(reason);
  }
}

const items = page.lessons.flatMap((lesson) => lesson.items);

export function splitAtSlash(path: string): [first: string, rest: string] {
  return [path.slice(0, path.indexOf("/")), path.slice(path.indexOf("/") + 1)];
}

/** Earlier versions are the learner's own: a backup has them, and a teacher's file does not. */
export function writeHandIn(purpose: Purpose): string {
  const answers: Record<string, Fields> = Object.create(null);
  const work: Record<string, Fields> = Object.create(null);
  for (const [id, entry] of saved.entries("exercise")) {
    const { code, version, starter, hints, at } = entry;
    const best = purpose === "backup" ? lastPassed(entry) : undefined;
    if (code !== undefined) answers[id] = { code, version };
    work[`exercise/${id}`] = { starter, hints, at, best: best && { code: best.code, at: best.at } };
  }
  for (const [id, { first, last, draft, variant, at }] of saved.entries("question")) {
    const [quiz, question] = splitAtSlash(id);
    if (first) (answers[quiz] ??= Object.create(null))[question] = first;
    work[`question/${id}`] = { last, draft, variant, at };
  }
  for (const kind of ["cell", "lesson", "history"] as const) {
    if (kind === "history" && purpose !== "backup") continue;
    for (const [id, entry] of saved.entries(kind)) work[`${kind}/${id}`] = entry;
  }
  const { id = "", name = "" } = saved.read("learner", "me");
  const learner = { id: id.trim(), name: name.trim() };
  const saved_at = new Date().toISOString();
  const language = document.documentElement.lang;
  const file = { format: FORMAT, course: page.course, learner, saved_at, language, answers, work };
  return JSON.stringify(file, null, 1);
}

const fields = (value: unknown): Fields =>
  value && typeof value === "object" && !Array.isArray(value) ? value as Fields : {};
const text = (value: unknown) => typeof value === "string" ? value : undefined;
const count = (value: unknown) =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? value as number : undefined;

function answerValue(value: unknown): saved.Value | undefined {
  if (typeof value === "number") return String(value);
  return Array.isArray(value) ? value.filter((each) => typeof each === "string") : text(value);
}

const list = (value: unknown): unknown[] => Array.isArray(value) ? value : [];

function datedCode(value: unknown): { code: string; at: number } | undefined {
  const code = text(fields(value).code);
  return code === undefined ? undefined : { code, at: count(fields(value).at) ?? 0 };
}

function versions(value: unknown): saved.Version[] {
  return list(value).flatMap((each) => {
    const version = datedCode(each);
    const why = (["draft", "reset", "replaced"] as const).find((why) => why === fields(each).why);
    return version ? [{ ...version, why: why ?? "loaded" }] : [];
  });
}

/** A missing version means the current one. */
function attempt(answer: unknown, current = ""): saved.Attempt | undefined {
  const map = fields(answer), value = answerValue(answer) ?? answerValue(map.value);
  if (value === undefined) return undefined;
  const version = text(map.version) ?? current;
  return { value, variant: count(map.variant) ?? 0, version, shown: readShown(map.shown) };
}

function earlierAnswer({ draft, variant, first, last, at }: Fields): saved.Entry<"question"> {
  const attempts = { first: attempt(first), last: attempt(last) };
  return { draft: answerValue(draft), variant: count(variant), ...attempts, at: count(at) };
}

/** Takes only the fields that it knows, and only with their right types. */
export function readHandIn(source: string): Backup {
  let file: Fields;
  try {
    file = fields(JSON.parse(source));
  } catch {
    throw new Unusable("not-a-hand-in");
  }
  if (!count(file.format) || !text(file.course)) throw new Unusable("not-a-hand-in");
  if (file.format !== FORMAT) throw new Unusable("newer");
  if (file.course !== page.course) throw new Unusable("other-course", text(file.course));

  const entries = new Map<string, Incoming>();
  const add = (kind: Incoming["kind"], id: string, entry: Incoming["entry"]) => {
    const given = Object.entries(entry).filter(([, value]) => value !== undefined);
    const known = entries.get(`${kind}/${id}`)?.entry;
    entries.set(`${kind}/${id}`, { kind, id, entry: { ...Object.fromEntries(given), ...known } });
  };
  for (const [name, value] of Object.entries(fields(file.work))) {
    const [kind, id] = splitAtSlash(name), given = fields(value);
    const at = count(given.at), starter = text(given.starter);
    if (kind === "exercise") {
      add(kind, id, { starter, hints: count(given.hints), best: datedCode(given.best), at });
    } else if (kind === "cell") {
      const among = given.among ? list(given.among).flatMap((key) => text(key) ?? []) : undefined;
      const place = { starter, among, index: count(given.index), caption: text(given.caption) };
      add(kind, id, { code: text(given.code), guess: text(given.guess), ...place, at });
    } else if (kind === "question") {
      const draft = answerValue(given.draft), variant = count(given.variant);
      add(kind, id, { draft, variant, last: attempt(given.last), at });
    } else if (kind === "lesson") add(kind, id, { opened: true, at });
    else if (kind === "history") {
      const answers = list(given.answers).map(fields).map(earlierAnswer);
      add(kind, id, { versions: versions(given.versions), answers });
    }
  }
  for (const [id, value] of Object.entries(fields(file.answers))) {
    const answer = fields(value),
      item = items.find((each) => each.id === id),
      code = text(answer.code);
    if (code !== undefined && !item?.questions) {
      add("exercise", id, { code, version: text(answer.version) ?? item?.version });
      continue;
    }
    for (const [question, given] of Object.entries(answer)) {
      const first = attempt(given, item?.questions?.[question]);
      if (first) {
        add("question", `${id}/${question}`, { first, last: first, variant: first.variant });
      }
    }
  }
  const { id, name } = fields(file.learner);
  return {
    learner: { id: typeof id === "number" ? String(id) : text(id), name: text(name) },
    entries: [...entries.values()],
  };
}
