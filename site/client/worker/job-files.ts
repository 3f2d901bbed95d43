// The files that come with a job.

import type { Adapter } from "../pyodide/adapter.ts";
import type { Job } from "../worker-host/protocol.ts";

export async function writeFiles({ api }: Adapter, folder: string, files: Record<string, Blob>) {
  for (const [name, blob] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    api.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    api.FS.writeFile(path, new Uint8Array(await blob.arrayBuffer()));
  }
}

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
