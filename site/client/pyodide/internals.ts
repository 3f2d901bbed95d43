// The private parts of Pyodide and Emscripten that this folder relies on.

import type { PyodideAPI } from "pyodide";

export type Pyodide = PyodideAPI & {
  _api: { on_fatal: (error: unknown) => void };
  _module: Module;
};

/** A file or folder in Emscripten's file system. */
export interface FileNode {
  id: number;
  mount: { mountpoint: string };
  mode: number;
  mtime: number;
  atime: number;
  usedBytes?: number;
  contents: Record<string, FileNode>;
}

/** An open file. Copies of one descriptor have the same `shared`. */
export interface FileStream {
  fd: number;
  path: string;
  node: FileNode;
  flags: number;
  position: number;
  shared: object;
}

/** A library as it is instantiated. `scope` has the exports of those that it needs. */
export interface LoadedLibrary {
  path: string;
  compiled: WebAssembly.Module;
  instance: WebAssembly.Instance;
  memoryBase: number;
  tableBase: number;
  scope: WebAssembly.Exports | null;
}

/** What Emscripten's linker keeps of a library. */
interface KnownLibrary {
  global: boolean;
  exports: Record<string, unknown>;
}

interface FileSystem {
  ErrnoError: new (code: number) => object;
  mkdirTree(path: string): void;
  mount(type: { mount(): FileNode }, options: object, path: string): void;
  createNode(parent: FileNode | null, name: string, mode: number, device: number): FileNode;
}

type Operations<Name extends string> = Record<Name, (...values: unknown[]) => unknown>;

/** The bundler checks that Pyodide's script still sets each of these. */
export interface Module {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  wasmTable: WebAssembly.Table;
  jspiSupported: boolean;
  _timezone: number;
  _daylight: number;
  _tzname: number;
  __tzset_js(timezone: number, daylight: number, standard: number, summer: number): void;
  FS: FileSystem;
  MEMFS: { node_ops: Operations<"getattr">; stream_ops: Operations<"llseek" | "read" | "mmap"> };
  growMemory(bytes: number): void;
  LDSO: Record<"loadedLibsByName" | "loadedLibsByHandle", Record<string, KnownLibrary>>;
  GOT: Record<string, WebAssembly.Global>;
  newDSO(path: string): KnownLibrary;
  relocateExports(exports: object, memoryBase: number): KnownLibrary["exports"];
  updateGOT(exports: object): void;
  mergeLibSymbols(exports: object, path: string): void;
  getFunctionAddress(held: unknown): number;
  convertJsFunctionToWasm(plain: CallableFunction, signature: string): CallableFunction;
  // `patches.ts` adds these six.
  wasmImports: Record<string, unknown>;
  interpreterSymbol(name: string): unknown;
  linkInterpreter(): void;
  onLinking(): void;
  onLibrary(library: LoadedLibrary): void;
  onSymbol(name: string, address: number): number;
  finalizationRegistry: Pick<FinalizationRegistry<unknown>, "register" | "unregister">;
  ___stack_pointer: WebAssembly.Global;
  _PyType_GetSlot(type: number, slot: number): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(state: number, start: number, bytes: number): number;
  _sbrk(bytes: number): number;
  _hiwire_num_refs(): number;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_base(): number;
}
