// Carries out a plan in a worker, shows what it prints, and asks for the lines that it reads.

import type { Ending, Job } from "../../worker-host/protocol.ts";
import type { Watcher } from "../../worker-host/workers.ts";
import type { Block } from "../output/feedback-blocks.ts";
import { Output } from "../output/run-output.ts";
import type { Plan } from "./pieces.ts";
import { runJob, type WithoutFiles } from "../python.ts";
import { say } from "../words.ts";

export interface CellResult {
  ending: "finished" | "raised" | "input";
  blocks?: Block[];
  /** Of a job that does not send its output as it goes. */
  printed?: string;
  /** Those that it wrote, in an exercise that asks for files. */
  files?: Block[];
  line?: number | null;
}

/**
 * A browser that cannot pause Python for `input()` runs the job again with each new line. The job's
 * `sources` need not list the plan's own code.
 */
export async function runChain(
  plan: Plan,
  job: () => WithoutFiles<Job>,
  log: HTMLElement,
  hold: boolean,
  watcher: Watcher,
): Promise<{ ending: Ending; output: Output }> {
  for (let isFirst = true;; isFirst = false) {
    // The lines so far stay in view until the run has caught up with them.
    const holds = isFirst ? hold : plan.own.taken.typed.length > 0;
    const { ending, output } = await runOnce(plan, job(), log, holds, watcher);
    if (ending) return { ending, output };
  }
}

async function runOnce(
  plan: Plan,
  job: WithoutFiles<Job>,
  log: HTMLElement,
  hold: boolean,
  watcher: Watcher,
): Promise<{ ending?: Ending; output: Output }> {
  const own = new AbortController();
  const stopped = new Promise<undefined>((resolve) => {
    const stop = () => (own.abort(), resolve(undefined));
    watcher.signal.aborted ? stop() : watcher.signal.addEventListener("abort", stop);
  });
  let output = new Output(log, hold), running = plan.own, answer: Promise<string> | undefined;
  let toReplay = plan.own.taken.typed.length;
  const sources = [...plan.runs.map((run) => run.code), ...job.sources];
  const ending = await runJob({ ...job, sources }, {
    ...watcher,
    signal: own.signal,
    progress: (report, interpreter) => {
      watcher.progress?.(report, interpreter);
      if (report.type === "part") running = plan.runs[report.at] ?? plan.own;
      else if (report.type === "ran") plan.note(report.at, report.run);
      if (report.type === "again") output = new Output(log, hold);
      else if (report.type === "part" && report.last && !output.empty) {
        output = new Output(log); // The questions of an earlier piece are not this one's output.
      } else if (report.type === "output") {
        const text = String(report.text);
        output.write(report.stream, text);
        if (report.stream === "typed" && (toReplay -= text.split("\n").length - 1) <= 0) {
          output.reveal();
        }
      } else if (report.type === "display") output.display(report.json);
      else if (report.type === "cut") output.note(say("The output is too long, and is cut here."));
      else if (report.type === "input" && !answer) {
        const line = output.ask(own.signal).then((text) => (running.taken.typed.push(text), text));
        if (report.waits) line.then((text) => interpreter.send({ type: "line", text }));
        else answer = line.finally(() => own.abort());
      }
    },
  });
  if (!answer) return { ending, output };
  const line = await Promise.race([answer, stopped]);
  return { ending: line === undefined ? { type: "stopped" } : undefined, output };
}
