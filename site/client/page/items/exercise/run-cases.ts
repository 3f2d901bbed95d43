// How an exercise's answer is checked: run on its cases, then judged.

import type { PartSource } from "../../data.ts";
import type { Case, Ending } from "../../../worker-host/protocol.ts";
import type { Watcher } from "../../../worker-host/workers.ts";
import { runJob } from "../../python.ts";
import { codeOfParts } from "./used-parts.ts";

/** `chalkcell_grader.running.rules`. The page only passes on the fields that are not named here. */
interface Rules {
  setup: string;
  seconds: number;
  uses: PartSource[];
}

/** `chalkcell.render.items` writes this to a file of its own, apart from the page. */
export interface Checks extends Rules {
  compare: string | null;
  cases: Case[];
  key: string;
  exam: boolean;
  texts: Record<string, Record<string, string>>;
}

const JUDGE_SECONDS = 20;

export function rulesOf(checks: Checks): Rules {
  const { compare: _c, cases: _s, key: _k, exam: _e, texts: _t, ...rules } = checks;
  return rules;
}

/** All the code whose imports a run of this answer needs. */
export function sourcesOf(code: string, { setup, cases, uses }: Checks): string[] {
  const importing = cases.map(([call]) => call).filter((call) => call.includes("import"));
  return [code, setup, ...codeOfParts(uses), ...importing];
}

/** Judging is a job of its own, so the answer is gone from the interpreter before the key comes. */
export async function runAndJudge(
  code: string,
  checks: Checks,
  watcher: Watcher,
  unsolved: string[] = [],
): Promise<Ending> {
  const { key, compare, exam } = checks, language = document.documentElement.lang;
  const runs: string[][] = [];
  while (true) {
    const replies = await run(code, runs.length, checks, watcher);
    if (!replies) return { type: "stopped" };
    runs.push(replies);
    const judged = await runJob({
      op: "call",
      name: "author_code.judge_in_page",
      request: JSON.stringify({ key, code, runs, language, exam, unsolved }),
      sources: compare ? [compare] : [],
      seconds: JUDGE_SECONDS,
    }, watcher);
    // With no feedback, the judge asks for the answer to be run in the next way (`form`).
    if (judged.type !== "done" || judged.result !== "null") return judged;
  }
}

/** The runner's replies, unless the learner stops it. */
async function run(code: string, form: number, checks: Checks, watcher: Watcher) {
  const { seconds, cases } = checks, replies: string[] = [];
  const ending = await runJob({
    op: "answer",
    request: JSON.stringify({ code, rules: rulesOf(checks), form }),
    sources: sourcesOf(code, checks),
    cases,
    seconds,
  }, {
    ...watcher,
    progress: (report, interpreter) => {
      watcher.progress?.(report, interpreter);
      if (report.type === "reply") replies.push(report.json);
      else if (report.type === "again") replies.length = 0;
    },
  });
  if (ending.type === "stopped") return undefined;
  return ending.type === "done" ? replies : [...replies, JSON.stringify({ ending: ending.type })];
}
