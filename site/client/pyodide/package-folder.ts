// The folder of a course's packages, which reads each file from its wheel when it is opened. So
// installing unpacks nothing, and since nothing can be written there, no job has anything to undo.

import { PACKAGE_FOLDER } from "../worker-host/protocol.ts";
import { zipEntries, type ZipEntry } from "../worker-host/zip-entries.ts";
import type { FileNode, FileStream, Module } from "./internals.ts";

const FOLDER_MODE = 0o40555;
const FILE_MODE = 0o100444;
const NO_SUCH_FILE = 44;

let inflate: typeof import("./inflate.ts");

type Folder = Map<string, Folder | ZipEntry>;
type Node = FileNode & { entry: Folder | ZipEntry };
type Stream = FileStream & { node: Node; bytes: Uint8Array };

export class PackageFolder {
  #module: Module;
  #root: Folder = new Map();
  /** They are listed when the folder is first read, which a job on a snapshot may never do. */
  #unlisted: ArrayBuffer[] = [];

  constructor(module: Module) {
    this.#module = module;
    module.FS.mkdirTree(PACKAGE_FOLDER);
    module.FS.mount({ mount: () => this.#node(null, "/", this.#root) }, {}, PACKAGE_FOLDER);
  }

  /** A wheel, or an archive of its bytecode. */
  async add(archive: ArrayBuffer): Promise<void> {
    inflate = await import("./inflate.ts");
    this.#unlisted.push(archive);
  }

  #listed(node: Node): Folder {
    for (const archive of this.#unlisted.splice(0)) {
      for (const [path, entry] of zipEntries(archive)) {
        const names = path.split("/"), file = names.pop()!;
        names.reduce(subfolder, this.#root).set(file, entry);
      }
    }
    return node.entry as Folder;
  }

  #node(parent: Node | null, name: string, entry: Folder | ZipEntry): Node {
    const isFolder = entry instanceof Map;
    const node = this.#module.FS.createNode(parent, name, isFolder ? FOLDER_MODE : FILE_MODE, 0);
    const size = isFolder ? {} : { usedBytes: entry.size };
    const operations = { node_ops: this.#nodeOperations, stream_ops: this.#streamOperations };
    return Object.assign(node, { entry, atime: 0, mtime: 0, ctime: 0 }, size, operations);
  }

  #nodeOperations = {
    getattr: (node: Node) => this.#module.MEMFS.node_ops.getattr(node),
    readdir: (node: Node) => [".", "..", ...this.#listed(node).keys()],
    lookup: (parent: Node, name: string) => {
      const entry = this.#listed(parent).get(name);
      if (!entry) throw new this.#module.FS.ErrnoError(NO_SUCH_FILE);
      return this.#node(parent, name, entry);
    },
  };

  /** Emscripten's own, on a node that has the contents for as long as the file is open. */
  #streamOperations = {
    llseek: (stream: Stream, ...rest: unknown[]) =>
      this.#module.MEMFS.stream_ops.llseek(stream, ...rest),
    read: (stream: Stream, ...rest: unknown[]) =>
      this.#module.MEMFS.stream_ops.read(inMemory(stream), ...rest),
    mmap: (stream: Stream, ...rest: unknown[]) =>
      this.#module.MEMFS.stream_ops.mmap(inMemory(stream), ...rest),
  };
}

function subfolder(parent: Folder, name: string): Folder {
  if (!(parent.get(name) instanceof Map)) parent.set(name, new Map());
  return parent.get(name) as Folder;
}

function inMemory(stream: Stream) {
  const { isDeflated, size, stored } = stream.node.entry as ZipEntry;
  stream.bytes ??= isDeflated
    ? inflate.inflateSync(stored(), { out: new Uint8Array(size) })
    : stored();
  return { node: { mode: FILE_MODE, usedBytes: size, contents: stream.bytes } };
}
