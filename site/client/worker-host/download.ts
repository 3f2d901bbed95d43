// Fetches one file from the first of its sources that delivers the right bytes.

export interface Resource {
  name: string;
  size: number;
  sha256: string;
  /** In order of preference; relative ones start from the site's root. */
  urls: string[];
}

export class DownloadError extends Error {}

const STALL_MILLISECONDS = 2_000;
const GIVE_UP_MILLISECONDS = 20_000;

/** When each origin last sent anything. One file may wait its turn while others come. */
const heardAt = new Map<string, number>();
/** Origins that lost a race. Later files try them last, and so do not wait for them again. */
const laggards = new Set<string>();
/** Addresses whose bytes were wrong, and may be so in the browser's cache. */
const suspect = new Set<string>();

export function download(
  resource: Resource,
  root: URL,
  progress: (bytes: number) => void = () => {},
  patience = GIVE_UP_MILLISECONDS,
): Promise<Blob> {
  const lags = (url: URL) => Number(laggards.has(url.origin));
  const waiting = resource.urls.map((url) => new URL(url, root)).sort((a, b) => lags(a) - lags(b));
  const running = new Map<URL, number>(); // With the time that each began.
  const tried: URL[] = [];
  const abort = new AbortController();
  let most = 0;

  return new Promise<Blob>((resolve, reject) => {
    const startNext = () => {
      const url = waiting.shift();
      if (!url) return;
      running.set(url, performance.now());
      tried.push(url);
      const counted = (bytes: number) => progress(most = Math.max(most, bytes));
      fetchChecked(resource, url, abort.signal, counted).then((blob) => {
        for (const each of tried.slice(0, tried.indexOf(url))) laggards.add(each.origin);
        laggards.delete(url.origin);
        resolve(blob);
      }, () => {
        running.delete(url);
        if (!abort.signal.aborted) review();
      });
    };
    const review = () => {
      const times = [...running].map(([url, began]) =>
        Math.max(began, heardAt.get(url.origin) ?? 0)
      );
      const silence = performance.now() - Math.max(...times);
      if (silence > STALL_MILLISECONDS && waiting.length) startNext();
      else if (silence > patience) reject(new DownloadError(resource.name));
    };
    const timer = setInterval(review, 100);
    abort.signal.onabort = () => clearInterval(timer);
    review();
  }).finally(() => abort.abort());
}

async function fetchChecked(
  resource: Resource,
  url: URL,
  signal: AbortSignal,
  progress: (bytes: number) => void,
): Promise<Blob> {
  const cache = suspect.delete(url.href) ? "reload" : "default";
  const response = await fetch(url, { signal, cache, referrerPolicy: "same-origin" });
  if (!response.ok || !response.body) throw new DownloadError(resource.name);
  const bytes = new Uint8Array(resource.size);
  const reader = response.body.getReader();
  let received = 0;
  for (let chunk; !(chunk = await reader.read()).done;) {
    heardAt.set(url.origin, performance.now());
    received += chunk.value.length;
    if (received > bytes.length) break;
    bytes.set(chunk.value, received - chunk.value.length);
    progress(received);
  }
  const blob = new Blob([bytes]);
  if (received === bytes.length && await hasHash(bytes, blob, resource.sha256)) return blob;
  suspect.add(url.href);
  await reader.cancel();
  throw new DownloadError(resource.name);
}

async function hasHash(bytes: BufferSource, blob: Blob, sha256: string): Promise<boolean> {
  const expected = sha256.match(/../g)!.map((pair) => parseInt(pair, 16));
  if (crypto.subtle) {
    const actual = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return expected.every((byte, at) => byte === actual[at]);
  }
  // A site on plain HTTP, as on a classroom's network, has no `subtle`; `integrity` still works.
  const url = URL.createObjectURL(blob);
  const integrity = `sha256-${btoa(String.fromCharCode(...expected))}`;
  return fetch(url, { integrity }).then(() => true, () => false)
    .finally(() => URL.revokeObjectURL(url));
}
