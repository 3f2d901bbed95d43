// What the pages do with an exercise.

import type { ExerciseOutline } from "../../data.ts";
import { count, datedCode, text } from "../../saved-work/file-fields.ts";
import { lastPassed } from "../../saved-work/saved-code.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import type { ItemKind } from "../kind.ts";
import { Exercise } from "./exercise.ts";
import { verdictOn } from "./verdict.ts";

export const exerciseKind: ItemKind<ExerciseOutline> = {
  mount: (host, item) => new Exercise(host, item),

  score(item) {
    const entry = saved.read("exercise", item.id), begun = saved.isTyped(entry);
    if (entry.code === undefined) return { begun, done: false, status: say("Not answered") };
    if (item.exam) {
      const done = Boolean(entry.code.trim());
      return {
        begun,
        done,
        status: done ? say("Included, for your teacher to mark") : say("Not answered"),
      };
    }
    const passed = verdictOn(entry.code, entry, item);
    if (passed === undefined) {
      return { begun, done: false, toCheck: true, status: say("Included, but not checked") };
    }
    const status = passed ? say("Included, passed") : say("Included, not passed yet");
    return { begun, done: passed, status };
  },

  savedAs: "exercise",
  titles: ({ id, title }) => [[id, title]],

  toFile(answers, work, purpose) {
    for (const [id, entry] of saved.entries("exercise")) {
      const { code, version, starter, hints, at } = entry;
      const best = purpose === "backup" ? datedCode(lastPassed(entry)) : undefined;
      if (code !== undefined) answers[id] = { code, version };
      work[`exercise/${id}`] = { starter, hints, at, best };
    }
  },

  fromWork: ({ starter, hints, best }) => (
    { starter: text(starter), hints: count(hints), best: datedCode(best) }
  ),

  fromAnswer(id, answer, item) {
    const entry = { code: text(answer.code), version: text(answer.version) ?? item?.version };
    return entry.code === undefined ? [] : [{ kind: "exercise", id, entry }];
  },
};
