// How an exercise's answer is checked: run on its cases, then judged.

import type { Case, Ending } from "../python/protocol.ts";
import type { Watcher } from "../python/workers.ts";
import { runJob } from "./python.ts";

/** `chalkcell.render.items` writes this to a file of its own, apart from the page. */
export interface Checks {
  setup: string;
  forbid: string[];
  seconds: number;
  compare: string | null;
  cases: Case[];
  key: string;
  texts: Record<string, Record<string, string>>;
}

const JUDGE_SECONDS = 20;

/** Two jobs, so that the answer is gone from the interpreter before the key comes into it. */
export async function runAndJudge(
  code: string,
  starter: string,
  { setup, forbid, seconds, compare, cases, key }: Checks,
  watcher: Watcher,
): Promise<Ending> {
  const replies: string[] = [];
  const run = await runJob({
    op: "answer",
    request: JSON.stringify({ code, setup, starter, forbid, keep_args: false }),
    sources: [code, setup, ...cases.map(([call]) => call).filter((c) => c.includes("import"))],
    cases,
    seconds,
  }, {
    ...watcher,
    progress: (report, interpreter) => {
      watcher.progress?.(report, interpreter);
      if (report.type === "reply") replies.push(report.json);
    },
  });
  if (run.type === "stopped") return run;
  if (run.type !== "done") replies.push(JSON.stringify({ ending: run.type }));
  const request = JSON.stringify({ key, code, replies });
  const sources = compare ? [compare] : [];
  return runJob({
    op: "call",
    name: "exercises.judge_in_page",
    request,
    sources,
    seconds: JUDGE_SECONDS,
  }, watcher);
}
