// Loading hundreds of small modules takes longer than most questions do, so the command and its worker are bundled,
// with the libraries that they start on.
import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { licencesIn } from "./bundle-licences.js";

const FOR_NODE = {
  bundle: true,
  platform: "node",
  // These find files of their own, or are wanted only for a report.
  external: ["vega", "vega-lite", "@resvg/resvg-js", "open", "graceful-fs"],
  minifyWhitespace: true,
  metafile: true,
  logLevel: "error",
};

/** esbuild makes a piece for each set of late imports that share code. If each has all that the start has, that is one piece. */
const oneStart = {
  name: "one-start",
  setup(it) {
    it.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { namespace: "late", path: relative(".", join(resolveDir, path)) } : undefined,
    );
    it.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `import "./dist/cli/program.js"; import "./dist/games/index.js"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: ".",
    }));
  },
};

export async function bundleCommand() {
  // V8 folds the constants of a function's scope and not those of a module, which makes battles up to half as fast again.
  const worker = await build({
    ...FOR_NODE,
    entryPoints: ["dist/node/worker.js"],
    outfile: "dist/node/worker.cjs",
    format: "cjs",
  });
  // The pieces lie one folder deep, as every module does, so that paths from `import.meta.url` still hold.
  const command = await build({
    ...FOR_NODE,
    entryPoints: ["dist/cli/main.js"],
    outbase: "dist",
    outdir: "dist",
    allowOverwrite: true,
    chunkNames: "bundled/[name]-[hash]",
    splitting: true,
    plugins: [oneStart],
    format: "esm",
    // For the libraries that are CommonJS.
    banner: {
      js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
    },
  });
  writeFileSync("dist/bundled/LICENCES.txt", licencesIn([worker, command]));
}
