// Interface text in the page's language.

import { page } from "./data.ts";

export function say(english: string, values: Record<string, string | number> = {}): string {
  const template = page.messages[english] ?? english;
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

export function sayTime(milliseconds: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  // The page's language, unless the browser does not know its code.
  try {
    return new Date(milliseconds).toLocaleString(document.documentElement.lang, style);
  } catch {
    return new Date(milliseconds).toLocaleString(undefined, style);
  }
}
