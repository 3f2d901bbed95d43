// What the build wrote into this page for its script.

import type { Resource } from "../worker-host/download.ts";
import type { Runtime } from "../worker-host/python-files.ts";

/** Each kind adds what its own scripts need. */
export interface ItemOutline {
  id: string;
  kind: string;
  title: string;
  runsPython?: boolean;
  /** Whether its lesson is done without it. */
  optional?: boolean;
  /** Whether it has `feedback: none`, so that only the teacher knows its marks. */
  exam: boolean;
}

export interface ExerciseOutline extends ItemOutline {
  /** Fingerprints of what it asks, and of how it is checked. */
  version: string;
  checks: string;
  /** The latter, without the set-up. */
  cases: string;
  uses?: string[];
}

/** `chalkcell_grader.labs.earlier_part`. The page only passes on the fields not named here. */
export interface PartSource {
  id: string;
  title: string;
  code: string;
  setup: string;
  uses: string[];
}

/** From `chalkcell.render.lab_parts`. Its `source` has the starter. */
export interface LabPart {
  source: PartSource;
  outline: ExerciseOutline;
  lesson: string;
  alone: string;
}

export interface LessonOutline {
  name: string;
  title: string;
  items: ItemOutline[];
  /** The keys of its cells in every language. On its own page, they are `page.cells`. */
  cells?: string[];
}

interface PageData {
  kind: "home" | "lesson" | "review" | "search" | "work";
  course: string;
  /** The first is the default. */
  languages: string[];
  root: string;
  messages: Record<string, string>;
  runtime: Runtime;
  offline: boolean;
  /** This lesson on a lesson's page; every lesson on the others. */
  lessons: LessonOutline[];
  /** The lesson's data files, and the keys of its cells in every language. */
  files: Resource[];
  cells: string[];
  /** The modules that the lesson's code imports. */
  imports: string[];
  /** The exercises that code on this page uses, in the course's order. */
  parts?: LabPart[];
  index: string;
}

export const dataOf = (html: Document): PageData =>
  JSON.parse(html.querySelector("script#page-data")!.textContent);

export const page = dataOf(document);
export const items = page.lessons.flatMap((lesson) => lesson.items);
export const root = new URL(page.root, location.href);

export function lessonUrl(name: string, anchor = ""): string {
  const path = `${document.documentElement.lang}/${encodeURIComponent(name)}/index.html`;
  return new URL(path + (anchor && `#${encodeURIComponent(anchor)}`), root).href;
}

export class MissingFile extends Error {}

/** One of the site's own files, by its path from the root. */
export async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(new URL(path, root)).catch(() => undefined);
  if (!response?.ok) throw new MissingFile(path);
  return response.json();
}
