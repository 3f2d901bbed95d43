// The sandbox: runs jobs for the command line in workers, under a Deno with no permissions.
// It reads and writes one JSON object a line; `chalkcell.sandbox.process` is the other end.

import { Interpreter } from "../python/interpreter.ts";
import type { Job, Kit } from "../python/protocol.ts";

interface Request {
  /** Echoed in every reply. No worker knows it, so none can write a reply of its own. */
  id: string;
  /** Files that are new to this process, by their hash, in base64. */
  blobs: Record<string, string>;
  packages: Kit["packages"];
  /** Whether the job needs a worker that no earlier job has used. */
  isolate: boolean;
  job: Omit<Job, "files">;
  files: Record<string, string>;
}

const encoder = new TextEncoder();
const blobs = new Map<string, Blob>();
const lines = readLines();
let upcoming = nextLine();

async function* readLines(): AsyncGenerator<string> {
  let partial = "";
  for await (const chunk of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
    const [first, ...rest] = chunk.split("\n");
    partial += first;
    for (const line of rest) {
      yield partial;
      partial = line;
    }
  }
}

/** Always pending, so that the sandbox ends with its host even while a worker is stuck. */
async function nextLine(): Promise<string> {
  const line = await lines.next();
  return line.done ? Deno.exit() : line.value;
}

async function receive(): Promise<Request> {
  const request: Request = JSON.parse(await upcoming);
  upcoming = nextLine();
  for (const [hash, text] of Object.entries(request.blobs)) {
    blobs.set(hash, new Blob([Uint8Array.fromBase64(text)]));
  }
  return request;
}

function send(id: string, message: object): void {
  let bytes = encoder.encode(JSON.stringify({ ...message, id }) + "\n");
  while (bytes.length) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
}

function filesOf(request: Request): Record<string, Blob> {
  return Object.fromEntries(
    Object.entries(request.files).map(([name, h]) => [name, blobs.get(h)!]),
  );
}

function readRuntime(folder: string): Record<string, Blob> {
  const names = [...Deno.readDirSync(folder)].map((entry) => entry.name);
  const files = names.map((name) => [name, new Blob([Deno.readFileSync(`${folder}/${name}`)])]);
  Deno.permissions.revokeSync({ name: "read" });
  return Object.fromEntries(files);
}

const files = readRuntime(Deno.args[0]!);
const source = await files["worker.js"]!.text();
const module = files["pyodide.asm.wasm"]!.arrayBuffer().then((wasm) => WebAssembly.compile(wasm));
let snapshot: Blob | undefined;
let interpreter: Interpreter | undefined;

while (true) {
  const request = await receive();
  if (!interpreter || request.isolate || !await interpreter.clean) {
    interpreter?.stop();
    const kit = { files, snapshot, packages: request.packages, catalogue: "{}" };
    interpreter = new Interpreter(source, Promise.resolve(kit), module);
    snapshot = await interpreter.ready ?? snapshot;
  }
  const ending = await interpreter.run({ ...request.job, files: filesOf(request) } as Job, {
    progress: (report) => send(request.id, report),
    wheels: async (names) => {
      send(request.id, { type: "wheels", names });
      return filesOf(await receive());
    },
  });
  // The host must not count a job as over while its worker could still be running.
  await interpreter.clean;
  send(request.id, ending);
}
