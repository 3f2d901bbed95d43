// What the parts of chains have left, so that a later part need not run them again.

import type { Adapter, State } from "../pyodide/adapter.ts";
import { type Part, runKey } from "../worker-host/chain.ts";

const MAX_STATES = 64;

/** The code and the run of each part that led to a state. */
type History = [code: string, run: string][];

export class KeptStates {
  bytes = 0;
  #checkpoint: Adapter["checkpoint"];
  /** By `keptAs`. The one that was used longest ago is first. */
  #kept = new Map<string, { history: History; state: State }>();

  constructor(checkpoint: Adapter["checkpoint"]) {
    this.#checkpoint = checkpoint;
  }

  /** Takes up the state after as many of the parts as it can, and returns how many that is. */
  resume(parts: Part[]): number {
    const wanted = historyOf(parts);
    const found = parts.map(({ keptAs }, at) => {
      const kept = this.#kept.get(keptAs!);
      const fits = kept?.history.length === at + 1 &&
        kept.history.every(([code, run], n) => code === wanted[n]![0] && run === wanted[n]![1]);
      if (!fits) return;
      this.#kept.delete(keptAs!);
      this.#kept.set(keptAs!, kept);
      return kept.state;
    });
    const last = found.findLastIndex(Boolean);
    return last >= 0 && this.#checkpoint.resume(found[last]!) ? last + 1 : 0;
  }

  /** Keeps the present state as the one after these parts, if it can be kept. */
  keep(parts: Part[]): void {
    const name = parts.at(-1)!.keptAs, room = (isSmallDevice() ? 96 : 256) * 2 ** 20;
    if (!name) return;
    const like = this.#kept.get(parts.at(-2)?.keptAs ?? name)?.state;
    this.#kept.delete(name);
    const state = this.#checkpoint.capture(room, like);
    if (state) this.#kept.set(name, { history: historyOf(parts), state });
    for (const oldest of this.#kept.keys()) {
      if (this.#measure() <= room && this.#kept.size <= MAX_STATES) return;
      this.#kept.delete(oldest);
    }
    this.bytes = 0;
  }

  clear(): void {
    this.#kept.clear();
    this.bytes = 0;
  }

  #measure(): number {
    const blocks = new Set([...this.#kept.values()].flatMap(({ state }) => state.blocks));
    return this.bytes = [...blocks].reduce((sum, block) => sum + block.byteLength, 0);
  }
}

function historyOf(parts: Part[]): History {
  return parts.map(({ code, uses = "", run }) => [code + uses, run ? runKey(run) : ""]);
}

function isSmallDevice(): boolean {
  return ((navigator as { deviceMemory?: number }).deviceMemory ?? 4) < 4;
}
