// The private parts of Pyodide and Emscripten that this folder relies on.

import type { PyodideAPI } from "pyodide";

export type Pyodide = PyodideAPI & {
  _api: { on_fatal: (error: unknown) => void };
  _module: Module;
};

/** A file or folder in Emscripten's file system. */
export interface FileNode {
  id: number;
  mode: number;
  mtime: number;
  atime: number;
  usedBytes?: number;
  contents: Record<string, FileNode>;
}

/** An open file. Copies of one descriptor have the same `shared`. */
export interface FileStream {
  fd: number;
  node: FileNode;
  flags: number;
  position: number;
  shared: object;
}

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
  LDSO: { loadedLibsByName: object };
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
