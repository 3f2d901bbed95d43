// What the marking server sends and takes. Addresses are relative, so each carries the secret.

import { namesShown, say } from "./marking-settings.ts";

export interface Decision {
  /** `null` for a comment alone. */
  points: number | null;
  comment: string;
  criteria: string[];
}

/** One learner's answer to one exercise or question. */
export interface Member {
  key: string;
  /** Empty while names are hidden. */
  name: string;
  /** `null` if only a person can mark it. */
  automatic: number | null;
  /** A key of its place's `variants`. */
  variant: string;
  decision: Decision | null;
  /** Why its decision must be checked, if it must. */
  doubt: string;
  /** Whether its decision has stopped counting meanwhile. */
  held: boolean;
  /** Whether its decision was made for its whole group. */
  byGroup: boolean;
  /** A fingerprint of its code, if that can be searched for faulty lines. */
  searchable: string;
  /** Of the answer and its decision. The server refuses a change that names an older one. */
  version: string;
}

export interface Group {
  key: string;
  likeness: "same" | "wrong" | "blank";
  members: Member[];
}

export interface Variant {
  html: string;
  rubric: { id: string; html: string; points: number }[];
}

export interface Place {
  id: string;
  title: string;
  outOf: number;
  previous: string | null;
  next: string | null;
  variants: Record<string, Variant>;
  groups: Group[];
  revision: number;
}

export interface PlaceSummary {
  id: string;
  title: string;
  asks: string;
  answers: number;
  awaiting: number;
  doubted: number;
  notTheirs: number;
  decided: number;
}

export interface Overview {
  places: PlaceSummary[];
  notices: string[];
  /** How many groups of wrong answers have no name, and can be searched. */
  unnamed: number;
  revision: number;
}

export interface Status {
  /** It rises with every change to the decisions or the answers. */
  revision: number;
  upToDate: boolean;
  problem: string;
}

export interface Changed {
  place: string;
  members: Member[];
  /** One higher than before, unless something else has changed too. */
  revision: number;
}

export interface Located {
  lines: number[];
  html: string;
}

export class Refusal extends Error {
  constructor(message: string, readonly status = 0) {
    super(message);
  }
}

async function ask<T>(path: string, query: Record<string, string>, body?: object): Promise<T> {
  const search = new URLSearchParams({ ...query, names: String(namesShown()) });
  const sending = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    // Under the page's `no-referrer`, some browsers would hide the origin that the server checks.
    referrerPolicy: "same-origin" as const,
  };
  const response = await fetch(`api/${path}?${search}`, sending).catch(() => undefined);
  if (response?.ok) return response.json();
  if (response && response.status !== 403) {
    throw new Refusal(await response.text(), response.status);
  }
  throw new Refusal(say(
    "The marking server has stopped. Run chalkcell mark again and open the address that it prints. What you have typed is kept in this browser.",
  ));
}

export const server = {
  status: () => ask<Status>("status", {}),
  overview: () => ask<Overview>("overview", {}),
  place: (place: string) => ask<Place>("place", { place }),
  answer: (key: string) => ask<string>("answer", { key }),
  /** `seen` has the version of each member to change. No decision removes theirs. */
  decide: (seen: Record<string, string>, decision: Decision | null, group: boolean) =>
    ask<Changed & { undo: string }>("decide", {}, { seen, decision, group }),
  /** The keys of the answers that the report makes its `mistakes` entries from. */
  unnamed: () => ask<string[]>("unnamed", {}),
  /** It takes some seconds. */
  locate: (key: string) => ask<Located>("locate", {}, { key }),
  undo: (token: string) => ask<Changed>("undo", {}, { token }),
};
