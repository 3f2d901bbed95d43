// What a page asks of the service worker.

export interface Keep {
  /** A page's address, or null for the whole course. */
  page: string | null;
  /** Whether to keep what running code needs too, or only what reading does. */
  running: boolean;
}

/** For a worker that is installed, and still waits for the one before it. */
export const TAKE_OVER = "take over";

/** A wish is a `Keep` request. Each is noted here once done, for a new deployment to repeat. */
export const wishesIn = (root: string) => `${root}.wishes/`;

export function wishUrl(root: string, { page, running }: Keep): string {
  return wishesIn(root) + encodeURIComponent(JSON.stringify({ page, running }));
}

export type Kept = { done: number; total: number } | { finished: boolean };
