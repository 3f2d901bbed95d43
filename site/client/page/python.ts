// The page's Python.

import type { Ending, Job } from "../python/protocol.ts";
import { type Watcher, Workers } from "../python/workers.ts";
import { page } from "./data.ts";
import { keepPage, supplies } from "./offline.ts";

const workers = new Workers(supplies);

type WithoutFiles<T> = T extends unknown ? Omit<T, "files"> : never;

/** The learner is about to need Python, or has it already. */
export function warmUp(): void {
  keepPage(true, workers.warm());
}

/** On a return visit to a lesson with code, Python starts while the learner reads. */
export async function startPythonIfKept(): Promise<void> {
  const hasCode = page.cells.length || page.lessons[0]!.items.some((item) => !item.questions);
  if (hasCode && await supplies.cached()) warmUp();
}

/** Resolves once Python is neither starting nor at the beginning of a job. */
export async function pythonAtRest(): Promise<void> {
  await supplies.cached(); // On a return visit, that is what starts it.
  await workers.atRest();
}

export function runJob(job: WithoutFiles<Job>, watcher: Watcher): Promise<Ending> {
  warmUp();
  return workers.run(supplies.data(page.files).then((files) => ({ ...job, files })), watcher);
}
