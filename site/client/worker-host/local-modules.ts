// The code in a job's files that it may import.

import type { Job } from "./protocol.ts";

/** The job's own code, and that of each Python file among its files which that code names. */
export async function withLocalModules(job: Job): Promise<string[]> {
  const sources = [...job.sources];
  const unread = new Set(Object.keys(job.files).filter((path) => path.endsWith(".py")));
  for (const code of unread.size ? sources : []) {
    const words = new Set(code.split(/[^\p{L}\p{N}_]+/u));
    for (const path of unread) {
      if (!words.has(path.split(/[./]/)[0]!)) continue;
      unread.delete(path);
      sources.push(await job.files[path]!.text());
    }
  }
  return sources;
}
