// What a page asks of the service worker.

export interface Keep {
  /** A page's address, or null for the whole course. */
  page: string | null;
  /** Whether to keep what running code needs too, or only what reading does. */
  running: boolean;
}

export type Kept = { done: number; total: number } | { finished: boolean };
