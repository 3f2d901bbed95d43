// The hand-in file, which is also the learner's backup. It holds answers and never marks.

import { readShown } from "./attempts.ts";
import { page } from "./data.ts";
import * as saved from "./saved.ts";

export const MAX_BYTES = 5_000_000;
const FORMAT = 1;

type Fields = Record<string, unknown>;

/** An entry of saved work that a file would bring. */
export interface Incoming {
  kind: "cell" | "exercise" | "question";
  id: string;
  entry: saved.Entry<"cell"> & saved.Entry<"exercise"> & saved.Entry<"question">;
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

function splitAtSlash(path: string): [first: string, rest: string] {
  return [path.slice(0, path.indexOf("/")), path.slice(path.indexOf("/") + 1)];
}

export function writeHandIn(): string {
  const answers: Record<string, Fields> = Object.create(null);
  const work: Record<string, Fields> = Object.create(null);
  for (const [id, { code, version, starter, hints, at }] of saved.entries("exercise")) {
    if (code !== undefined) answers[id] = { code, version };
    work[`exercise/${id}`] = { starter, hints, at };
  }
  for (const [id, { first, last, draft, variant, at }] of saved.entries("question")) {
    const [quiz, question] = splitAtSlash(id);
    if (first) (answers[quiz] ??= Object.create(null))[question] = first;
    work[`question/${id}`] = { last, draft, variant, at };
  }
  for (const [id, entry] of saved.entries("cell")) work[`cell/${id}`] = entry;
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

/** A missing version means the current one. */
function attempt(answer: unknown, current = ""): saved.Attempt | undefined {
  const map = fields(answer), value = answerValue(answer) ?? answerValue(map.value);
  if (value === undefined) return undefined;
  const version = text(map.version) ?? current;
  return { value, variant: count(map.variant) ?? 0, version, shown: readShown(map.shown) };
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
    const known = entries.get(`${kind}/${id}`)?.entry;
    entries.set(`${kind}/${id}`, { kind, id, entry: { ...entry, ...known } });
  };
  for (const [name, value] of Object.entries(fields(file.work))) {
    const [kind, id] = splitAtSlash(name), given = fields(value), at = count(given.at);
    if (kind === "exercise") {
      add(kind, id, { starter: text(given.starter), hints: count(given.hints), at });
    }
    if (kind === "cell") {
      const place = { index: count(given.index) ?? 0, caption: text(given.caption) };
      add(kind, id, { code: text(given.code), guess: text(given.guess), ...place, at });
    }
    if (kind === "question") {
      const last = attempt(given.last);
      add(kind, id, {
        draft: answerValue(given.draft),
        variant: count(given.variant),
        at,
        ...last && { last },
      });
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
  const learner = fields(file.learner);
  return {
    learner: { id: text(learner.id), name: text(learner.name) },
    entries: [...entries.values()],
  };
}

function essence({ code, guess, first, last, draft }: Incoming["entry"]): string {
  return JSON.stringify([code, guess, first, last, draft ?? last?.value]);
}

/** Whether this browser has other work here that may be newer than the file's. */
export function wouldReplace({ kind, id, entry }: Incoming): boolean {
  const here: Incoming["entry"] = saved.read(kind, id);
  const differs = essence(here) !== essence({}) && essence(here) !== essence(entry);
  const older = entry.at !== undefined && entry.at > (here.at ?? 0);
  return differs && (!older || essence(entry) === essence({}));
}

export function restore({ kind, id, entry }: Incoming): void {
  // The same work stays as it is, with the verdicts that a file does not carry.
  if (essence(saved.read(kind, id)) !== essence(entry) || !saved.read(kind, id).at) {
    saved.write(kind, id, { ...entry, at: entry.at ?? Date.now() });
  }
}
