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
  const { shippedScenarios, shippedStudies } = await import("../node/shipped.js");
  const { copyStudy } = await import("../node/copying.js");
  const { STARTERS } = await import("../games/starters.js");
  const starter = STARTERS.find(study);
  const source = starter ? undefined : (shippedStudies().find(study) ?? shippedScenarios().find(study));
  if (!starter && !source) {
    throw new InputError(
      `unknown study ${quoted(study)}. ${suggest(study, [...shippedStudies().names(), ...STARTERS.names()])}`,
    );
  }

  const target = join(out, source ? basename(source) : `${starter?.name}${starter?.files ? "" : ".yaml"}`);
  const schema = copyStudy(source ? { path: source } : { text: `${starter?.text}`, files: starter?.files }, target);
  const command = starter && !/^kind:/m.test(starter.text) ? "list ships --include" : "run";
  await print([
    `Wrote ${target}. Edit it, then try: anorak ${command} ${/\s/.test(target) ? `"${target}"` : target}\n`,
  ]);
  if (schema) await print([`${schema} lets an editor check and complete its keys.\n`]);
  return 0;
}

export const INIT: Command = {
  name: "init",
  summary: "Copy a shipped study, or a starter such as own-game or house-rule, to edit",
  words: { usage: "[study]", most: 1 },
  flags: optionFlags(SHAPES),
  examples: ["", "own-game", "house-rule", "jackpot"],
  run: init,
};
