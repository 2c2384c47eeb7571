import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Files } from "../study/load/host.js";
import { readBytes } from "./read.js";
import { isFolder, isShipped, shippedScenarios } from "./shipped.js";

const isFile = (path: string): boolean => existsSync(path) && !isFolder(path);

export const DISK: Files = {
  read: readBytes,
  /** Paths typed on Windows work elsewhere, and a shipped scenario can be included by its name. */
  locate(written, beside) {
    const [exact, slashed] = [written, written.replace(/\\/g, "/")].map((path) =>
      isAbsolute(path) ? path : join(beside ? dirname(beside) : ".", path),
    );
    return [exact, slashed].find(isFile) ?? shippedScenarios().exactly(written) ?? exact;
  },
  identify: (path) => (existsSync(path) ? realpathSync(path) : path),
  isFile,
  isShipped,
};
