import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { InputError } from "../core/errors.js";
import { distinct, groupBy } from "../core/lists.js";
import { quoted, suggest, wordKey } from "../core/words.js";
import type { Options } from "../study/definitions/options.js";
import { type Host, nameOfFile } from "../study/load/host.js";
import { Loader } from "../study/load/load.js";
import { onlyDefines, type Scenario } from "../study/load/scenario.js";
import { isFolder, isShipped, scenarioFilesIn, shippedScenarios, shippedStudies } from "./shipped.js";

/** A file on its own belongs to its folder's study only if it is named after it, as `races/races-dice.yaml` is. */
function studyHolding(path: string): string | undefined {
  const folder = basename(resolve(dirname(path)));
  return `${nameOfFile(path)}-`.startsWith(`${folder}-`) ? folder : undefined;
}

function openAll(argument: string, loader: Loader): ReturnType<Loader["open"]>[] {
  const shipped = (): string | undefined => shippedStudies().exactly(argument) ?? shippedScenarios().exactly(argument);
  // A folder with no scenarios, such as last time's report, does not hide the shipped study of the same name.
  const isLocal = existsSync(argument) && (!isFolder(argument) || scenarioFilesIn(argument).length > 0);
  const path = isLocal ? argument : (shipped() ?? argument);
  if (!existsSync(path)) {
    const hint = /[\\/.]/.test(argument) ? "" : ` ${suggest(argument, shippedStudies().names())}`;
    throw new InputError(`there is no file, folder or shipped study named ${quoted(argument)}.${hint}`);
  }
  if (!isFolder(path)) return [{ ...loader.open(path), folder: studyHolding(path) }];
  const opened = scenarioFilesIn(path).map((file) => ({
    ...loader.open(file),
    folder: isShipped(file) ? studyHolding(file) : basename(resolve(dirname(file))),
  }));
  const scenarios = opened.filter(({ file }) => !onlyDefines(file));
  if (scenarios.length === 0)
    throw new InputError(`the folder ${path} holds no scenario (.yaml, .yml or .json, with a kind).`);
  return scenarios;
}

/** Reads scenario files, folders of them and shipped studies. With no arguments, it reads every shipped study. */
export function loadScenarios(args: readonly string[], flags: Options, host: Host): Scenario[] {
  const loader = new Loader(host);
  const opened = (args.length ? distinct(args) : shippedStudies().values()).flatMap((it) => openAll(it, loader));
  const unique = [...groupBy(opened, ({ path }) => realpathSync(path)).values()].map(([first]) => first);
  for (const [first, second] of groupBy(unique, ({ path }) => wordKey(nameOfFile(path))).values()) {
    if (second)
      throw new InputError(`${first.path} and ${second.path} have the same name, so their reports would clash.`);
  }
  return unique.map((file) => loader.scenario(file, flags));
}
