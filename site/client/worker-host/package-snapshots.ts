// Which snapshot of imported packages a worker should start from, and how one is made ready.

import { decompressed } from "../pyodide/shipped-snapshot.ts";
import { type BootData, type OpenedSnapshot, PACKAGE_FOLDER } from "./protocol.ts";
import { zipEntries, type ZipEntry } from "./zip-entries.ts";

/** `chalkcell.packages.wheel_set.PackageSnapshot`. */
export interface PackageSnapshot {
  /** The names of its files: those of the snapshots that it was made on top of, then its own. */
  files: string[];
  /** It is for code whose imports need these wheels. */
  named: string[];
  /** With those that the imports turned out to use. */
  wheels: string[];
  libraries: string[];
}

const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w., \t]+))/gm;

/** A guess, made before there is a Python to ask. The worker installs whatever it misses. */
export function wheelsNamed(sources: string[], packages: BootData["packages"]): string[] {
  const code = sources.join("\n");
  const words = [...code.matchAll(IMPORT)]
    .flatMap(([, from, listed]) =>
      from ?? listed!.split(",").map((it) => it.trim().split(/\W/)[0]!)
    );
  if (words.includes("pandas") && /\.(plot|hist|boxplot)\b/.test(code)) words.push("matplotlib");
  return words.flatMap((word) => Object.hasOwn(packages, word) ? packages[word]! : []);
}

/** The one with the most of these wheels and no other. Of two alike, the later has more imported. */
export function bestSnapshot(snapshots: PackageSnapshot[], wheels: Set<string>) {
  const fitting = snapshots.filter((each) => each.named.every((wheel) => wheels.has(wheel)));
  return fitting.sort((one, other) => one.named.length - other.named.length).at(-1);
}

/** Gives the part of a snapshot that has this name. It may have it ready, and spare the work. */
export type Inflate = (name: string, work: () => Promise<Blob>) => Promise<Blob>;

/** `files` has the snapshot's own, its wheels, and perhaps their bytecode. */
export async function openSnapshot(
  snapshot: PackageSnapshot,
  files: Record<string, Blob>,
  inflate: Inflate = (_, work) => work(),
): Promise<OpenedSnapshot<Blob>> {
  let listing: Promise<Map<string, ZipEntry>> | undefined;
  const library = async (path: string) => {
    const entries = await (listing ??= entriesOf(snapshot.wheels.map((name) => files[name]!)));
    const { isDeflated, stored } = entries.get(path.slice(PACKAGE_FOLDER.length + 1))!;
    const blob = new Blob([stored()]);
    return isDeflated ? decompressed(blob, "deflate-raw").blob() : blob;
  };
  const [memory, libraries] = await Promise.all([
    Promise.all(snapshot.files.map((it) => inflate(it, () => decompressed(files[it]!).blob()))),
    Promise.all(snapshot.libraries.map((path) => inflate(path, () => library(path)))),
  ]);
  const archives = Object.entries(files).filter(([name]) => !snapshot.files.includes(name));
  return { memory, libraries, wheels: Object.fromEntries(archives) };
}

async function entriesOf(wheels: Blob[]): Promise<Map<string, ZipEntry>> {
  const archives = await Promise.all(wheels.map((wheel) => wheel.arrayBuffer()));
  return new Map(archives.flatMap((archive) => [...zipEntries(archive)]));
}
