// Rewrites Pyodide's two scripts for the worker. As published, they spend over half of a start from
// a snapshot on what a lesson seldom or never uses. Pyodide is pinned, and an edit that no longer
// finds its place fails the bundle. No edit names what the minifier has renamed.

import * as fs from "node:fs";
import * as esbuild from "esbuild";
import { WITHOUT_WASM_GC } from "../wasm-gc.ts";

/** Emscripten's library for graphics, sound and a page's events. A worker has none of those. */
const MEDIA = new RegExp([
  "^(emscripten_|_)?(e?gl[A-Z]|SDL_)|^(Mix|TTF|IMG)_|(Color|RGBA|zoomSurface)$",
  "webgl|websocket|html5|_callback_on_thread|_get_last_|main_loop|preload|wget|_worker",
  "fullscreen|pointerlock|gamepad|orientation|canvas|css_size|vibrate|battery|visibility|mouse",
].join("|"));

const MAY_USE_GC = `(globalThis.name!=="${WITHOUT_WASM_GC}")`;

export function patchedPyodide(folder: string): esbuild.Plugin {
  const read = (name: string) => fs.readFileSync(`${folder}/${name}`, "utf8");
  const wasm = new WebAssembly.Module(fs.readFileSync(`${folder}/pyodide.asm.wasm`));
  const called = WebAssembly.Module.imports(wasm).filter((each) => each.module !== "GOT.func");
  const published = read("pyodide.mjs");
  const loader = edit(published, {
    // The file system takes over the standard library's bytes, and makes no copy.
    [only(published, /\.zip`,\w+(?=\))/g)]: "$&,{canOwn:true}",
    [only(published, /try\{let \w+=await WebAssembly\.compile\(/g)]: `if${MAY_USE_GC}$&`,
  });
  const adapter = fs.readdirSync("pyodide").filter((name) => name.endsWith(".ts"))
    .map((name) => fs.readFileSync(`pyodide/${name}`, "utf8")).join();
  let emscripten = reportingLibraries(linkingOnDemand(read("pyodide.asm.mjs")));
  const members = only(adapter, /(?<=interface Module \{).*?\n\}/gs).match(/(?<=^ {2})\w+/gm)!;
  emscripten = withoutUnusedExports(emscripten, [loader, adapter, ...members].join("."));
  emscripten = withoutMedia(emscripten, new Set(called.map((each) => each.name)));
  const opening = only(emscripten, /(?<="ensureSharedChannel"\);)\w+\(\);function \w+\(\w+\)\{/g);
  emscripten = edit(emscripten, {
    // 512 MiB, as in the sandbox. Past it, Python raises `MemoryError`; a phone would close the tab.
    "getHeapMax=()=>4294901760": "getHeapMax=()=>512*2**20",
    "function getPyEMTrampolinePtr(){": `$&if(!${MAY_USE_GC})return 0;`,
    // A snapshot has this hook already.
    "API._pyodide._importhook.register_module_not_found_hook(": "API.config._loadSnapshot||$&",
    // Deno loads its timers and channels when they are first named, and most jobs need neither.
    "var _emscripten_clear_timeout=clearTimeout;":
      "var _emscripten_clear_timeout=(id)=>clearTimeout(id);",
    [opening]: opening.replace(/(.*;)(.*)/, "$2$1"), // The call moves into the function after it.
  });
  for (const name of members) {
    expectOne(name, Number(new RegExp(`Module(\\.|\\[")${name}("\\])?=`).test(emscripten)));
  }
  return {
    name: "patched-pyodide",
    setup(build) {
      build.onLoad({ filter: /pyodide\.mjs$/ }, () => ({ contents: loader }));
      build.onLoad({ filter: /pyodide\.asm\.mjs$/ }, async () => ({
        contents: await withoutDeadCode(emscripten),
      }));
    },
  };
}

/** The interpreter's 8,500 symbols are made known to the linker when a library first needs them. */
function linkingOnDemand(script: string): string {
  const loading = only(script, /function loadDynamicLibrary\([^)]*\)\{/g);
  return edit(script, {
    "functionsInTableMap=new WeakMap;updateTableMap(0,wasmTable.length)":
      "functionsInTableMap=new WeakMap",
    "wasmExports=instance.exports;var origExports=wasmExports;":
      "wasmExports=usedExports(instance.exports);",
    "updateGOT(origExports);": `Module.linkInterpreter=()=>{
      Module.linkInterpreter=()=>{};
      getFunctionAddress();
      updateTableMap(0,wasmTable.length);
      mergeLibSymbols(instance.exports,"main");
      updateGOT(instance.exports);
      Module.onLinking()
    };`,
    [loading]: "$&Module.linkInterpreter();",
    "function __dlsym_js(handle,symbol,symbolIndex){": "$&Module.linkInterpreter();",
  });
}

/** For `libraries.ts`. */
function reportingLibraries(script: string): string {
  return edit(script, {
    "LDSO.init();": `$&
      Module.wasmImports=wasmImports;
      Module.interpreterSymbol=(name)=>resolveGlobalSymbol(name).sym??instance.exports[name];
      Module.onLinking=()=>{};
      Module.onLibrary=()=>{};
      Module.onSymbol=(name,address)=>address;`,
    "function postInstantiation(module,instance){": `$&Module.onLibrary(
      {path:libName,compiled:module,instance,memoryBase,tableBase,scope:localScope});`,
    "_dlsym_js:__dlsym_js,": "_dlsym_js:reportingDlsym,",
    '__dlsym_js.sig="pppp";': `$&function reportingDlsym(handle,symbol,index){
      return Module.onSymbol(UTF8ToString(symbol),__dlsym_js(handle,symbol,index))}`,
    // The C library would keep its copy of each file for good, and every checkpoint with it.
    "var libData=HEAP8.slice(data,data+dataSize);":
      "$&HEAP8.fill(0,data,data+dataSize);_free(data);HEAPU32[handle+28>>>2]=0;",
  });
}

/** `users` is the other code that may name what the Emscripten module exports. */
function withoutUnusedExports(script: string, users: string): string {
  const declarations = only(script, /var _set_method_docstring,[\w,]+;/g);
  const assignments = only(script, /(?<=function assignWasmExports\(wasmExports\)\{)[^}]+/g);
  const library = only(script, /Module\["ERRNO_CODES"\]=.*?;(?=var ASM_CONSTS)/g);
  const rest = edit(script, { [declarations]: "", [assignments]: "", [library]: "" }) + users;
  const words = new Set(rest.match(/[\w$]+/g));
  const properties = new Set(rest.match(/(?<=\.|\[")[\w$]+/g));

  const exported = (statement: string) => statement.match(/wasmExports\["(\w+)"\]/)![1]!;
  const kept = assignments.split(";").filter((statement) =>
    words.has(statement.split("=")[0]!) || properties.has(exported(statement))
  );
  const names = JSON.stringify([...kept.map(exported), "__wasm_call_ctors", "__main_argc_argv"]);
  return edit(script, {
    [declarations]: `${declarations}
      var usedExports=(all)=>Object.fromEntries(${names}.map((name)=>[name,all[name]]));`,
    [assignments]: kept.join(";"),
    [library]: library.replace(
      /Module\["([\w$]+)"\]=[\w$]+;/g,
      (statement, name) => properties.has(name) ? statement : "",
    ),
  });
}

/** `called` are those that the interpreter cannot be instantiated without. */
function withoutMedia(script: string, called: Set<string>): string {
  const dropped = (name: string) => MEDIA.test(name) && !called.has(name);
  const imports = only(script, /(?<=var wasmImports=\{)[^}]+/g);
  return edit(script, {
    [imports]: imports.split(",").filter((entry) => !dropped(entry.split(":")[0]!)).join(),
    // The interpreter holds the addresses of some; these become null.
    "new Proxy(new Set([]),GOTHandler)": `new Proxy({has:(name)=>${MEDIA}.test(name)},GOTHandler)`,
  }).replace(/\b_(\w+)\.sig="\w+";/g, (statement, name) => dropped(name) ? "" : statement);
}

/** esbuild drops dead code only from the top level of a module that has no direct `eval`. */
async function withoutDeadCode(script: string): Promise<string> {
  const ending = only(script, /return \w+\s*\}\s*export default _createPyodideModule;/g);
  const body = edit(script, {
    "async function _createPyodideModule(moduleArg={}){": "",
    [ending]: ending.replace(/return (\w+).*/s, "RETURN($1)"),
  }).replace(/(?<![.\w])eval\(/g, "(0,eval)(");
  const { code } = await esbuild.transform(body, { format: "esm", treeShaking: true });
  // The parentheses have an engine compile it as it reads it, and not read it twice.
  return `export default (async function(moduleArg){${edit(code, { "RETURN(": "return (" })}})`;
}

function only(text: string, pattern: RegExp): string {
  const found = text.match(pattern) ?? [];
  expectOne(String(pattern), found.length);
  return found[0]!;
}

/** In a replacement, `$&` is the text that it replaces. */
function edit(text: string, replacements: Record<string, string>): string {
  for (const [from, to] of Object.entries(replacements)) {
    const parts = text.split(from);
    expectOne(from, parts.length - 1);
    text = parts.join(to.split("$&").join(from));
  }
  return text;
}

function expectOne(sought: string, count: number): void {
  if (count === 1) return;
  throw new Error(
    `This Pyodide's scripts have ${count} places, not one, for: ${sought.slice(0, 100)}\n` +
      "See docs/upgrading-pyodide.md.",
  );
}
