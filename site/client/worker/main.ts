// A worker with Python in it: the same script in a lesson page and in the sandbox.

// In this order: the channel takes `postMessage`, which is then removed with the other globals,
// before Pyodide looks at them to see where it is.
import { crashed, next, report } from "./channel.ts";
import { now, pythonGlobals } from "./confine.ts";
import type { BootData } from "../worker-host/protocol.ts";
import { boot } from "./boot.ts";
import { Kernel } from "./kernel.ts";

async function serve(): Promise<never> {
  const { bootData } = await next("boot");
  const { pyodide, snapshot, spare } = await boot(bootData as BootData<Blob>);
  // After a fatal error, the promise of the call that caused it never settles.
  pyodide._api.on_fatal = crashed;
  pyodide.registerJsModule("js", pythonGlobals());
  const kernel = new Kernel(pyodide, bootData, now, spare);
  report({ type: "ready", snapshot });
  while (true) await kernel.run((await next("job")).job);
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crashed(event.reason);
});
serve().catch(crashed);
