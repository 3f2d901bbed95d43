// Whether a short text is an accepted one. `chalkcell.items.quiz.short_text` does the same for
// `grade`, and both are tested against tests/data/typed_answers.json.

import { narrow } from "./typed-number.ts";

const HAN = /[\u3400-\u9fff]/;
const SPACE_BESIDE_HAN = new RegExp(` (?=${HAN.source})|(?<=${HAN.source}) `, "g");
/** An author who accepts `self.` means the stop, and one who accepts `It halts.` does not. */
const CODE_WITH_STOP = /^[a-z_][!-~]*\.$/;

/** A term may have another name for it in brackets, but never a second guess. */
export function sameText(typed: string, ...accepted: string[]): boolean {
  const texts = accepted.map((text) => CODE_WITH_STOP.test(text) ? plain(text) : folded(text));
  const right = new Set(texts.flatMap((text) => [text, ...namesIn(text)]));
  const forms = [plain(typed), folded(typed), withoutLastMark(plain(typed))];
  if (forms.some((form) => right.has(form))) return true;
  const parts = withBrackets(folded(typed));
  if (!parts) return false;
  const [term, aside] = parts, names = [...right];
  if (texts.some((text) => String(withBrackets(text)) === String(parts))) return true;
  const isRight = (part: string) => names.some((name) => part === name || isShortFor(part, name));
  if (parts.some((part) => right.has(part)) && parts.every(isRight)) return true;
  // Where the author lists Latin names, one that is not among them is another answer.
  return right.has(term) && isTranslation(term, aside) && !names.some(isLatin);
}

export function sameTextAndCase(typed: string, ...accepted: string[]): boolean {
  const letters = (text: string) => narrow(text).replace(/\P{L}/gu, "");
  return sameText(typed, ...accepted.filter((text) => letters(text) === letters(typed)));
}

/** A short text, less all that does not count in it. */
function folded(typed: string): string {
  const text = plain(typed), stem = text.replace(/\.$/, "");
  // The stop of `3.`, `x = 3.`, `*.` or `wait...` is part of the answer.
  const endsAPhrase = isWords(stem) || (hasLetter(stem) && !/[0-9. \\]$/.test(stem));
  return endsAPhrase ? plain(stem) : text;
}

/** `Recall!` is a word and a mark, but `n!` and `x,` are code. */
function withoutLastMark(text: string): string {
  const stem = text.replace(/[!,;]$/, "");
  return isWords(stem) && !/(^| )[a-z]$/.test(stem) ? stem : text;
}

function plain(text: string): string {
  return narrow(text).toLowerCase().trim().replace(/\s+/g, " ")
    .replace(SPACE_BESIDE_HAN, "").replace(/^`([^`]+)`$/, "$1");
}

/** Both names of `true negative rate (tnr)`, and neither part of `paris (texas)`. */
function namesIn(text: string): string[] {
  const parts = withBrackets(text);
  if (!parts) return [];
  const [term, aside] = parts;
  const isSame = isShortFor(aside, term) || isShortFor(term, aside) || isTranslation(term, aside);
  return isSame ? parts : [];
}

/** The two parts of `term (aside)`. Code such as `f(x)` or `print()` has none. */
function withBrackets(text: string): [term: string, aside: string] | undefined {
  const [, term = "", aside = ""] = text.match(/^([^()]+)\(([^()]+)\)$/)?.map((x) => x.trim()) ??
    [];
  const isName = (part: string) => isWords(part) && !/^[a-z]$/.test(part);
  return isName(term) && isName(aside) ? [term, aside] : undefined;
}

/** As `tnr`, `auc` and `dna` are: a small word may give no letter, and a long one two. */
function isShortFor(short: string, term: string): boolean {
  const words = term.match(/[^ -]+/g) ?? [];
  const fits = words.length > 1 && short.length > 1 && short.length <= words.length + 1;
  if (!fits || short[0] !== term[0]) return false;
  const initials = words.filter((word) => word.length > 3).map(([first]) => first).join("");
  return isAmong(initials, short) && isAmong(short, words.join(""));
}

/** In the same order. */
function isAmong(letters: string, text: string): boolean {
  let next = 0;
  return [...letters].every((letter) => (next = text.indexOf(letter, next) + 1) > 0);
}

function isTranslation(term: string, aside: string): boolean {
  const isHedge = aside.split(" ").some((word) => ["or", "no", "not"].includes(word));
  return HAN.test(term) && isLatin(aside) && !isHedge;
}

const isLatin = (text: string) => /^[a-z][a-z0-9 '-]*$/.test(text);
const hasLetter = (text: string) => /\p{L}/u.test(text);
const isWords = (text: string) =>
  /^[\p{L}\p{M}\p{N} '-]+$/u.test(text) && hasLetter(text) && !text.endsWith(" ");
