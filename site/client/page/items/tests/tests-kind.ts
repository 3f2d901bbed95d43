// What the pages do with an exercise in which the learner writes tests.

import { MissingFile } from "../../data.ts";
import { exerciseKind } from "../exercise/exercise-kind.ts";
import { Exercise } from "../exercise/exercise.ts";

const running = () =>
  import("./run-tests.ts").catch(() => Promise.reject(new MissingFile("run-tests")));

export const testsKind: typeof exerciseKind = {
  ...exerciseKind,
  mount: (host, item) => new Exercise(host, item, undefined, running),
};
