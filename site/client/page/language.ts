// The site's root opens in the language that the learner read last.

import { page, root } from "./data.ts";
import * as saved from "./saved-work/saved.ts";

export async function keepLanguage(): Promise<void> {
  const shown = document.documentElement.lang;
  const chosen = page.languages.find((code) => code === saved.setting("language"));
  if (shown === (chosen ?? page.languages[0])) return;
  const atRoot = new URL(".", location.href).href === root.href;
  if (!atRoot) return saved.remember("language", shown);
  const home = new URL(`${chosen}/index.html`, root);
  // Offline, this page is better than one that was never kept.
  if (navigator.onLine || await self.caches?.match(home)) location.replace(home + location.hash);
}
