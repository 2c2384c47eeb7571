import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Tests run the built code, as users do. Through Vitest's own loader the engines take twice as long. */
const builtCode = {
  name: "built-code",
  enforce: "pre",
  resolveId(name, importer) {
    if (!name.startsWith(".") || !importer) return null;
    const built = join(root, "dist", relative(join(root, "src"), join(dirname(importer), name)));
    return existsSync(built) ? built : null;
  },
};

/**
 * Node 20 would spend a third of the run optimising code that the tests soon leave, so it waits longer and inlines less.
 * Later versions have a cheaper compiler for that, and lack the first flag.
 */
const LESS_OPTIMISING = [
  "--interrupt-budget=1000000",
  "--max-inlined-bytecode-size=60",
  "--max-inlined-bytecode-size-cumulative=100",
];

export default {
  root,
  plugins: [builtCode],
  test: {
    server: { deps: { external: [/\/dist\//] } },
    reporters: ["dot"],
    include: ["src/**/*.test.ts"],
    setupFiles: ["src/testing/workers.ts"],
    execArgv: process.versions.node.startsWith("20.") ? LESS_OPTIMISING : [],
    // Test files share processes, so that modules load once and compiled code and workers stay warm.
    isolate: false,
    // Each process has threads of its own for trials and for compiling, and pays for its own warming up.
    // The thorough run is long enough for that not to count, and spends much of its time waiting for browsers.
    maxWorkers: Math.ceil(availableParallelism() / (process.env.ANORAK_THOROUGH ? 1 : 2)),
    // The time limits only catch hangs: speed is measured by `npm run bench`.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
};
