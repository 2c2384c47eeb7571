// The command and the explorer hold copies of libraries, whose licences ask for their notices to go with them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The notices of every library in these builds, from their metafiles. */
export function licencesIn(builds) {
  const files = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((it) => /^licen[cs]e/i.test(it));
    return `${name}\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : license}\n`;
  });
  return [...new Set(notices)].sort().join("\n\n");
}
