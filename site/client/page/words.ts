// Interface text in the page's language.

import { page } from "./data.ts";

export function say(english: string, values: Record<string, string | number> = {}): string {
  const template = page.messages[english] ?? english;
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
