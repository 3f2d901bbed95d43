// Python's file system, which lives in JavaScript.

import { HOME } from "../worker-host/protocol.ts";
import type { FileNode, Pyodide } from "./internals.ts";

export const SCRATCH = ["/home", "/tmp"];
export const STANDARD_STREAMS = 3;

export const nodeAt = ({ FS }: Pyodide, path: string) => FS.lookupPath(path, {}).node as FileNode;

export function emptyScratchFolders(pyodide: Pyodide): void {
  for (const stream of pyodide.FS.streams.slice(STANDARD_STREAMS)) {
    if (stream) pyodide.FS.close(stream);
  }
  const empty = (folder: string) => {
    pyodide.FS.chmod(folder, 0o777);
    for (const [name, node] of Object.entries(nodeAt(pyodide, folder).contents)) {
      const path = `${folder}/${name}`;
      if (pyodide.FS.isDir(node.mode)) {
        empty(path);
        pyodide.FS.rmdir(path);
      } else pyodide.FS.unlink(path);
    }
  };
  pyodide.FS.chdir("/");
  for (const folder of SCRATCH) {
    pyodide.FS.mkdirTree(folder);
    empty(folder);
  }
  pyodide.FS.mkdirTree(HOME);
  pyodide.FS.chdir(HOME);
}

/** Differs once a standard stream or any file outside the scratch folders has changed. */
export function describeFiles(pyodide: Pyodide): string {
  if (!SCRATCH.every((path) => pyodide.FS.analyzePath(path).exists)) return "";
  const scratch = SCRATCH.map((path) => nodeAt(pyodide, path));
  let sum = 0;
  const visit = (node: FileNode) => {
    const folder = pyodide.FS.isDir(node.mode);
    sum = (sum * 31 + node.id + node.mode + (node.usedBytes ?? 0)) % 2 ** 40;
    if (pyodide.FS.isFile(node.mode)) sum += node.mtime;
    if (folder && node.contents && !scratch.includes(node)) {
      Object.values(node.contents).forEach(visit);
    }
  };
  visit(nodeAt(pyodide, "/"));
  const streams: ({ node: FileNode } | null)[] = pyodide.FS.streams.slice(0, STANDARD_STREAMS);
  return [sum, ...streams.map((stream) => stream?.node.id)].join();
}
