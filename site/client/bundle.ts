// Builds `chalkcell/static`: the client, Pyodide, and the Python that is compiled ahead for it.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import * as esbuild from "esbuild";
import { version } from "pyodide";
import { writeBytecode, writeSnapshot } from "./pyodide/bundling/ahead-of-time.ts";
import { patchedPyodide } from "./pyodide/bundling/patches.ts";

const STATIC = "../chalkcell/static";
const RUNTIME = `${STATIC}/runtime`;
const PYODIDE = "node_modules/pyodide";
const PYODIDE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const common = {
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  legalComments: "none",
} satisfies esbuild.BuildOptions;

async function bundleClient(): Promise<esbuild.Metafile> {
  fs.rmSync(`${STATIC}/client`, { recursive: true, force: true });
  const { metafile } = await esbuild.build({
    ...common,
    entryPoints: { page: "page/main.ts", style: "styles/main.css" },
    entryNames: "[name]-[hash]",
    splitting: true,
    metafile: true,
    outdir: `${STATIC}/client`,
  });
  await esbuild.build({
    ...common,
    entryPoints: {
      sandbox: "sandbox/main.ts",
      preview: "preview/main.ts",
      marking: "marking/main.ts",
      "marking-style": "marking/marking.css",
      "service-worker": "offline/service-worker.ts",
    },
    outdir: STATIC,
  });
  return metafile;
}

async function bundleWorker(): Promise<void> {
  await esbuild.build({
    ...common,
    entryPoints: ["worker/main.ts"],
    outfile: `${RUNTIME}/worker.js`,
    plugins: [patchedPyodide(PYODIDE)],
    external: ["node:*"],
    // These keep the script's own long address out of its paths and its stack traces.
    define: { "import.meta.url": '""' },
    footer: { js: "//# sourceURL=worker.js" },
  });
}

function writeNotices(metafile: esbuild.Metafile): void {
  const folders = Object.keys(metafile.inputs)
    .flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  folders.push("node_modules/fflate"); // The worker's one library besides Pyodide.
  const licences = [...new Set(folders)].sort().map((folder) => {
    const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file`);
    const name = folder.split("node_modules/").at(-1);
    return `## ${name}\n\n${fs.readFileSync(path.join(folder, file), "utf8")}`;
  });
  const notice = fs.readFileSync("../../NOTICE.md", "utf8");
  fs.writeFileSync(`${STATIC}/NOTICES.txt`, [notice, ...licences].join("\n\n"));
}

function writeManifest(metafile: esbuild.Metafile): void {
  const output = (entry: string) => {
    const [name, file] = Object.entries(metafile.outputs).find(([, o]) => o.entryPoint === entry)!;
    const eager = file.imports.filter((each) => each.kind === "import-statement");
    return [name, ...eager.map((each) => each.path)].map((each) => path.basename(each));
  };
  const runtime = fs.readdirSync(RUNTIME).sort().map((name) => {
    const bytes = fs.readFileSync(`${RUNTIME}/${name}`);
    return [name, { size: bytes.length, sha256: createHash("sha256").update(bytes).digest("hex") }];
  });
  const manifest = {
    pyodide: version,
    scripts: output("page/main.ts"),
    style: output("styles/main.css")[0],
    runtime: Object.fromEntries(runtime),
  };
  fs.writeFileSync(`${STATIC}/manifest.json`, JSON.stringify(manifest, null, 1));
}

for (const name of PYODIDE_FILES) {
  fs.writeFileSync(`${RUNTIME}/${name}`, fs.readFileSync(`${PYODIDE}/${name}`));
}
const metafile = await bundleClient();
await bundleWorker();
await esbuild.stop();
await writeBytecode(RUNTIME);
await writeSnapshot(RUNTIME);
writeNotices(metafile);
writeManifest(metafile);
