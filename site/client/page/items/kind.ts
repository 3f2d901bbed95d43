// What a kind of item provides to the pages.

import type { ItemOutline } from "../data.ts";
import type { Fields, FileEntry, Purpose } from "../saved-work/file-fields.ts";
import type { Kind } from "../saved-work/saved.ts";

/** How far the learner is with an item. It follows from the saved work, and is never stored. */
export interface Score {
  begun: boolean;
  done: boolean;
  /** Whether it has an answer that has not been checked as it now stands. */
  toCheck?: boolean;
  /** In words, for the list of what a hand-in includes. */
  status: string;
  /** What the learner must be told before handing it in as it stands. */
  doubt?: string;
}

export interface ItemKind<Outline extends ItemOutline = ItemOutline> {
  /** Brings the item's section of a lesson to life. */
  mount(host: HTMLElement, item: Outline): void;
  score(item: Outline): Score;

  /** The kind of entry that its work is saved as, and the item's entries by id, with their titles. */
  savedAs: Kind;
  titles(item: Outline): [id: string, title: string][];

  /** Adds all saved work of this kind to a file, also for items that the course no longer has. */
  toFile(answers: Record<string, Fields>, work: Record<string, Fields>, purpose: Purpose): void;
  /** What an entry under a file's `work` brings. */
  fromWork(given: Fields): FileEntry["entry"];
  /** What one under its `answers` brings. `item` is missing if the course no longer has it. */
  fromAnswer(id: string, answer: Fields, item?: Outline): FileEntry[];
}
