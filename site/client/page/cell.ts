// A live cell of a lesson.

import { CodePanel } from "./code-panel/code-panel.ts";
import type { Piece } from "./code-panel/pieces.ts";
import { page } from "./data.ts";
import { find, findAll } from "./dom.ts";
import { SavedCode } from "./saved-work/saved-code.ts";
import * as saved from "./saved-work/saved.ts";
import { followChangedCells } from "./saved-work/set-aside.ts";
import { setUpSliders } from "./code-panel/sliders.ts";
import { sameOutput } from "./items/quiz/typed-number.ts";
import { say } from "./words.ts";

export function setUpCells(lesson: string): void {
  const hosts = findAll(document, ".cell");
  const codes = hosts.map((host, index) =>
    new SavedCode("cell", `${lesson}/${host.dataset.key}`, {
      starter: find(host, ".editor code").textContent,
      among: page.cells,
      index,
      caption: captionOf(host),
    })
  );
  followChangedCells(codes);
  const continues = (at: number) => Boolean(hosts[at]?.hasAttribute("data-continues"));
  let chain: Piece[] = [];
  hosts.forEach((host, at) => {
    const earlier = continues(at) ? chain : [];
    chain = [...earlier, setUpCell(host, codes[at]!, earlier, continues(at + 1)).piece];
  });
}

/** The author's own words, without the remarks under them. */
function captionOf(host: HTMLElement): string {
  const parts = [...host.querySelector("figcaption")?.childNodes ?? []];
  return parts.map((part) => part.nodeName === "SMALL" ? "" : part.textContent).join("").trim();
}

function setUpCell(host: HTMLElement, code: SavedCode, earlier: Piece[], isContinued: boolean) {
  const guess = host.querySelector<HTMLTextAreaElement>(".guess textarea");
  const panel: CodePanel = new CodePanel(host, {
    code,
    earlier,
    isContinued,
    uses: JSON.parse(host.dataset.uses ?? "[]"),
    remark: () =>
      code.starterChanged
        ? say("The author has changed this cell. Your version is kept; Reset shows the new one.")
        : "",
    run: () => guess ? runAfterGuess(host, panel, guess) : panel.run(),
  });
  const showSliders = setUpSliders(find(host, ".sliders"), runOnEachMove(panel));
  guess?.addEventListener("input", () => {
    saved.update("cell", code.id, { ...code.context, guess: guess.value });
  });
  saved.watch(() => {
    const { guess: text = "" } = code.entry;
    showSliders(panel.box.text);
    if (guess && guess.value !== text) guess.value = text;
  });
  return panel;
}

async function runAfterGuess(host: HTMLElement, panel: CodePanel, field: HTMLTextAreaElement) {
  if (!field.value.trim() && !("prompted" in field.dataset)) {
    field.dataset.prompted = "";
    panel.notice(say("Write down a guess first. To go without one, press Run again."));
    return field.focus();
  }
  panel.notice();
  await panel.run();
  const printed = findAll(panel.log, ".printed").map((box) => box.textContent).join("\n");
  const guessed = Boolean(field.value.trim());
  host.toggleAttribute("data-guessed", guessed);
  find(host, ".guess-text").textContent = field.value;
  find(host, ".guess-match").hidden = !(guessed && sameOutput(field.value, printed));
}

/** Values that pass while a run is under way are skipped; only the newest runs next. */
function runOnEachMove(panel: CodePanel) {
  let running = false, moved = false;
  return async (code: string) => {
    panel.edit(code);
    moved = true;
    if (running) return;
    running = true;
    while (moved) {
      moved = false;
      if (!await panel.run(true)) break;
    }
    running = false;
  };
}
