// What follows from a learner's id in a personal quiz, exactly as `personal.py` has it.

/** Questions that are worth the same, and how many of them each learner gets. */
export type Pool = [ids: string[], size: number];

export function picked(pools: Pool[], learner: string, quiz: string): string[] {
  const byLot = (id: string) => lot(learner, `pick ${quiz}/${id}`);
  return pools.flatMap(([ids, size]) =>
    ids.toSorted((one, other) => byLot(one) - byLot(other)).slice(0, size)
  );
}

/** `learner` is the `identity` of the id. */
export function lot(learner: string, about: string): number {
  return mix(0, `${about} ${learner} ${about}`);
}

export function mix(seed: number, text: string): number {
  for (const each of text) {
    seed = Math.imul(seed ^ each.codePointAt(0)!, 0x9e3779b1);
    seed ^= seed >>> 15;
  }
  return seed >>> 0;
}
