// The table of the kinds of item. `chalkcell.items.kinds` has the same for the build.

import type { ItemOutline } from "../data.ts";
import { exerciseKind } from "./exercise/exercise-kind.ts";
import type { ItemKind, Score } from "./kind.ts";
import { puzzleKind } from "./puzzle/puzzle-kind.ts";
import { quizKind } from "./quiz/quiz-kind.ts";
import { testsKind } from "./tests/tests-kind.ts";

export const KINDS: Record<string, ItemKind> = {
  exercise: exerciseKind,
  puzzle: puzzleKind,
  tests: testsKind,
  quiz: quizKind,
};

export const kindOf = (item: ItemOutline): ItemKind => KINDS[item.kind]!;
export const score = (item: ItemOutline): Score => kindOf(item).score(item);
