// Reads what a learner types into a quiz. `typed_number.py` does the same for `grade`,
// and both are tested against tests/data/typed_answers.json.

const MAX_NUMBER_CHARACTERS = 500;

/** What a Chinese input method or a word processor gives, and the keys that were pressed. */
const GIVEN = "。、⁄−–—“”‘’【】《》\u200b\ufeff", MEANT = ".//---\"\"''[]<>";
const ANY_GIVEN = new RegExp(`[${GIVEN}]`, "g");
const RAISED = /[0-9０-９][¹²³⁰⁴-⁹⁻¼-¾⅐-⅞]/;

export const narrow = (text: string) =>
  text.normalize("NFKC").replace(ANY_GIVEN, (each) => MEANT[GIVEN.indexOf(each)] ?? "");

type Fault = "ambiguous" | "unreadable";

/** A number with all of its digits. `below` is never negative. */
interface Ratio {
  above: bigint;
  below: bigint;
}

/** `ambiguous` where there are two readings, and `unreadable` where there is none. */
export function readNumber(typed: string, unit = ""): number | Fault {
  const number = readExactly(typed, unit);
  return typeof number === "string" ? number : rounded(number);
}

/** A whole number comes as its digits, and is exact however many there are. */
export function sameNumber(
  typed: string,
  unit: string,
  right: string | number,
  within: number,
): boolean {
  const number = readExactly(typed, unit);
  if (typeof number === "string") return false;
  if (typeof right === "number") return isWithin(rounded(number), right, within);
  const off = size(number.above - BigInt(right) * number.below), most = ratioOf(String(within));
  return off * most.below <= most.above * number.below;
}

const size = (whole: bigint) => whole < 0 ? -whole : whole;

function rounded({ above, below }: Ratio): number {
  // Either part may be past the largest float, though their quotient is not.
  const places = String(below).length + 40;
  return Number(`${above * 10n ** BigInt(places) / below}e-${places}`);
}

function readExactly(typed: string, unit: string): Ratio | Fault {
  // Narrowing would turn 10² into 102.
  if (typed.length > MAX_NUMBER_CHARACTERS || RAISED.test(typed)) return "unreadable";
  let text = narrow(typed).trim().toLowerCase();
  const suffix = narrow(unit).toLowerCase();
  const hasUnit = Boolean(suffix) && text.endsWith(suffix);
  if (hasUnit) text = text.slice(0, -suffix.length);
  else if (suffix && text.startsWith(suffix)) text = text.slice(suffix.length);
  const percent = text.endsWith("%");
  const parts = (percent ? text.slice(0, -1) : text).split("/").map((part) =>
    readDecimal(part.trim())
  );
  const fault = parts.find((part) => typeof part === "string");
  if (fault) return fault;
  const [top, bottom = ratioOf("1")] = parts as [Ratio, Ratio?];
  if (parts.length > 2 || !bottom.above || (percent && hasUnit)) return "unreadable";
  const value = {
    above: top.above * bottom.below * (bottom.above < 0 ? -1n : 1n),
    below: top.below * size(bottom.above) * (percent ? 100n : 1n),
  };
  if (size(value.above) >= value.below * 10n ** 308n) return "unreadable";
  // Asked for a percentage, 3/4 could be 75% or 0.75%.
  return parts.length === 2 && suffix === "%" && !hasUnit ? "ambiguous" : value;
}

function readDecimal(text: string): Ratio | Fault {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) return "ambiguous";
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) text = text.replaceAll(",", "");
  else if (/^[+-]?[1-9]\d{0,2}( \d{3})+([.,]\d*)?$/.test(text)) text = text.replaceAll(" ", "");
  else if (/^[+-]?[1-9]\d{0,2}(\.\d{3})+,\d+$/.test(text)) text = text.replaceAll(".", "");
  text = text.replace(",", ".");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,3})?$/.test(text) ? ratioOf(text) : "unreadable";
}

function ratioOf(decimal: string): Ratio {
  const [digits = "", exponent = "0"] = decimal.split("e");
  const [whole = "", fraction = ""] = digits.split(".");
  const power = Number(exponent) - fraction.length, scale = 10n ** BigInt(Math.abs(power));
  const above = BigInt(whole + fraction);
  return power < 0 ? { above, below: scale } : { above: above * scale, below: 1n };
}

/** The bound is inclusive, with room for the rounding of both numbers. */
export function isWithin(value: number, right: number, within: number): boolean {
  const slack = 4 * Number.EPSILON * Math.max(Math.abs(value), Math.abs(right), within);
  return Math.abs(value - right) <= within + slack;
}

export function sameOutput(typed: string, right: string): boolean {
  // `[3,5]` is the same list as `[3, 5]`.
  const tight = (line: string) => /[[({]/.test(line) ? line.replace(/([,:]) +/g, "$1") : line;
  const lines = (text: string) =>
    narrow(text).trim().split(/\r?\n/).map((line) => tight(line.trimEnd()));
  return lines(typed).join("\n") === lines(right).join("\n");
}
