// Checks run in UTC, so that a verdict does not depend on where the learner or the teacher is.
// Python's C library asks JavaScript's `Date` for the local time.

import type { Module } from "./internals.ts";

const LocalDate = Date;

class UtcDate extends Date {
  constructor(...parts: [number, number?]) {
    super(parts.length > 1 ? Date.UTC(...parts) : parts[0] ?? Date.now());
  }
  override getTimezoneOffset = () => 0;
  getYear = () => this.getUTCFullYear() - 1900;
}
for (const unit of ["FullYear", "Month", "Date", "Day", "Hours", "Minutes", "Seconds"] as const) {
  UtcDate.prototype[`get${unit}`] = Date.prototype[`getUTC${unit}`];
}

/** The C library keeps the zone's name and offset, and reads them only once. */
export function readTimeZone(module: Module): void {
  const [standard, summer] = module.HEAPU32.subarray(module._tzname / 4);
  module.__tzset_js(module._timezone, module._daylight, standard!, summer!);
}

export function useUtc(module: Module): void {
  globalThis.Date = UtcDate as unknown as DateConstructor;
  readTimeZone(module);
}

/** What Python kept of UTC goes when its memory is rolled back. */
export function useLocalTime(): void {
  globalThis.Date = LocalDate;
}
