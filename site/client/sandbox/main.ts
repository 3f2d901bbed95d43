// The sandbox: runs jobs for the command line in workers, under a Deno with no permissions.
// It reads and writes one JSON object a line; `chalkcell.sandbox.process` is the other end.

import { Interpreter } from "../worker-host/interpreter.ts";
import { withLocalModules } from "../worker-host/local-modules.ts";
import {
  bestSnapshot,
  type PackageSnapshot,
  wheelsNamed,
} from "../worker-host/package-snapshots.ts";
import { OpenSnapshots } from "./open-snapshots.ts";
import {
  type BootData,
  bytecodeOf,
  type Ending,
  type Job,
  LIBRARY,
  withLearnt,
} from "../worker-host/protocol.ts";
import {
  compressed,
  decompressed,
  librariesIn,
  SHIPPED_SNAPSHOT,
} from "../pyodide/shipped-snapshot.ts";

/** Imports more on top of `from`, which may have no files yet, but names all the wheels. */
interface SnapshotJob extends NonNullable<BootData["toSnapshot"]> {
  op: "snapshot";
  from: PackageSnapshot;
}

interface Request {
  /** Echoed in every reply, so that nothing left from an earlier job can pass for one. */
  id: string;
  /** The hashes of files that are new to this process. Each follows as a line of base64. */
  blobs: string[];
  packages: BootData["packages"];
  snapshots: PackageSnapshot[];
  /** A request with none ends the present worker. */
  job?: Omit<Job, "files"> | SnapshotJob;
  files: Record<string, string>;
}

const HEARTBEAT_MILLISECONDS = 1000;
const WORKER_FILES = [LIBRARY, "pyodide-lock.json", "kernel.zip", "authoring.bin"];

const encoder = new TextEncoder();
const blobs = new Map<string, Blob>();
const lines = readLines();

/** It blocks, since reading in the background starts threads, and the host allows no new ones. */
function* readLines(): Generator<string, never> {
  const decoder = new TextDecoder(), buffer = new Uint8Array(2 ** 16);
  let partial = "";
  while (true) {
    const count = Deno.stdin.readSync(buffer) ?? Deno.exit();
    const [first, ...rest] = decoder.decode(buffer.subarray(0, count), { stream: true })
      .split("\n");
    partial += first;
    for (const line of rest) {
      yield partial;
      partial = line;
    }
  }
}

function receive(): Request {
  const request: Request = JSON.parse(lines.next().value);
  for (const hash of request.blobs) {
    blobs.set(hash, new Blob([Uint8Array.fromBase64(lines.next().value)]));
  }
  return request;
}

function write(line: string): void {
  let bytes = encoder.encode(line + "\n");
  while (bytes.length) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
}

function send(id: string, message: object): void {
  write(JSON.stringify({ ...message, id }));
}

function filesOf(request: Request): Record<string, Blob> {
  return Object.fromEntries(
    Object.entries(request.files).map(([name, h]) => [name, blobs.get(h)!]),
  );
}

const read = (name: string) => Deno.readFileSync(`${Deno.args[0]}/${name}`);
const module = WebAssembly.compile(read("pyodide.asm.wasm"));
// Deno analyses a script once for each address, so all workers are given the same one.
const script = URL.createObjectURL(new Blob([read("worker.js")], { type: "text/javascript" }));
const files = WORKER_FILES.map((name) => [name, read(name)] as const);
const snapshot = await decompressed(new Blob([read(SHIPPED_SNAPSHOT)])).bytes();
Deno.permissions.revokeSync({ name: "read" });

function askFor(id: string, names: string[]): Record<string, Blob> {
  send(id, { type: "wheels", names });
  return filesOf(receive());
}

const openSnapshots = new OpenSnapshots();

/** Each worker has copies, so none can change what the next one starts from. */
async function start(
  { id, packages }: Request,
  from?: PackageSnapshot,
  toSnapshot?: BootData["toSnapshot"],
): Promise<Interpreter> {
  const bootData: BootData = {
    files: Object.fromEntries(files.map(([name, bytes]) => [name, bytes.slice().buffer])),
    snapshot: snapshot.slice().buffer,
    packageSnapshot: from && await openSnapshots.copyOf(from, (names) => askFor(id, names)),
    toSnapshot,
    packages,
    catalogue: "{}",
  };
  return new Interpreter(new Worker(script, { type: "module" }), Promise.resolve(bootData), module);
}

async function makeSnapshot(request: Request, { from, modules, time }: SnapshotJob) {
  send(request.id, { type: "started" });
  const maker = await start(request, from, { modules, time });
  send(request.id, { type: "working" });
  const result = await maker.ready.then(async (made) => ({
    libraries: librariesIn(await made!.arrayBuffer()),
    bytes: (await compressed(made!).bytes()).toBase64(),
  }), (error: Error) => ({ error: error.message }));
  maker.stop();
  send(request.id, { type: "done", result: JSON.stringify(result) });
}

let interpreter: Interpreter | undefined;
/** The wheels whose packages it started with. */
let imported: string[] = [];

async function run(request: Request, job: Job): Promise<Ending> {
  const named = wheelsNamed(await withLocalModules(job), request.packages);
  const best = bestSnapshot(request.snapshots, new Set([...named, ...interpreter ? imported : []]));
  if (!interpreter || best?.wheels.some((wheel) => !imported.includes(wheel))) {
    interpreter?.stop();
    imported = best?.wheels ?? [];
    interpreter = await start(request, best);
    await interpreter.ready;
  }
  send(request.id, { type: "started" });
  const ending = await interpreter.run(job, {
    progress: (report) => send(request.id, report),
    wheels: (names) => Promise.resolve(askFor(request.id, [...names, ...names.map(bytecodeOf)])),
  });
  // The host must not count a job as over while its worker could still be running.
  await interpreter.clean;
  if (ending.type !== "spoilt") return ending;
  interpreter = undefined;
  return run(request, withLearnt(job, ending));
}

// This write fails once the host is gone, which ends the sandbox even while a worker is stuck.
setInterval(() => write(""), HEARTBEAT_MILLISECONDS);
// Deno starts its thread for signals late, unless asked; the host would take it for a worker's.
Deno.addSignalListener("SIGINT", () => Deno.exit());
await module;
send("", { type: "up" });

while (true) {
  const request = receive();
  if (!request.job || !await interpreter?.clean) {
    interpreter?.stop();
    interpreter = undefined;
  }
  if (!request.job) continue;
  if (request.job.op === "snapshot") {
    await makeSnapshot(request, request.job as SnapshotJob);
    continue;
  }
  send(request.id, await run(request, { ...request.job, files: filesOf(request) } as Job));
}
