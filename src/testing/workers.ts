// Workers are slow to warm up, so the tests use few and keep them. Vitest runs this before each file.
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { onThreads } from "../node/runners.js";
import { THOROUGH } from "./helpers.js";

// In the quick run, a test that does not say how many workers it wants gets one.
if (!THOROUGH) {
  os.availableParallelism = () => 1;
  syncBuiltinESMExports();
}

// Idle workers are stopped after two seconds. An empty run keeps them.
const keep = (workers) => onThreads(workers)([], { trials: 0, seed: 1 });
globalThis.keepingWorkers ??= setInterval(() => [undefined, 1, 2].map(keep), 500).unref();
