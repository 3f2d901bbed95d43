// Reads what a learner types into a quiz. `chalkcell.grading.typed` does the same for `grade`,
// and both are tested against tests/typed_answers.json.

const MAX_NUMBER_CHARACTERS = 500;

/** What a Chinese input method or a word processor gives, and the keys that were pressed. */
const GIVEN = "。、⁄−–—“”‘’【】《》\u200b\ufeff", MEANT = ".//---\"\"''[]<>";
const ANY_GIVEN = new RegExp(`[${GIVEN}]`, "g");
const RAISED = /[0-9０-９][¹²³⁰⁴-⁹⁻¼-¾⅐-⅞]/;

const narrow = (text: string) =>
  text.normalize("NFKC").replace(ANY_GIVEN, (each) => MEANT[GIVEN.indexOf(each)] ?? "");

/** `ambiguous` where there are two readings, and `unreadable` where there is none. */
export function readNumber(typed: string, unit = ""): number | "ambiguous" | "unreadable" {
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
  const [above, below = 1] = parts as number[];
  const value = above! / below / (percent ? 100 : 1);
  if (parts.length > 2 || !Number.isFinite(value) || (percent && hasUnit)) return "unreadable";
  // Asked for a percentage, 3/4 could be 75% or 0.75%.
  return parts.length === 2 && suffix === "%" && !hasUnit ? "ambiguous" : value;
}

function readDecimal(text: string): number | "ambiguous" | "unreadable" {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) return "ambiguous";
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) text = text.replaceAll(",", "");
  else if (/^[+-]?[1-9]\d{0,2}( \d{3})+([.,]\d*)?$/.test(text)) text = text.replaceAll(" ", "");
  else if (/^[+-]?[1-9]\d{0,2}(\.\d{3})+,\d+$/.test(text)) text = text.replaceAll(".", "");
  text = text.replace(",", ".");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text) ? Number(text) : "unreadable";
}

/** The bound is inclusive, with room for the rounding of both numbers. */
export function isWithin(value: number, right: number, within: number): boolean {
  const slack = 4 * Number.EPSILON * Math.max(Math.abs(value), Math.abs(right), within);
  return Math.abs(value - right) <= within + slack;
}

export function sameText(typed: string, right: string): boolean {
  const folded = (text: string) => narrow(text).toLowerCase().trim().split(/\s+/).join(" ");
  return folded(typed) === folded(right);
}

export function sameOutput(typed: string, right: string): boolean {
  // `[3,5]` is the same list as `[3, 5]`.
  const tight = (line: string) => /[[({]/.test(line) ? line.replace(/([,:]) +/g, "$1") : line;
  const lines = (text: string) =>
    narrow(text).trim().split(/\r?\n/).map((line) => tight(line.trimEnd()));
  return lines(typed).join("\n") === lines(right).join("\n");
}
