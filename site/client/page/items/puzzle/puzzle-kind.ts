// What the pages do with a puzzle: all that they do with an exercise, in another editor.

import { exerciseKind } from "../exercise/exercise-kind.ts";
import { Exercise } from "../exercise/exercise.ts";

const board = async () => (await import("./board.ts")).Board;

export const puzzleKind: typeof exerciseKind = {
  ...exerciseKind,
  mount: (host, item) => new Exercise(host, item, board),
};
