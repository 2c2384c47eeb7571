// Loading hundreds of small modules takes longer than most questions do, so the command and its worker are bundled.
import { build } from "esbuild";

/** The pieces lie one folder deep, as every module does, so that paths from `import.meta.url` still hold. */
export const bundleCommand = () =>
  build({
    entryPoints: ["dist/cli/main.js", "dist/node/worker.js"],
    outbase: "dist",
    outdir: "dist",
    allowOverwrite: true,
    chunkNames: "bundled/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    external: ["#*"],
    logLevel: "error",
  });
