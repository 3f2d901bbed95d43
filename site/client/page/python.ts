// The page's Python.

import type { Ending, Job } from "../python/protocol.ts";
import { Supplies } from "../python/supplies.ts";
import { type Watcher, Workers } from "../python/workers.ts";
import { page, root } from "./data.ts";
import { keepPage } from "./offline.ts";

export const supplies = new Supplies(page.runtime, root, page.course);
const workers = new Workers(supplies);

type WithoutFiles<T> = T extends unknown ? Omit<T, "files"> : never;

/** The learner is about to need Python, or has it already. */
export function warmUp(): void {
  workers.warm();
  keepPage(true);
}

export async function runJob(job: WithoutFiles<Job>, watcher: Watcher): Promise<Ending> {
  warmUp();
  const files = await supplies.data(page.files);
  return workers.run({ ...job, files }, watcher);
}
