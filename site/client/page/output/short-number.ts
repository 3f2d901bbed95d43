/** A value of a chart or a matrix, as its table shows it. */
export function shortNumber(value: number | null): string {
  if (value === null) return "–";
  // Four digits, but never fewer than it has before the point: 12345.6 is not 12350.
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}
