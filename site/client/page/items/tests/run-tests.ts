// How a learner's tests are run: once on each program, each time from the same state.
// `chalkcell.items.tests.tests_runner` does the same for the command line.

import type { Resource } from "../../../worker-host/download.ts";
import type { Ending } from "../../../worker-host/protocol.ts";
import type { Watcher } from "../../../worker-host/workers.ts";
import type { OwnJobs } from "../../code-panel/code-panel.ts";
import { page } from "../../data.ts";
import { runJob } from "../../python.ts";

/** `chalkcell.items.tests.tests_view` writes this. The programs are bytecode. */
interface Programs {
  right: string[];
  wrong: string[];
  names: string[];
  imports: string[];
  stateless: boolean;
  starter: string;
  forbid: string[];
  seconds: number;
  pytest: Resource;
}

interface Reply {
  ending?: string;
  compiled?: string;
  imports?: string[];
  unsteady?: boolean;
  stateless?: boolean;
  runs?: Reply[];
  results?: [name: string, status: string][];
  failures?: unknown[];
}

const OWN_SECONDS = 20;
/** Runs of each wrong program and of the right one. The first is for tests that may use chance. */
const STRICT_RUNS = [3, 12] as const, QUICK_RUNS = [1, 2] as const;

class Stopped extends Error {}

function job(programs: Programs, name: string, request: object, more: string[], seconds: number) {
  const { wheels } = page.runtime, { pytest } = programs;
  if (!wheels.some((each) => each.name === pytest.name)) wheels.push(pytest);
  const code = importing(programs.imports);
  return {
    op: "call" as const,
    name: `chalkcell_pytest.entry_points.${name}`,
    request: JSON.stringify({ code, ...request }),
    sources: [code, ...more],
    seconds,
  };
}

function importing(modules: string[]): string {
  const names = modules.filter((name) => /^[\p{L}_][\p{L}\p{N}_.]*$/u.test(name));
  return `import ${["chalkcell_pytest", ...names].join(", ")}`;
}

/** Has pytest fetched and imported while the learner types. */
export function prepare(checks: unknown): void {
  const request = { tests: "", names: [], starter: "", forbid: [] };
  const watcher = { signal: new AbortController().signal, waiting() {} };
  runJob(job(checks as Programs, "read", request, [], OWN_SECONDS), watcher).catch(() => {});
}

export function jobs(checks: unknown): OwnJobs {
  const programs = checks as Programs, { right: [program], names } = programs;
  const onRight = (name: string, seconds: number) => (tests: string) =>
    job(programs, name, { tests, program, names }, [tests], seconds);
  return { run: onRight("show_run", programs.seconds), step: onRight("record_steps", OWN_SECONDS) };
}

export async function check(tests: string, checks: unknown, watcher: Watcher): Promise<Ending> {
  const programs = checks as Programs, { names, starter, forbid, seconds } = programs;
  const call = async (name: string, request: object, more: string[], limit: number) => {
    const ending = await runJob(job(programs, name, request, more, limit), watcher);
    if (ending.type === "stopped") throw new Stopped();
    return (ending.type === "done" ? JSON.parse(ending.result) : { ending: ending.type }) as Reply;
  };
  try {
    const reading = await call("read", { tests, names, starter, forbid }, [tests], OWN_SECONDS);
    const { compiled } = reading, more = [importing(reading.imports ?? [])];
    const began = performance.now(), request = { compiled, names, program: programs.right[0] };
    const first = compiled ? await call("run_all", { ...request, tests }, more, seconds) : {};
    const limit = Math.min(seconds / 4 + 10 * (performance.now() - began) / 1000, 4 * seconds);
    const left_out = (first.results ?? []).flatMap(([name, is]) => is === "passed" ? [] : [name]);
    const goesOn = !first.failures?.length && left_out.length < (first.results?.length ?? 0);
    const runs: [number | null, Reply][] = [], through = new Set<number | null>();
    const order = goesOn ? shuffled(programs, reading.unsteady) : [];
    // Rolling memory back costs more than a run, so runs that cannot affect each other share a job.
    while (order.length && programs.stateless && reading.stateless && !reading.unsteady) {
      const together = { compiled, names, left_out, spare_seconds: limit / 4 };
      const all = { ...together, programs: order.map(([, program]) => program) };
      const done = (await call("run_together", all, more, 1.25 * limit)).runs ?? [];
      if (!done.length) break;
      for (const reply of done) runs.push([order.shift()![0], reply]);
    }
    for (const [at, program] of order) {
      if (through.has(at)) continue;
      const reply = await call("run_until_failure", { ...request, program, left_out }, more, limit);
      runs.push([at, reply]);
      if (at === null && reply.ending !== "passed") break;
      if (at !== null && reply.ending === "passed") through.add(at);
    }
    const all = { tests, reading, first, runs, count: programs.wrong.length };
    return await runJob(job(programs, "judge_in_page", all, [], OWN_SECONDS), watcher);
  } catch (error) {
    if (error instanceof Stopped) return { type: "stopped" };
    throw error;
  }
}

/** Each program with its place among the wrong ones, or null for the right one. */
function shuffled({ right, wrong }: Programs, strict?: boolean) {
  const [ofWrong, ofRight] = strict ? STRICT_RUNS : QUICK_RUNS;
  const order: [number | null, string][] = [];
  for (let round = 0; round < ofWrong; round++) order.push(...wrong.entries());
  for (let at = 1; at <= ofRight; at++) order.push([null, right[at % right.length]!]);
  return order.map((each) => [Math.random(), each] as const)
    .sort(([one], [other]) => one - other).map(([, each]) => each);
}
