// Has a worker search for the faulty lines of an answer. The changed code never leaves that worker.

import type { Ending } from "../../../worker-host/protocol.ts";
import type { Watcher } from "../../../worker-host/workers.ts";
import type { PartSource } from "../../data.ts";
import type { Block } from "../../output/feedback-blocks.ts";
import { runJob } from "../../python.ts";
import { type Checks, rulesOf, sourcesOf } from "./run-cases.ts";

/** A wrong answer, with all that its failed check depended on. */
export interface FailedAnswer {
  code: string;
  uses: PartSource[];
  timedOut: boolean;
  /** The failing case that its verdict shows, if any. */
  shownCase?: number;
}

/** What `describe_location` returns: the answers to a first request and to a second. */
export interface Located {
  lines: number[];
  where: Block[];
  what: Block[];
}

const JOBS = "chalkcell_locating.locating_jobs";
/** `chalkcell_grader.locating.location` has the same. */
const SEARCH_SECONDS = 4;
const DESCRIBE_SECONDS = 20;

/** The answer runs beside the key, so another job checks and words what the search has sent. */
export async function searchForFault(
  { code, uses, timedOut, shownCase }: FailedAnswer,
  published: Checks,
  watcher: Watcher,
): Promise<Ending> {
  const checks = { ...published, uses }, { key, compare } = checks, sources = [`import ${JOBS}`];
  // An answer that hangs in C, or kills Python, ends the search before it has sent anything.
  const nothing = { mended: "nothing", faults: [], case: shownCase ?? null, repair: null };
  let reply = JSON.stringify(nothing);
  const ending = await runJob({
    op: "call",
    name: `${JOBS}.locate`,
    request: JSON.stringify({ code, rules: rulesOf(checks), key, timed_out: timedOut }),
    sources: [...sources, compare ?? "", ...sourcesOf(code, checks)],
    seconds: SEARCH_SECONDS,
    usesAllTime: true,
  }, {
    ...watcher,
    progress: (report, interpreter) => {
      watcher.progress?.(report, interpreter);
      if (report.type === "reply") reply = report.json;
      else if (report.type === "again") reply = JSON.stringify(nothing);
    },
  });
  if (ending.type === "stopped") return ending;
  if (ending.type === "done") reply = ending.result;
  return await runJob({
    op: "call",
    name: `${JOBS}.describe_location`,
    request: JSON.stringify({ code, key, replies: [reply] }),
    sources,
    seconds: DESCRIBE_SECONDS,
  }, watcher);
}
