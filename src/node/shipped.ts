import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Names } from "../core/words.js";
import { nameOfFile } from "../study/load/host.js";

const SHIPPED = fileURLToPath(new URL("../../scenarios", import.meta.url));

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The YAML and JSON files in a folder and the folders under it, leaving out reports and other tools' files. */
export function scenarioFilesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !/^(\.|node_modules$)/.test(name));
  const isOurs = (name: string): boolean =>
    /\.(ya?ml|json)$/i.test(name) && !/(\.schema|\.vl|^run|^package(-lock)?|^tsconfig)\.json$/i.test(name);
  // By name without the extension, so that a study's main scenario comes before its variations.
  return entries
    .sort((a, b) => (nameOfFile(a.name) < nameOfFile(b.name) ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? scenarioFilesIn(path) : isOurs(entry.name) ? [path] : [];
    });
}

/** The path of each shipped study, which is a scenario or a folder of them. */
export function shippedStudies(): Names<string> {
  const names = readdirSync(SHIPPED).sort();
  return new Names(
    "study",
    names.map((name) => [nameOfFile(name), join(SHIPPED, name)]),
  );
}

/** The path of every shipped scenario, by its own name. */
export function shippedScenarios(): Names<string> {
  return new Names(
    "scenario",
    scenarioFilesIn(SHIPPED).map((file) => [nameOfFile(file), file]),
  );
}

export const isShipped = (file: string): boolean => file.startsWith(SHIPPED);
