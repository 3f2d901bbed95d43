// What the pages do with an exercise in which the learner writes tests.

import { exerciseKind } from "../exercise/exercise-kind.ts";
import { Exercise } from "../exercise/exercise.ts";
import * as runTests from "./run-tests.ts";

export const testsKind: typeof exerciseKind = {
  ...exerciseKind,
  mount: (host, item) => new Exercise(host, item, undefined, runTests),
};
