import { baseName, type Host } from "./host.js";

/**
 * A host for loading one scenario, which passes each warning on and also keeps it for that scenario's report.
 * A report is shared, so the kept one names its file without the folders. `path` is the scenario's own.
 */
export function keepingWarnings(outer: Host, path?: string): { host: Host; warnings: readonly string[] } {
  const paths = path ? [path] : [];
  const warnings: string[] = [];
  const host: Host = {
    ...outer,
    files: {
      ...outer.files,
      read(file, from) {
        paths.push(file);
        return outer.files.read(file, from);
      },
    },
    warn(message) {
      outer.warn(message);
      const longestFirst = paths.toSorted((a, b) => b.length - a.length);
      warnings.push(longestFirst.reduce((text, file) => text.split(file).join(baseName(file)), message));
    },
  };
  return { host, warnings };
}
