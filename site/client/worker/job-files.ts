// The files that come with a job.

import type { Adapter } from "../pyodide/adapter.ts";

export async function writeFiles({ api }: Adapter, folder: string, files: Record<string, Blob>) {
  for (const [name, blob] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    api.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    api.FS.writeFile(path, new Uint8Array(await blob.arrayBuffer()));
  }
}
