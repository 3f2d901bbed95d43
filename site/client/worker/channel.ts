// The worker's line to its host.

import type { Command, Report } from "../worker-host/protocol.ts";
import { unpack } from "../worker-host/webkit.ts";

export const report: (report: Report) => void = globalThis.postMessage.bind(globalThis);

export function crashed(error: unknown): void {
  report({ type: "crashed", reason: String((error as Error)?.stack ?? error).slice(0, 2000) });
}

const waiting = new Map<Command["type"], (order: Command) => void>();
const arrived = new Map<Command["type"], Command>();

function deliver(order: Command): void {
  const resolve = waiting.get(order.type);
  waiting.delete(order.type);
  if (resolve) resolve(order);
  else arrived.set(order.type, order);
}

export function next<T extends Command["type"]>(type: T): Promise<Extract<Command, { type: T }>> {
  return new Promise((resolve) => {
    waiting.set(type, resolve as (order: Command) => void);
    const order = arrived.get(type);
    if (arrived.delete(type)) deliver(order!);
  });
}

/** The host's compiled copy of `wasm`, if it could send one. */
export async function compiled(wasm: Blob): Promise<WebAssembly.Module> {
  return (await next("module")).module ?? WebAssembly.compile(await wasm.arrayBuffer());
}

/** Wheels, or a standard library that the boot data lacked. */
export async function askFor(names: string[]): Promise<Record<string, Blob>> {
  report({ type: "wheels", names });
  return (await next("wheels")).wheels;
}

addEventListener("message", (event: MessageEvent) => deliver(unpack(event.data)));
// Compiled code is the one thing that a browser may refuse to deliver.
addEventListener("messageerror", () => deliver({ type: "module", module: null }));
