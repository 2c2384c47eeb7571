import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../core/errors.js";
import { quoted, suggest } from "../core/words.js";
import { entryOf } from "../input/entry.js";
import { described, record } from "../input/shape.js";
import { type Command, FLAGS, type Invocation, optionFlags } from "./command.js";
import { print } from "./output.js";

const SHAPES = { out: described("The folder to copy into (default: this one)", FLAGS.out) };

async function init({ words: [study = "my-study"], flags }: Invocation): Promise<number> {
  const { out = "." } = record(SHAPES).read(entryOf(flags), "");
  const { isFolder, scenarioFilesIn, shippedScenarios, shippedStudies } = await import("../node/shipped.js");
  const { copySchemaTo, withSchemaLink } = await import("../node/schema-link.js");
  const { STARTERS } = await import("../games/starters.js");
  const starter = STARTERS.find(study);
  const source = starter ? undefined : (shippedStudies().find(study) ?? shippedScenarios().find(study));
  if (!starter && !source) {
    throw new InputError(
      `unknown study ${quoted(study)}. ${suggest(study, [...shippedStudies().names(), ...STARTERS.names()])}`,
    );
  }

  const target = join(out, source ? basename(source) : `${starter?.name}.yaml`);
  if (existsSync(target))
    throw new InputError(`${target} already exists, and will not be replaced. Move it, or choose another --out.`);
  let schema: string | undefined;
  try {
    mkdirSync(out, { recursive: true });
    if (source) cpSync(source, target, { recursive: true, force: false, errorOnExist: true });
    else writeFileSync(target, `${starter?.text}`, { flag: "wx" });
    const [folder, files] = isFolder(target) ? [target, scenarioFilesIn(target)] : [out, [target]];
    // Since 1.0, one shipped scenario is copied as one file, with nothing beside it.
    if (!source || isFolder(target)) schema = copySchemaTo(folder);
    for (const file of files) writeFileSync(file, withSchemaLink(readFileSync(file, "utf8"), file, folder));
  } catch (error) {
    throw new InputError(`out: cannot write ${target}: ${(error as Error).message}`);
  }
  const command = starter && !/^kind:/m.test(starter.text) ? "list ships --include" : "run";
  await print([
    `Wrote ${target}. Edit it, then try: anorak ${command} ${/\s/.test(target) ? `"${target}"` : target}\n`,
  ]);
  if (schema) await print([`${schema} lets an editor check and complete its keys.\n`]);
  return 0;
}

export const INIT: Command = {
  name: "init",
  summary: "Copy a shipped study, or a starter such as house-rule, to edit",
  words: { usage: "[study]", most: 1 },
  flags: optionFlags(SHAPES),
  examples: ["", "house-rule", "jackpot"],
  run: init,
};
