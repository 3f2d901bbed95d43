// The worker's line to its host.

import type { Order, Report } from "../python/protocol.ts";
import { unpack } from "../python/webkit.ts";

export const report: (report: Report) => void = globalThis.postMessage.bind(globalThis);

export function crashed(error: unknown): void {
  report({ type: "crashed", reason: String((error as Error)?.stack ?? error).slice(0, 2000) });
}

const waiting = new Map<Order["type"], (order: Order) => void>();
const arrived = new Map<Order["type"], Order>();

function deliver(order: Order): void {
  const resolve = waiting.get(order.type);
  waiting.delete(order.type);
  if (resolve) resolve(order);
  else arrived.set(order.type, order);
}

export function next<T extends Order["type"]>(type: T): Promise<Extract<Order, { type: T }>> {
  return new Promise((resolve) => {
    waiting.set(type, resolve as (order: Order) => void);
    const order = arrived.get(type);
    if (arrived.delete(type)) deliver(order!);
  });
}

addEventListener("message", (event: MessageEvent) => deliver(unpack(event.data)));
// Compiled code is the one thing that a browser may refuse to deliver.
addEventListener("messageerror", () => deliver({ type: "module", module: null }));
