// The compiled libraries of packages. Python's memory holds addresses in them, but their code and
// the linker's tables are outside it. So a snapshot records where each was put, and a roll-back
// makes the linker forget those that were loaded since.

import type { LoadedLibrary, Module } from "./internals.ts";

/** Stands for the interpreter, where a library's place in the list is expected. */
const INTERPRETER = -1;

interface Placed {
  path: string;
  memoryBase: number;
  tableBase: number;
  /** For each function that it takes from a library, that library. */
  owners: Record<string, number>;
}

export interface Linking {
  libraries: (Placed & { isGlobal: boolean; handles: number[] })[];
  /** Of the data and functions whose addresses libraries ask for. */
  addresses: Record<string, number>;
  tableLength: number;
  /** The functions that the linker added to the table, and that something has the address of. */
  slots: [slot: number, name: string, owner: number][];
}

interface Library extends Omit<Placed, "owners"> {
  compiled: WebAssembly.Module;
  exports: WebAssembly.Exports;
  owners(): Placed["owners"];
  /** The symbols whose addresses the linker knows from this library. */
  defined: string[];
}

export class Libraries {
  #module: Module;
  #loaded: Library[] = [];
  /** What `dlsym` has given out: each function's slot, and its name. */
  #lookedUp = new Map<number, string>();
  #ownSlots: number;

  constructor(module: Module) {
    this.#module = module;
    this.#ownSlots = module.wasmTable.length;
    module.onLibrary = (library) => this.#note(library);
    module.onSymbol = (name, address) => {
      const isFunction = address && address < module.wasmTable.length;
      if (isFunction) this.#lookedUp.set(address, name);
      return address;
    };
  }

  /** With any that failed to load, which the linker remembers too. */
  get count(): number {
    return Object.keys(this.#module.LDSO.loadedLibsByName).length;
  }

  /** Forgets all that were loaded since there were `count`. */
  keepOnly(count: number): void {
    const { LDSO: { loadedLibsByName: byName }, GOT, wasmImports } = this.#module;
    const dropped = Object.keys(byName).slice(count);
    if (!dropped.length) return;
    for (const { defined } of this.#loaded.filter(({ path }) => dropped.includes(path))) {
      for (const name of defined) delete GOT[name];
    }
    for (const [name, { value }] of Object.entries(GOT)) if (value === -1) delete GOT[name];
    for (const path of dropped) {
      const { exports } = byName[path]!;
      for (const name in exports) if (wasmImports[name] === exports[name]) delete wasmImports[name];
      delete byName[path];
    }
    this.#loaded = this.#loaded.filter(({ path }) => path in byName);
  }

  /** Throws if `relink` could not put everything back. */
  describe(): Linking {
    const { LDSO, GOT, wasmTable, getFunctionAddress } = this.#module;
    if (this.#loaded.length) this.#module.linkInterpreter(); // `getFunctionAddress` needs it.
    const addresses: Linking["addresses"] = {}, named = new Map(this.#lookedUp);
    for (const { compiled } of this.#loaded) {
      for (const { module, name } of WebAssembly.Module.imports(compiled)) {
        if (module.startsWith("GOT.")) addresses[name] = GOT[name]!.value;
        if (module === "GOT.func") named.set(GOT[name]!.value, name);
      }
    }
    for (let slot = this.#ownSlots; slot < wasmTable.length; slot++) {
      const held = wasmTable.get(slot);
      if (held && !named.has(slot) && !getFunctionAddress(held)) {
        throw new Error("A package made a function while it was imported, as ctypes can");
      }
    }
    const libraries = this.#loaded.map(({ path, memoryBase, tableBase, owners }) => {
      const known = LDSO.loadedLibsByName[path]!, all = Object.entries(LDSO.loadedLibsByHandle);
      const handles = all.filter(([, each]) => each === known).map(([handle]) => Number(handle));
      return { path, memoryBase, tableBase, owners: owners(), isGlobal: known.global, handles };
    });
    const slots = [...named].filter(([slot]) => slot >= this.#ownSlots).map(([slot, name]) =>
      [slot, name, this.#ownerOf(name, wasmTable.get(slot))] as Linking["slots"][number]
    );
    return { libraries, addresses, tableLength: wasmTable.length, slots };
  }

  /** Instantiates each library where it was. None of their code runs; memory has its effects. */
  relink({ libraries, addresses, tableLength, slots }: Linking, compiled: WebAssembly.Module[]) {
    const module = this.#module, { GOT, wasmTable } = module;
    wasmTable.grow(tableLength - wasmTable.length);
    for (const name in addresses) {
      GOT[name] ??= new WebAssembly.Global({ value: "i32", mutable: true }, addresses[name]);
    }
    libraries.forEach(({ isGlobal, handles, ...placed }, at) => {
      const env = new Proxy({}, { get: (_, name: string) => this.#importOf(placed, name) });
      const imports = { env, wasi_snapshot_preview1: env, "GOT.mem": GOT, "GOT.func": GOT };
      const { exports } = new WebAssembly.Instance(compiled[at]!, imports);
      const owners = () => placed.owners;
      this.#loaded.push({ ...placed, compiled: compiled[at]!, exports, owners, defined: [] });
      const known = Object.assign(module.newDSO(placed.path), { global: isGlobal });
      for (const handle of handles) module.LDSO.loadedLibsByHandle[handle] = known;
    });
    for (const [slot, name, owner] of slots) {
      const found = this.#symbol(name, owner) as CallableFunction & { sig?: string };
      wasmTable.set(slot, found.sig ? module.convertJsFunctionToWasm(found, found.sig) : found);
      this.#lookedUp.set(slot, name);
    }
    // The rest is slow, and is needed only if one more library is loaded.
    module.onLinking = () => {
      for (const { path, exports, memoryBase } of this.#loaded) {
        const known = module.LDSO.loadedLibsByName[path]!;
        module.updateGOT(known.exports = module.relocateExports(exports, memoryBase));
        if (known.global) module.mergeLibSymbols(known.exports, path);
      }
    };
  }

  #note({ scope, instance: { exports }, ...library }: LoadedLibrary): void {
    const { GOT, interpreterSymbol } = this.#module;
    const defined = Object.keys(exports).filter((name) => (GOT[name]?.value ?? -1) === -1);
    const owners = () =>
      Object.fromEntries(
        WebAssembly.Module.imports(library.compiled).flatMap(({ module, name }) => {
          const found = interpreterSymbol(name) ?? scope?.[name] ?? exports[name];
          const owner = module.startsWith("GOT.") ? INTERPRETER : this.#ownerOf(name, found);
          return owner === INTERPRETER ? [] : [[name, owner]];
        }),
      );
    this.#loaded.push({ ...library, exports, owners, defined });
  }

  #ownerOf(name: string, symbol: unknown): number {
    return this.#loaded.findIndex(({ exports }) => symbol && exports[name] === symbol);
  }

  #symbol(name: string, owner = INTERPRETER): unknown {
    if (owner === INTERPRETER) return this.#module.interpreterSymbol(name);
    return this.#loaded[owner]!.exports[name];
  }

  #importOf({ memoryBase, tableBase, owners }: Placed, name: string): unknown {
    if (name === "__memory_base") return memoryBase;
    if (name === "__table_base") return tableBase;
    const owner = owners[name], direct = owner === undefined && this.#symbol(name);
    // Its owner may come later, and a call through JavaScript forgives a mismatch of types.
    return direct ||
      ((...values: unknown[]) => (this.#symbol(name, owner) as CallableFunction)(...values));
  }
}
