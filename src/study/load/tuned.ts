// Values under `tuned` win over the definitions, just as one cell's varied values do.
import { InputError, whileReading } from "../../core/errors.js";
import { Names, wordKey } from "../../core/words.js";
import { type Entry, entryOf, type Pair, pairsIn, plainOf } from "../../input/entry.js";
import { valueAt } from "../../input/patch.js";
import { catalogOf, definablesOf, type Game } from "../contract/game.js";
import type { KindInput } from "../contract/kind.js";
import { type Definition, TUNED, type Warn } from "../definitions/definitions.js";
import { parsePath } from "../definitions/paths.js";
import type { Scenario } from "./scenario.js";
import { Variants } from "./variants.js";

type File = Readonly<Record<string, unknown>>;

/** Any other key is a setting, such as a formula's param. */
export const isPath = (key: string): boolean => key.includes(".");

/** So that it loads alone, a saved tuning has copies of the user's definitions. They give way to the originals. */
function withoutCopies(games: readonly Game[], files: readonly File[]): File[] {
  const saved = files.filter((file) => file[TUNED] && !file.kind);
  const others = files.filter((file) => !saved.includes(file));
  const definedIn = (file: File, key: string): Definition<unknown>[] => (file[key] ?? []) as Definition<unknown>[];
  const trimmed = saved.map((file, at) => {
    const sorts = definablesOf(games).map(({ key, merged, shape }) => {
      const taken = new Set(
        [...others, ...saved.slice(at + 1)].flatMap((it) => definedIn(it, key).map(({ name }) => wordKey(name))),
      );
      const own = definedIn(file, key);
      // Where definitions add up, the later wins. A copy without a place is replaced without a warning.
      const placeless = (it: Definition<unknown>): unknown => shape.read(entryOf(plainOf(it.entry)), it.name);
      return [
        key,
        merged ? own.map((it) => ({ ...it, value: placeless(it) })) : own.filter((it) => !taken.has(wordKey(it.name))),
      ];
    });
    return { ...file, ...Object.fromEntries(sorts) };
  });
  return [...trimmed, ...others];
}

function textOf({ key, value, place }: Pair): string {
  const text = valueAt(value, {}, []);
  if (text) return text;
  throw new InputError(`${TUNED} ${key} needs one value.`, place);
}

/** What the games ship with, on top of that what these files define, and on top of that their tuned values. */
export function tunedCatalogOf(
  games: readonly Game[],
  files: readonly File[],
  warn: Warn,
): ReturnType<typeof catalogOf> {
  const written = catalogOf(games, withoutCopies(games, files), warn);
  const changes = written.definitions.tuned
    .filter(({ key }) => isPath(key))
    .map((pair) => {
      const path = whileReading(`${TUNED} ${pair.key}`, pair.place, () => parsePath(pair.key, written.definitions));
      return { ...path, place: pair.place, text: textOf(pair) };
    });
  if (changes.length === 0) return written;
  const { warnings, ...tuned } = new Variants(games, written.definitions, changes, TUNED).applied(
    Object.fromEntries(changes.map(({ name, text }) => [name, text])),
  );
  for (const warning of warnings) warn(`With the tuned values, ${warning}`);
  return tuned;
}

/** The scenario with these settings, in place of any values that its setup and cases give them. */
export function withSettings(scenario: Scenario, kind: KindInput, settings: readonly Pair[]): Scenario {
  if (settings.length === 0) return scenario;
  const names = Names.of("setting", kind.settings);
  const isKept = ({ key }: Pair): boolean =>
    !settings.some((it) => names.findSingularToo(it.key) === names.findSingularToo(key));
  const without = (entry: Entry | undefined, more: readonly Pair[] = []): Entry =>
    entry && entry.type !== "map"
      ? entry
      : { type: "map", place: entry?.place, pairs: [...pairsIn(entry).filter(isKept), ...more] };
  return { ...scenario, setup: without(scenario.setup, settings), cases: scenario.cases?.map((it) => without(it)) };
}

/** A tuned setting wins over a scenario's own, but not over one that was typed for this very question. */
export function withTunedSettings(scenario: Scenario, kind: KindInput): { written: Scenario; notes: string[] } {
  const all = scenario.definitions.tuned.filter(({ key }) => !isPath(key));
  if (all.length === 0 || scenario.hasTunedSettings) return { written: scenario, notes: [] };
  const names = Names.of("setting", kind.settings);
  const typed = scenario.isQuestion ? pairsIn(scenario.setup).map(({ key }) => names.findSingularToo(key)) : [];
  const unknown = all.find(({ key }) => !names.findSingularToo(key));
  if (unknown) {
    const message = `${TUNED} ${unknown.key}: ${kind.name} has no such setting here, so it could not count. Remove that line`;
    throw new InputError(`${message}, or ask the question that was tuned.`, unknown.place);
  }
  const beaten = all.filter(({ key }) => typed.includes(names.findSingularToo(key)));
  const kept = all.filter((it) => !beaten.includes(it));
  return {
    written: { ...withSettings(scenario, kind, kept), hasTunedSettings: true },
    notes: beaten.map((pair) => `The ${pair.key} that you gave wins over the tuned ${textOf(pair)}.`),
  };
}
