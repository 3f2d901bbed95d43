// What a zip file holds, with nothing inflated yet. Libraries for this inflate all that they list.

export interface ZipEntry {
  isDeflated: boolean;
  size: number;
  /** Its bytes as they are in the archive. */
  stored(): Uint8Array<ArrayBuffer>;
}

const END_OF_DIRECTORY = 0x06054b50;
const DEFLATED = 8;
/** A wheel may keep importable files in these folders too. */
const WHEEL_DATA = /^[^/]+\.data\/(pure|plat)lib\//;

/** The files, by their path once installed. */
export function zipEntries(archive: ArrayBuffer): Map<string, ZipEntry> {
  const view = new DataView(archive), decoder = new TextDecoder();
  const short = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);
  let end = archive.byteLength - 22;
  while (long(end) !== END_OF_DIRECTORY) end--;
  const entries = new Map<string, ZipEntry>();
  for (let at = long(end + 16), left = short(end + 10); left; left--) {
    const path = decoder.decode(new Uint8Array(archive, at + 46, short(at + 28)));
    const header = long(at + 42), length = long(at + 20);
    const stored = () =>
      new Uint8Array(archive, header + 30 + short(header + 26) + short(header + 28), length);
    const entry = { isDeflated: short(at + 10) === DEFLATED, size: long(at + 24), stored };
    if (!path.endsWith("/")) entries.set(path.replace(WHEEL_DATA, ""), entry);
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return entries;
}
