// Loading a file: the learner is asked whose the work is, and about all that differs.

import { downloadWork } from "./backup.ts";
import { contentOf, titleOf } from "./describing.ts";
import { choose } from "../dialogs.ts";
import { element } from "../dom.ts";
import { type FileEntry } from "./file-fields.ts";
import { type Backup, MAX_BYTES, readHandIn, WrongFile } from "./hand-in.ts";
import { type Difference, differences, merge } from "./merging.ts";
import { idHere, isOwnFile, takeOwner } from "./owner.ts";
import * as saved from "./saved.ts";
import { say, sayTime } from "../words.ts";

/** Returns what to tell the learner. */
export async function load(file: File): Promise<string> {
  let backup: Backup;
  try {
    backup = readHandIn(file.size > MAX_BYTES ? "" : await asText(file));
  } catch (error) {
    if (error instanceof WrongFile) return error.message;
    return say("That is not a hand-in file, or it is damaged. Nothing was changed.");
  }
  const way = await askWhose(backup);
  if (way === "replace") saved.eraseAll();
  const useFile = way && await askAboutDifferences(backup.entries);
  if (!useFile) return say("Nothing was changed.");
  merge(backup.entries, useFile);
  takeOwner(backup.learner);
  return saved.isSaving()
    ? say("Your work is restored.")
    : say("This browser would not save the work.");
}

/** `FileReader` follows a byte order mark, as an editor that saved the file again may have left. */
function asText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result as string);
    reader.readAsText(file);
  });
}

async function askWhose({ learner }: Backup): Promise<"join" | "replace" | ""> {
  const own = isOwnFile(learner);
  if (own === true) return "join";
  const label = (...parts: (string | undefined)[]) =>
    parts.map((part) => part?.trim().slice(0, 200)).filter(Boolean).join(", ") ||
    say("no name or ID");
  const people = {
    here: label(saved.read("learner", "me").name, idHere()),
    file: label(learner.name, learner.id),
  };
  const question = own
    ? say(
      "This browser already has work ({here}). Is it by the same person as the file ({file})?",
      people,
    )
    : say(
      "This browser has the work of one person ({here}), and the file that of another ({file}).",
      people,
    );
  const choice = await choose(
    question,
    {
      keep: say("Keep this browser's"),
      replace: say("Use the file's"),
      ...own && { join: say("Both are mine: join them") },
    },
    element("p", {}, say("Using the file's erases the work in this browser.")),
  );
  if (choice === "replace") return !saved.hasWork() || await askToErase() ? choice : "";
  return choice === "join" ? choice : "";
}

export async function askToErase(): Promise<boolean> {
  const question = say(
    "This removes all work on this course from this browser, for good. Download a backup first?",
  );
  const choice = await choose(question, {
    backup: say("Download a backup"),
    erase: say("Erase without a backup"),
  });
  if (choice !== "backup") return Boolean(choice);
  // A download can be refused or cancelled unseen, so the learner confirms that it arrived.
  const reminder = say("Make sure that {file} is in your downloads. Then erase.", {
    file: downloadWork("backup"),
  });
  return Boolean(await choose(reminder, { erase: say("Erase") }));
}

/** Resolves with a test of where the file wins, or with nothing on Cancel. */
async function askAboutDifferences(
  incoming: FileEntry[],
): Promise<((each: FileEntry) => boolean) | undefined> {
  const found = differences(incoming);
  if (!found.length) return () => false;
  const rows = found.map(differenceRow);
  const choice = await choose(
    say("The file and this browser have different work in the places below. Which do you want?"),
    {
      each: say("Use what I picked"),
      keep: say("Keep this browser's"),
      replace: say("Use the file's"),
    },
    element("div", { className: "differences" }, ...rows),
    element(
      "p",
      {},
      say(
        "Code that you do not take stays in its editor's History. A submitted answer is replaced only by another submitted answer.",
      ),
    ),
  );
  if (!choice) return undefined;
  // Another tab may have changed the work while the question stood.
  if (JSON.stringify(differences(incoming)) !== JSON.stringify(found)) {
    return askAboutDifferences(incoming);
  }
  const picked = (at: number) => rows[at]!.querySelector("[value=file]:checked");
  const taken = found.filter((_, at) => choice === "replace" || (choice === "each" && picked(at)));
  const entries = new Set(taken.map(({ entry }) => entry));
  return ({ entry }) => entries.has(entry);
}

function differenceRow({ kind, id, entry, here }: Difference, index: number): HTMLElement {
  const side = (value: string, name: string, work: saved.AnyEntry) => {
    const pick = { type: "radio", name: `difference-${index}`, value, checked: work === here };
    const when = work.at ? ` · ${sayTime(work.at)}` : "";
    return element(
      "div",
      {},
      element("label", {}, element("input", pick), name + when),
      ...contentOf(work),
    );
  };
  return element(
    "fieldset",
    {},
    element("legend", {}, titleOf(kind, id, here)),
    side("here", say("This browser"), here),
    side("file", say("The file"), entry),
  );
}
