import { resolve } from "node:path";
import { InputError } from "../core/errors.js";
import { parseYesNo } from "../core/values.js";
import { quoted } from "../core/words.js";
import { entryOf } from "../input/entry.js";
import { described, record, scalar } from "../input/shape.js";
import type { Opening } from "../report/pages/explorer.js";
import { baseName, type Host, nameOfFile } from "../study/load/host.js";
import { type Command, HTML_FILE, type Invocation, optionFlags } from "./command.js";
import { print } from "./output.js";

const SHAPES = {
  out: described("The .html file to write (default explorer.html)", HTML_FILE),
  open: described("Open it in your browser; --no-open only writes it", scalar(parseYesNo)),
};

/** A scenario and every file that it includes, once it is known to load. A file of definitions opens too. */
async function openingOf(name: string, host: Host): Promise<Opening> {
  const [{ loadScenarios }, { Loader }, { decodeText }] = await Promise.all([
    import("../node/scenarios.js"),
    import("../study/load/load.js"),
    import("../input/text.js"),
  ]);
  const isFile = host.files.isFile(name);
  if (!isFile) {
    const all = loadScenarios([name], {}, host);
    const main = all.find((it) => it.name === nameOfFile(name)) ?? all[0];
    if (main.isShipped) return { study: main.name };
    throw new InputError(`${name} is a folder. Name one of its scenarios.`);
  }
  const read = new Map<string, string>();
  const files = {
    ...host.files,
    read(...[path, from]: Parameters<Host["files"]["read"]>): Uint8Array {
      const bytes = host.files.read(path, from);
      const [text, earlier] = [decodeText(bytes, path, from), read.get(baseName(path))];
      if (earlier !== undefined && earlier !== text)
        throw new InputError(
          `the explorer has no folders, and two files are named ${quoted(baseName(path))}. Rename one.`,
        );
      read.set(baseName(path), text);
      return bytes;
    },
  };
  const loader = new Loader({ ...host, files });
  loader.included(loader.open(name).file.include ?? [], name, name);
  return { files: [...read].map(([own, text]) => ({ name: own, text })) };
}

async function explore({ words: [name], flags }: Invocation, host: Host): Promise<number> {
  const { writeExplorer } = await import("../node/explorer.js");
  const { out = "explorer.html", open = true } = record(SHAPES).read(entryOf(flags), "");
  await writeExplorer(out, host.warn, name === undefined ? undefined : await openingOf(name, host));
  await print([`Wrote ${out}. It needs nothing else: open it in a browser, mail it, or put it on a site.\n`]);
  if (!open) return 0;
  const cannot = (): void => host.warn("No browser could be started. Open the file yourself.");
  await (await import("open")).default(resolve(out)).then((child) => child.on("error", cannot), cannot);
  return 0;
}

export const EXPLORE: Command = {
  name: "explore",
  summary: "Write the explorer, which is all of Anorak in one web page, and open it",
  words: { usage: "[scenario]", most: 1 },
  flags: optionFlags(SHAPES),
  examples: ["", "jackpot", "my-study.yaml --out for-playtesters.html --no-open"],
  run: explore,
};
