// The "My work" page: hand in, restore from a file, and erase.

import { downloadWork } from "./saved-work/backup.ts";
import { lessonUrl, page } from "./data.ts";
import { element, find } from "./dom.ts";
import { setUpHandIn } from "./saved-work/hand-in-form.ts";
import { askToErase, load } from "./saved-work/loading.ts";
import { score } from "./items/kinds.ts";
import { replacedAnswersBox } from "./saved-work/replaced-answers.ts";
import * as saved from "./saved-work/saved.ts";
import { setAsideBox } from "./saved-work/set-aside.ts";
import { say } from "./words.ts";

export function setUp(): void {
  setUpHandIn(find(document, ".hand-in"));
  const restored = find(document, ".restored"), erased = find(document, ".erased");
  const picker = find<HTMLInputElement>(document, "[type=file]");
  picker.onchange = async () => {
    const [file] = picker.files!;
    restored.textContent = "";
    if (file) restored.textContent = await load(file);
    picker.value = "";
  };
  find(document, "[data-action=backup]").onclick = () => downloadWork("backup");
  find(document, "[data-action=erase]").onclick = async () => {
    if (!await askToErase()) return;
    saved.eraseAll();
    restored.textContent = "";
    erased.textContent = say("Your work has been erased from this browser.");
  };
  find(document, ".included").after(setAsideBox());
  restored.after(replacedAnswersBox());
  saved.watch(() => {
    showIncluded();
    if (saved.hasWork() || saved.isTyped(saved.read("learner", "me"))) erased.textContent = "";
  });
}

function showIncluded(): void {
  const rows = page.lessons.filter((lesson) => lesson.items.length).flatMap((lesson) => [
    element("tr", {}, element("th", { colSpan: 2, scope: "colgroup" }, lesson.title)),
    ...lesson.items.map((item) => {
      const { done, status } = score(item);
      const link = element("a", { href: lessonUrl(lesson.name, item.id) }, item.title);
      const className = done ? item.exam ? "" : "complete" : item.optional ? "" : "open";
      const title = element("td", {}, link, item.optional ? ` ${say("(optional)")}` : "");
      return element("tr", {}, title, element("td", { className }, status));
    }),
  ]);
  find(document, ".included tbody").replaceChildren(...rows);
}
