import { printable } from "../core/blocks.js";
import { InputError } from "../core/errors.js";
import { DISK } from "../node/files.js";
import { type Game, kindsOf } from "../study/contract/game.js";
import { CHECK } from "./check.js";
import { DIFF } from "./diff.js";
import { EXPLORE } from "./explore.js";
import { readCommandLine } from "./flags.js";
import { INIT } from "./init.js";
import { listCommand } from "./list.js";
import { print, warnOnce } from "./output.js";
import { questionCommand } from "./question.js";
import { RUN } from "./run.js";
import { SCHEMA } from "./schema.js";
import { toolCommand } from "./tool.js";
import { TUNE } from "./tune.js";

export function fail(error: unknown): number {
  const { message = `${error}`, stack } = error as Error;
  process.stderr.write(`anorak: ${printable(process.env.ANORAK_DEBUG ? `${stack}` : message)}\n`);
  return error instanceof InputError ? 2 : 3;
}

/** The whole command line, for these games. Resolves to the exit status. */
export async function runProgram(args: readonly string[], games: readonly Game[]): Promise<number> {
  const commands = [
    ...kindsOf(games).values().map(questionCommand),
    EXPLORE,
    RUN,
    CHECK,
    TUNE,
    DIFF,
    ...games.flatMap(({ tools = [] }) => tools.map(toolCommand)),
    listCommand(games),
    INIT,
    SCHEMA,
  ];
  try {
    const asked = await readCommandLine(args, commands);
    if (typeof asked !== "string")
      return await asked.command.run(asked.invocation, { games, files: DISK, warn: warnOnce() });
    await print([asked]);
    return 0;
  } catch (error) {
    return fail(error);
  }
}
