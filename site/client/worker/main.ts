// A worker with Python in it: the same script in a lesson page and in the sandbox.

// In this order: the channel takes `postMessage`, which is then removed with the other globals,
// before Pyodide looks at them to see where it is.
import { crashed, next, report } from "./channel.ts";
import { now } from "./confine.ts";
import { startPyodide } from "../pyodide/adapter.ts";
import type { BootData } from "../worker-host/protocol.ts";
import { Kernel } from "./kernel.ts";

async function serve(): Promise<never> {
  const bootData = (await next("boot")).bootData as BootData<Blob>;
  const pyodide = await startPyodide(bootData);
  const kernel = new Kernel(pyodide, bootData, now);
  report({ type: "ready", snapshot: pyodide.snapshot });
  while (true) await kernel.run((await next("job")).job);
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crashed(event.reason);
});
serve().catch(crashed);
