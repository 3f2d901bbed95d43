// Whose the work in this browser is.

import * as saved from "./saved.ts";

type Person = Pick<saved.Entry<"learner">, "id" | "name">;

/** As in `grade`: letter case, width, spaces and unseen marks tell no two ids apart. */
export function identity(text = ""): string {
  return text.normalize("NFKC").toUpperCase().toLowerCase().replace(/[\s\p{Cc}\p{Cf}]/gu, "");
}

function differ(one?: string, other?: string): boolean {
  return Boolean(identity(one) && identity(other)) && identity(one) !== identity(other);
}

/** The id that the work went under before the present one was typed over it. */
export function formerOwner(): string | undefined {
  const { id, owner } = saved.read("learner", "me");
  return differ(id, owner) && saved.hasWork() ? owner : undefined;
}

export function idHere(): string {
  const { id, owner } = saved.read("learner", "me");
  return formerOwner() || id?.trim() || owner || "";
}

/** Whether a file is from the person whose work is here. With nobody's here, any file is. */
export function isOwnFile(file: Person): boolean | "unknown" {
  const { id, name, owner } = saved.read("learner", "me"), here = id?.trim() || owner;
  if (differ(here, file.id)) return false;
  if (differ(name, file.name)) return "unknown";
  if (identity(here)) return identity(file.id) && !formerOwner() ? true : "unknown";
  return saved.hasWork() || (identity(name) && !identity(file.name)) ? "unknown" : true;
}

export function takeOwner(file: Person): void {
  const here = saved.read("learner", "me");
  const id = here.id?.trim() || file.id?.trim(), name = here.name?.trim() || file.name;
  if (id || name) saved.update("learner", "me", { id, name, owner: id || here.owner });
}
