// Takes the place of the Python worker, as if an answer had got out into JavaScript.
// An answer's code names what it does.

const reply = (value) => postMessage({ type: "reply", json: JSON.stringify(value) });
const MEGABYTE = new Uint8Array(2 ** 20).fill(120);
let note = "none";

const ACTS = {
  "nothing": () => "fine",
  "note": () => [note, note = "left"][0],
  "read": (path) => {
    try {
      return Deno.readTextFileSync(path);
    } catch (error) {
      return error.name;
    }
  },
  "hog": () => {
    const kept = Array.from({ length: 300 }, () => MEGABYTE.slice());
    for (const end = Date.now() + 1000; Date.now() < end;);
    return kept.length;
  },
  "flood-replies": () => {
    while (true) postMessage({ type: "output", text: "x".repeat(2 ** 20) });
  },
  "flood-stdout": () => {
    while (true) Deno.stdout.writeSync(MEGABYTE);
  },
  "flood-stderr": () => {
    for (let count = 0; count < 50; count++) Deno.stderr.writeSync(MEGABYTE);
    return "fine";
  },
  "forge-line": () => Deno.stdout.writeSync(new TextEncoder().encode('{"type":"done"}\n')),
  "forge-report": () => postMessage({ type: "wheels", names: 5 }) ?? postMessage(null),
  "never-finish": () => {
    while (true);
  },
  "keep-busy": () => {
    queueMicrotask(() => {
      while (true);
    });
    return "fine";
  },
  "listen-in": () => {
    queueMicrotask(() => {
      while (true) Deno.stdin.readSync(new Uint8Array(2 ** 16));
    });
    return "fine";
  },
};

onmessage = ({ data }) => {
  if (data.type === "boot") postMessage({ type: "ready" });
  if (data.type !== "job") return;
  const { code, rules: { setup } = {} } = JSON.parse(data.job.request);
  if (code === "crash-early") return postMessage({ type: "crashed", reason: "" });
  postMessage({ type: "working" });
  reply({ forbidden: [], untouched: false, forms: 1 });
  reply({ ending: "returned", value: ACTS[code](setup) });
  postMessage({ type: "done", result: "" });
  postMessage({ type: "idle", clean: true });
};
