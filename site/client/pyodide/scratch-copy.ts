// A copy of the folders that code may write in, with the files that it has left open.

import { emptyScratchFolders, nodeAt, SCRATCH, STANDARD_STREAMS } from "./files.ts";
import type { FileNode, FileStream, Pyodide } from "./internals.ts";
import { areEqual } from "./memory-copy.ts";
import { HOME, PACKAGE_FOLDER } from "../worker-host/protocol.ts";

/** `O_CREAT`, `O_EXCL` and `O_TRUNC`. */
const ONLY_WHEN_FIRST_OPENED = 0o1300;

interface Entry extends Pick<FileNode, "id" | "mode" | "atime" | "mtime"> {
  bytes?: Uint8Array;
  link?: string;
}

export interface ScratchCopy {
  /** By path, each folder before what is in it. */
  entries: Map<string, Entry>;
  open: (Pick<FileStream, "fd" | "flags" | "position"> & { path: string })[];
  folder: string;
}

/** Nothing if they take more than `room` bytes, or if what is open could not be opened again. */
export function copyScratch(pyodide: Pyodide, room: number, like?: ScratchCopy) {
  const { FS } = pyodide, entries = new Map<string, Entry>(), files = new Map<FileNode, string>();
  const visit = (path: string, node: FileNode) => {
    const { id, mode, atime, mtime } = node, entry: Entry = { id, mode, atime, mtime };
    entries.set(path, entry);
    if (FS.isDir(mode)) {
      for (const [name, child] of Object.entries(node.contents)) visit(`${path}/${name}`, child);
    } else if (FS.isLink(mode)) entry.link = FS.readlink(path);
    else if ((room -= FS.isFile(mode) ? node.usedBytes! : Infinity) >= 0) {
      const bytes = FS.readFile(path), known = like?.entries.get(path)?.bytes;
      entry.bytes = known && areEqual(known, bytes) ? known : bytes;
      files.set(node, path);
    }
  };
  for (const path of SCRATCH) visit(path, nodeAt(pyodide, path));
  const streams: FileStream[] = FS.streams.slice(STANDARD_STREAMS).filter(Boolean);
  // matplotlib keeps its fonts open.
  for (const { node, path } of streams) {
    if (node.mount.mountpoint === PACKAGE_FOLDER) files.set(node, path);
  }
  const areApart = new Set(streams.map((stream) => stream.shared)).size === streams.length;
  if (room < 0 || !areApart || !streams.every((stream) => files.has(stream.node))) return;
  if (!FS.analyzePath(FS.cwd()).exists) return;
  const open = streams.map(({ fd, flags, position, node }) => (
    { fd, flags, position, path: files.get(node)! }
  ));
  return { entries, open, folder: FS.cwd() } satisfies ScratchCopy;
}

export function writeScratch(pyodide: Pyodide, { entries, open, folder }: ScratchCopy): void {
  const { FS } = pyodide;
  emptyScratchFolders(pyodide);
  FS.chdir("/");
  FS.rmdir(HOME);
  for (const [path, { bytes, link }] of entries) {
    if (link !== undefined) FS.symlink(link, path);
    else if (bytes) FS.writeFile(path, bytes);
    else FS.mkdirTree(path);
  }
  FS.chdir(folder);
  for (const { path, fd, flags, position } of open) {
    const stream = FS.open(path, flags & ~ONLY_WHEN_FIRST_OPENED) as unknown as FileStream;
    FS.streams[stream.fd] = null;
    FS.streams[fd] = Object.assign(stream, { fd, position });
  }
  for (const [path, { id, mode, atime, mtime, bytes }] of entries) {
    // SQLite knows its file by its number. A folder's number is the key to what is in it.
    Object.assign(nodeAt(pyodide, path), { mode, atime, mtime }, bytes && { id });
  }
}
