// The hand-in file, which is also the learner's backup. It holds answers and never marks.

import { items, page } from "../data.ts";
import { kindOf, KINDS } from "../items/kinds.ts";
import {
  attempt,
  count,
  datedCode,
  type Fields,
  fields,
  type FileEntry,
  list,
  type Purpose,
  splitAtSlash,
  text,
} from "./file-fields.ts";
import * as saved from "./saved.ts";
import { say } from "../words.ts";

/** More than a browser's storage can hold, so that every backup can be loaded. */
export const MAX_BYTES = 25_000_000;
const FORMAT = 1;

export interface Backup {
  learner: { id?: string; name?: string };
  entries: FileEntry[];
}

/** A sound file that is not for this site. The message is for the learner. */
export class WrongFile extends Error {}

/** Earlier versions are the learner's own: a backup has them, and a teacher's file does not. */
export function writeHandIn(purpose: Purpose): string {
  const answers: Record<string, Fields> = Object.create(null);
  const work: Record<string, Fields> = Object.create(null);
  for (const kind of Object.values(KINDS)) kind.toFile(answers, work, purpose);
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

function versions(value: unknown): saved.Version[] {
  return list(value).flatMap((each) => {
    const version = datedCode(each);
    const why = (["draft", "reset", "replaced"] as const).find((why) => why === fields(each).why);
    return version ? [{ ...version, why: why ?? "loaded" }] : [];
  });
}

function earlierAnswer(given: Fields): saved.Entry<"question"> {
  return { ...KINDS.quiz!.fromWork(given), first: attempt(given.first), at: count(given.at) };
}

/** Takes only the fields that it knows, and only with their right types. */
export function readHandIn(source: string): Backup {
  const file = fields(JSON.parse(source)), course = text(file.course);
  if (!count(file.format) || !course) throw new Error("Not a hand-in file");
  if (file.format !== FORMAT) {
    throw new WrongFile(say("That file is from a newer version of this site. Reload the page."));
  }
  if (course !== page.course) {
    throw new WrongFile(
      say("That file is for another course, {course}. Nothing was changed.", { course }),
    );
  }

  const entries = new Map<string, FileEntry>();
  const add = ({ kind, id, entry }: FileEntry) => {
    const given = Object.entries(entry).filter(([, value]) => value !== undefined);
    const known = entries.get(`${kind}/${id}`)?.entry;
    entries.set(`${kind}/${id}`, { kind, id, entry: { ...Object.fromEntries(given), ...known } });
  };
  for (const [name, value] of Object.entries(fields(file.work))) {
    const [kind, id] = splitAtSlash(name), entry = fromWork(kind, fields(value));
    if (entry) add({ kind, id, entry: { ...entry, at: count(fields(value).at) } } as FileEntry);
  }
  for (const [id, answer] of Object.entries(fields(file.answers))) {
    const item = items.find((each) => each.id === id);
    // An answer that the present item cannot take, or that has none, goes to any kind that can.
    const own = item ? [kindOf(item).fromAnswer(id, fields(answer), item)] : [];
    const any = Object.values(KINDS).map((kind) => kind.fromAnswer(id, fields(answer)));
    [...own, ...any].find((found) => found.length)?.forEach(add);
  }
  const { id, name } = fields(file.learner);
  return {
    learner: { id: typeof id === "number" ? String(id) : text(id), name: text(name) },
    entries: [...entries.values()],
  };
}

function fromWork(kind: string, given: Fields): saved.AnyEntry | undefined {
  if (kind === "lesson") return { opened: true };
  if (kind === "history") {
    const answers = list(given.answers).map(fields).map(earlierAnswer);
    return { versions: versions(given.versions), answers };
  }
  if (kind === "cell") {
    const among = given.among ? list(given.among).flatMap((key) => text(key) ?? []) : undefined;
    const place = { among, index: count(given.index), caption: text(given.caption) };
    return {
      code: text(given.code),
      guess: text(given.guess),
      starter: text(given.starter),
      ...place,
    };
  }
  return Object.values(KINDS).find(({ savedAs }) => savedAs === kind)?.fromWork(given);
}
