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

export default {
  root,
  plugins: [builtCode],
  test: {
    server: { deps: { external: [/\/dist\//] } },
    reporters: ["dot"],
    include: ["src/**/*.test.ts"],
    // Test files share a process a core, so that modules load once and compiled code and workers stay warm.
    isolate: false,
    maxWorkers: availableParallelism(),
    // The time limits only catch hangs: speed is measured by `npm run bench`.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
};
