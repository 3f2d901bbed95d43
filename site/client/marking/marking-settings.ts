// The page's language, and what this browser remembers for one output folder.

const settings: { folder: string; messages: Record<string, string> } = JSON.parse(
  document.querySelector("script#settings")!.textContent,
);

export function say(english: string, values: Record<string, string | number> = {}): string {
  const filled = (_: string, name: string) => {
    const value = values[name];
    return typeof value === "number" ? String(Number(value.toFixed(2))) : String(value);
  };
  return (settings.messages[english] ?? english).replace(/\{(\w+)\}/g, filled);
}

/** Values by name. Where a browser refuses to store them, they last as long as the page. */
export class Remembered<T> {
  readonly #prefix: string;
  readonly #unstored = new Map<string, T>();

  constructor(kind: string, readonly storage: () => Storage = () => localStorage) {
    this.#prefix = `chalkcell-marking/${settings.folder}/${kind}/`;
  }

  get isAllStored(): boolean {
    return this.#unstored.size === 0;
  }

  get(name: string): T | undefined {
    const stored = () => JSON.parse(this.storage().getItem(this.#prefix + name) ?? "null");
    return this.#unstored.get(name) ?? unlessRefused(stored) ?? undefined;
  }

  set(name: string, value: T): void {
    this.#unstored.set(name, value);
    unlessRefused(() => {
      this.storage().setItem(this.#prefix + name, JSON.stringify(value));
      this.#unstored.delete(name);
    });
  }

  delete(name: string): void {
    this.#unstored.delete(name);
    unlessRefused(() => this.storage().removeItem(this.#prefix + name));
  }

  names(): string[] {
    const keys = unlessRefused(() => Object.keys(this.storage())) ?? [];
    const own = keys.filter((key) => key.startsWith(this.#prefix));
    const stored = own.map((key) => key.slice(this.#prefix.length));
    return [...new Set([...stored, ...this.#unstored.keys()])];
  }
}

export function unlessRefused<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

// For one tab, so that a new one never shows names unasked.
const switches = new Remembered<boolean>("switch", () => sessionStorage);

export const namesShown = (): boolean => switches.get("names") ?? false;
export const showNames = (shown: boolean): void => switches.set("names", shown);
