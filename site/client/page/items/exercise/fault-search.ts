// Has a worker search for the faulty lines of an answer. The changed code never leaves that worker.

import type { Ending } from "../../../worker-host/protocol.ts";
import type { Watcher } from "../../../worker-host/workers.ts";
import type { Block } from "../../output/feedback-blocks.ts";
import { runJob } from "../../python.ts";
import { type Checks, rulesOf, sourcesOf } from "./run-cases.ts";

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
  code: string,
  checks: Checks,
  timedOut: boolean,
  watcher: Watcher,
): Promise<Ending> {
  const { key, compare } = checks, sources = [`import ${JOBS}`];
  let replies: string[] = [];
  const ending = await runJob({
    op: "call",
    name: `${JOBS}.locate`,
    request: JSON.stringify({ code, rules: rulesOf(checks), key, timed_out: timedOut }),
    sources: [...sources, compare ?? "", ...sourcesOf(code, checks)],
    seconds: SEARCH_SECONDS,
  }, {
    ...watcher,
    progress: (report, interpreter) => {
      watcher.progress?.(report, interpreter);
      if (report.type === "reply") replies = [report.json];
      else if (report.type === "again") replies = [];
    },
  });
  if (ending.type === "stopped") return ending;
  if (ending.type === "done") replies = [ending.result];
  return await runJob({
    op: "call",
    name: `${JOBS}.describe_location`,
    request: JSON.stringify({ code, key, replies }),
    sources,
    seconds: DESCRIBE_SECONDS,
  }, watcher);
}
