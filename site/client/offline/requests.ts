// What a page asks of the service worker.

export interface KeepRequest {
  /** A page's address, or null for the whole course. */
  page: string | null;
  /** Whether to keep what running code needs too, or only what reading does. */
  running: boolean;
}

/** For a worker that is installed, and still waits for the one before it. */
export const TAKE_OVER = "take over";

/** Each request is noted under this address once done, for a new deployment to repeat. */
export const requestLog = (root: string) => `${root}.wishes/`;

export function requestLogUrl(root: string, { page, running }: KeepRequest): string {
  return requestLog(root) + encodeURIComponent(JSON.stringify({ page, running }));
}

export type Kept = { done: number; total: number } | { finished: boolean };
