// The page's Python.

import type { Ending, Job } from "../worker-host/protocol.ts";
import { type Watcher, Workers } from "../worker-host/workers.ts";
import { page } from "./data.ts";
import { keepPage, pythonFiles } from "./offline.ts";

const workers = new Workers(pythonFiles);

export type WithoutFiles<T> = T extends unknown ? Omit<T, "files"> : never;

/** The learner is about to need Python for this code, or has it already. */
export function warmUp(sources: string[]): void {
  keepPage(true, workers.warm(pythonFiles.snapshotFor(sources)));
}

/** On a return visit to a lesson with code, Python starts while the learner reads. */
export async function startPythonIfKept(): Promise<void> {
  const hasCode = page.cells.length || page.lessons[0]!.items.some((item) => item.runsPython);
  if (!hasCode) return;
  const [isKept, snapshot] = await Promise.all([
    pythonFiles.cached(),
    pythonFiles.storedSnapshotFor(page.imports),
  ]);
  if (isKept) keepPage(true, workers.warm(snapshot));
}

/** Resolves once Python is neither starting nor at the beginning of a job. */
export async function pythonAtRest(): Promise<void> {
  await pythonFiles.cached(); // On a return visit, that is what starts it.
  await workers.atRest();
}

export function runJob(job: WithoutFiles<Job>, watcher: Watcher): Promise<Ending> {
  warmUp(job.sources);
  return workers.run(pythonFiles.data(page.files).then((files) => ({ ...job, files })), watcher);
}
