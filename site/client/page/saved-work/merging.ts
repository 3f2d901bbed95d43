// Joins a file's work to the same learner's work in this browser.

import { type FileEntry, splitAtSlash } from "./file-fields.ts";
import { answerParts, keepAnswers, mergedAnswer, replaceAnswer } from "./saved-answers.ts";
import { type CodeKind, keepVersions, lastPassed } from "./saved-code.ts";
import * as saved from "./saved.ts";

type Entry = saved.AnyEntry;

/** The two sides have work in one place, and it is not the same. */
export interface Difference extends FileEntry {
  here: Entry;
}

/** The parts of an entry that can differ, each as a text, or undefined where there is none. */
function parts(entry: Entry): (string | undefined)[] {
  return [entry.code, entry.guess || undefined, ...answerParts(entry)];
}

export function differences(incoming: FileEntry[]): Difference[] {
  return incoming.flatMap((each) => {
    const here: Entry = saved.read(each.kind, each.id), own = parts(here);
    const differs = parts(each.entry)
      .some((part, at) => part !== undefined && own[at] !== undefined && part !== own[at]);
    return differs ? [{ ...each, here }] : [];
  });
}

/** What only one side has is kept. Where they differ, the file wins if `useFile` says so. */
export function merge(incoming: FileEntry[], useFile: (each: FileEntry) => boolean): void {
  for (const each of incoming) {
    const { kind, id, entry } = each, here: Entry = saved.read(kind, id);
    const [chosen, other] = useFile(each) || !saved.isTyped(here) ? [entry, here] : [here, entry];
    if (kind === "lesson") saved.write(kind, id, { ...entry, ...here });
    else if (kind === "question") replaceAnswer(id, mergedAnswer(chosen, other));
    else if (kind === "history") {
      const [of, place] = splitAtSlash(id);
      if (of === "cell" || of === "exercise") keepVersions(of, place, entry.versions ?? []);
      else if (of === "question") keepAnswers(place, entry.answers ?? []);
    } else mergeCode(kind, id, entry, chosen, other);
  }
}

function mergeCode(kind: CodeKind, id: string, file: Entry, chosen: Entry, other: Entry): void {
  const here = file === chosen ? other : chosen, at = Date.now();
  const source = chosen.code !== undefined || other.code === undefined ? chosen : other;
  const best = lastPassed(here) ?? file.best, displaced: saved.Version[] = [];
  if (other.code && other.code !== source.code) {
    displaced.push({ code: other.code, at, why: other === file ? "loaded" : "replaced" });
  }
  if (file.best && file.best.code !== best?.code) {
    displaced.push({ code: file.best.code, at, why: "loaded" });
  }
  keepVersions(kind, id, displaced);
  const guess = chosen.guess || other.guess;
  const hints = Math.max(here.hints ?? 0, file.hints ?? 0) || undefined;
  saved.write<CodeKind>(kind, id, { ...other, ...chosen, ...source, guess, hints, best });
}
