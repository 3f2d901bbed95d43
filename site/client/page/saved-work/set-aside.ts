// Work whose place the author has changed or removed. It never goes to an unrelated cell.

import { page } from "../data.ts";
import { contentOf, titleInCourse, titleOf } from "./describing.ts";
import { choose } from "../dialogs.ts";
import { button, element } from "../dom.ts";
import { splitAtSlash } from "./file-fields.ts";
import { versionItem } from "../code-panel/history.ts";
import { discard, earlierVersions, moveCell, type SavedCode } from "./saved-code.ts";
import * as saved from "./saved.ts";
import { workList, workRow } from "./work-list.ts";
import { say } from "../words.ts";

interface SetAsideWork {
  kind: "cell" | "exercise" | "question";
  id: string;
  entry: saved.AnyEntry;
  versions: saved.Version[];
}

/** The share of their words that two pieces of code have in common if one is an edit of the other. */
const ALIKE = 0.6;

/** A lesson's page knows only its own cells, and nothing of what other lessons have. */
function hasPlace(kind: SetAsideWork["kind"], id: string): boolean {
  const [within, name] = splitAtSlash(id);
  if (page.kind === "lesson") return within !== page.lessons[0]!.name || page.cells.includes(name);
  if (kind === "cell") {
    return page.lessons.some((lesson) => lesson.name === within && lesson.cells!.includes(name));
  }
  return titleInCourse(kind, id) !== undefined;
}

function setAsideWork(): SetAsideWork[] {
  const kinds: SetAsideWork["kind"][] = page.kind === "lesson"
    ? ["cell"]
    : ["cell", "exercise", "question"];
  return kinds.flatMap((kind) =>
    saved.entries(kind).filter(([id]) => !hasPlace(kind, id)).map(([id, entry]) => (
      { kind, id, entry, versions: kind === "question" ? [] : earlierVersions(kind, id) }
    ))
  ).filter(({ entry, versions }) => saved.isTyped(entry) || versions.length);
}

function areAlike(one: string, other: string): boolean {
  const words = (code: string): string[] => code.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const own = words(one), others = words(other), surplus = new Map<string, number>();
  for (const word of own) surplus.set(word, (surplus.get(word) ?? 0) + 1);
  for (const word of others) surplus.set(word, (surplus.get(word) ?? 0) - 1);
  const unshared = [...surplus.values()].reduce((sum, count) => sum + Math.abs(count), 0);
  return 1 - unshared / (own.length + others.length) >= ALIKE;
}

/** Work follows its cell if exactly one cell is both new and much like the one that is gone. */
export function followChangedCells(cells: SavedCode[]): void {
  const claims = setAsideWork().map(({ id, entry: { starter, among } }) => {
    const isSuccessor = (cell: SavedCode) =>
      starter && among && !among.includes(splitAtSlash(cell.id)[1]) &&
      areAlike(starter, cell.context.starter);
    return { id, starter, successors: cells.filter(isSuccessor) };
  });
  for (const { id, starter, successors: [successor, ...more] } of claims) {
    if (!successor || more.length || saved.isTyped(successor.entry)) continue;
    if (claims.some((other) => other.id !== id && other.successors.includes(successor))) continue;
    moveCell(id, successor.id, { ...successor.context, starter });
  }
}

export function setAsideBox(): HTMLElement {
  return workList({
    className: "set-aside",
    heading: (count) => say("Your work from earlier versions of the course ({count})", { count }),
    about: say(
      "The author has changed or removed the place where you wrote this. It is kept here for you to copy.",
    ),
    find: setAsideWork,
    draw,
  });
}

function draw({ kind, id, entry, versions }: SetAsideWork): HTMLElement {
  const title = titleOf(kind, id, entry);
  const remove = async () => {
    const question = say("Delete your work on “{title}” for good?", { title });
    if (await choose(question, { delete: say("Delete") })) discard(kind, id);
  };
  const buttons = [entry.code && copyButton(entry.code), button(say("Delete"), remove)];
  const earlier = versions.map((version) => versionItem(version, copyButton(version.code)));
  const history = earlier.length > 0 && element("ol", { className: "versions" }, ...earlier);
  return workRow(title, buttons, ...contentOf(entry), history);
}

function copyButton(code: string): HTMLElement {
  const made = button(say("Copy"), () => {
    // Pages over plain HTTP and in frames have no clipboard API, but do have its events.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData!.setData("text/plain", code);
      event.preventDefault();
      made.textContent = say("Copied");
    };
    getSelection()!.selectAllChildren(made.closest("li, [role=group]")!.querySelector("pre")!);
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  });
  made.onblur = () => made.textContent = say("Copy");
  return made;
}
