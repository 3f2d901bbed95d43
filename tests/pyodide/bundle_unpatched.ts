// Bundles the worker around `unpatched_adapter.ts`, into the file that is given. Runs in
// `site/client`.

import * as path from "node:path";
import * as esbuild from "esbuild";

const standIn = path.join(import.meta.dirname!, "unpatched_adapter.ts");
await esbuild.build({
  entryPoints: ["worker/main.ts"],
  outfile: Deno.args[0],
  bundle: true,
  format: "esm",
  external: ["node:*"],
  nodePaths: [path.resolve("node_modules")],
  plugins: [{
    name: "unpatched",
    setup: (build) => build.onResolve({ filter: /\/adapter\.ts$/ }, () => ({ path: standIn })),
  }],
});
await esbuild.stop();
