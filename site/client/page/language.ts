// The site's root opens in the language that the learner read last.

import { page, root } from "./data.ts";
import * as saved from "./saved.ts";

export function keepLanguage(): void {
  const shown = document.documentElement.lang;
  const chosen = page.languages.find((code) => code === saved.setting("language"));
  if (shown === (chosen ?? page.languages[0])) return;
  const atRoot = new URL(".", location.href).href === root.href;
  if (atRoot) location.replace(new URL(`${chosen}/index.html${location.hash}`, root));
  else saved.remember("language", shown);
}
