import { InputError } from "../core/errors.js";
import { groupBy } from "../core/lists.js";
import { quoted, wordKey } from "../core/words.js";
import { type Entry, entryOf } from "../input/entry.js";
import type { KindInput } from "../study/contract/kind.js";
import { stemOf } from "../study/load/host.js";
import type { Flag, Invocation } from "./command.js";

/** The flags of a kind that is built for some text of the user's. */
export function sourceFlags({ source }: KindInput): Flag[] {
  if (!source) return [];
  return [
    { name: "file", help: `A file that holds a ${source.setting}. Give it again for more`, group: "Settings" },
    { name: "set", help: `NAME=VALUES: set or sweep a param of the ${source.setting}`, group: "Settings" },
  ];
}

/** A flag that is given again comes as a list. */
const each = (flag: unknown): string[] => [flag ?? []].flat().map(String);

function assignment(text: string): { name: string; values: string } {
  const [, name, values] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (!name) throw new InputError(`set: ${quoted(text)} is not accepted. Write it as name=values, such as dice=1..6.`);
  return { name, values };
}

/** A question's settings, as a scenario's `setup` would have them, and the files that its `--file` names. */
export function setupOf(
  { settings, source }: KindInput,
  { words, flags }: Invocation,
): { setup: Entry; files: string[] } {
  const files = each(flags.file);
  const sources = source ? [...words, ...each(flags[source.setting]), ...files.map(stemOf)] : [];
  const given = settings.map(({ name, isSwitch }): [string, unknown] => {
    if (name === source?.setting) return [name, sources.length ? sources : undefined];
    return [name, isSwitch && flags[name] === "" ? true : flags[name]];
  });
  const set = [...groupBy(each(flags.set).map(assignment), ({ name }) => wordKey(name)).values()];
  const pairs = [...given, ...set.map((same): [string, unknown] => [same[0].name, same.map(({ values }) => values)])];
  return {
    setup: {
      type: "map",
      pairs: pairs.flatMap(([key, value]) => (value === undefined ? [] : { key, value: entryOf(value) })),
    },
    files,
  };
}
