// Python's C library has one way to read a clock and one to get random bytes, whichever module asks.

export interface OutsideInputs {
  /** Milliseconds, on the calendar's clock or else on a steady one. */
  time(isSteady: boolean): number;
  fillRandomly(bytes: Uint8Array): void;
}

/** Those of the calendar, of steady time, and of the process's and the thread's time. */
const CLOCKS = 4;

let supplied: OutsideInputs | undefined;

export function supplyInputs(inputs?: OutsideInputs): void {
  supplied = inputs;
}

export function withOutsideInputs(
  imports: WebAssembly.Imports,
  memory: () => WebAssembly.Memory,
): WebAssembly.Imports {
  const real = imports.wasi_snapshot_preview1 as Record<string, CallableFunction>;
  const own: typeof real = {
    clock_time_get(clock: number, precision: bigint, at: number): number {
      if (!supplied || clock >>> 0 >= CLOCKS) return real.clock_time_get!(clock, precision, at);
      const nanoseconds = BigInt(Math.round(supplied.time(clock > 0) * 1e6));
      new DataView(memory().buffer).setBigInt64(at, nanoseconds, true);
      return 0;
    },
    random_get(at: number, length: number): number {
      if (!supplied) return real.random_get!(at, length);
      supplied.fillRandomly(new Uint8Array(memory().buffer, at, length));
      return 0;
    },
  };
  // Copying so many imports, or making them a prototype, would add milliseconds to every start.
  const both = new Proxy({}, { get: (_, name: string) => own[name] ?? real[name] });
  return { ...imports, wasi_snapshot_preview1: both };
}
