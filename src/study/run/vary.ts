// Each path under `vary` becomes one more setting of the kind, so that all that works for a setting works for it.
import { attempt, InputError, whileReading } from "../../core/errors.js";
import { cached, groupBy, total } from "../../core/lists.js";
import { plainText } from "../../core/plain.js";
import type { Value, Values } from "../../core/rows.js";
import { isNone } from "../../core/values.js";
import { quoted, withSpaces } from "../../core/words.js";
import { parseDice } from "../../dice/roll/notation.js";
import { masked } from "../../input/brackets.js";
import type { Entry } from "../../input/entry.js";
import { pairsOf } from "../../input/shape.js";
import type { Kind, KindWork, Resolved } from "../contract/kind.js";
import { type Path, parsePath } from "../definitions/paths.js";
import type { Scenario } from "../load/scenario.js";
import { Variants } from "../load/variants.js";
import { asIs, type Setting } from "../settings/settings.js";
import type { Cells } from "../sweep/cells.js";
import { choicesOf, settingsShape } from "../sweep/sweep.js";

/** A scenario's kind and setup with its paths among their settings. */
export interface Varied {
  readonly kind: Kind;
  readonly setup: Entry | undefined;
  readonly variants?: Variants;
  readonly notes: readonly string[];
}

/** "1.000" stays text, for the definition to refuse as it would in a file. */
export function typed(text: string): Value {
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text);
  return /^[+-]?(0(\.\d+)?|[1-9]\d{0,14}(\.\d\d?|\.\d{4,})?)$/.test(text) ? Number(text) + 0 : text;
}

function labelOf({ thing, keys }: Path): string {
  const words = keys.map((key) => (/^\d+$/.test(key) ? `[${key}]` : ` ${withSpaces(key)}`));
  return keys.length ? `${thing.name}'s${words.join("")}` : thing.name;
}

export function settingOf(path: Path, variants: Variants): Setting<Value> {
  // Only the definition knows what a value means, so the first spelling of each stands for the others.
  const spellings = new Map<string, Value>();
  return {
    name: path.name,
    help: `A value of the ${path.definable.noun} ${path.thing.name}`,
    label: labelOf(path),
    phrase: "with # at %",
    isPath: true,
    control: () => ({ type: "text" }),
    accepts: (text) => variants.accept({ [path.name]: text }),
    read: (text) => cached(spellings, text.toLowerCase().replace(/ ?([^\p{L}\p{N} ]) ?/gu, "$1"), () => typed(text)),
    write: asIs,
  };
}

function diceRank(value: Value): number {
  if (isNone(`${value}`)) return Number.MIN_SAFE_INTEGER;
  const dice = attempt(() => parseDice(`${value}`));
  return dice ? total(dice.map(({ sides, plus }) => (sides + 1) / 2 + plus)) : Number.NaN;
}

/** Numbers have an order, and so have dice. Anything else stays as it was given. */
export function rankAmong(values: readonly Value[]): Setting["rank"] {
  if (values.every((value) => typeof value === "number")) return Number;
  return values.every((value) => !Number.isNaN(diceRank(value))) ? diceRank : undefined;
}

/** PowerShell hands over `d4,d6` as `d4 d6`, which may also be one value. */
function mayBeList({ name, accepts }: Setting, value: Value): string[] {
  const words = masked(`${value}`).includes(" ") ? `${value}`.split(" ") : [];
  // A number and then a word is a count of something.
  if (words.length < 2 || /^\d+ [a-z]{2}/i.test(`${value}`) || !words.every((word) => accepts?.(word))) return [];
  return [`${name} ${quoted(`${value}`)} is read as one value. To try each, write "${name}=${words}", in quotes.`];
}

export function varied(kind: Kind, { options, games, definitions, catalog, setup, cases = [] }: Scenario): Varied {
  const nameOf = (path: string): string | undefined => attempt(() => parsePath(path, definitions).name);
  const fault = definitions.fault((path) => (options.vary ?? []).some(({ key }) => nameOf(key) === nameOf(path)));
  if (fault) throw fault;
  if (!options.vary?.length) return { kind, setup, notes: [] };
  const asked = options.vary.map(({ key, place, value }) => ({
    ...whileReading(`vary ${key}`, place, () => parsePath(key, definitions)),
    place,
    items: value.type === "list" ? value.items : [value],
  }));
  // A path that comes again adds to its values, as a setting's flag does.
  const paths = [...groupBy(asked, ({ name }) => name).values()].map((same) => ({
    ...same[0],
    items: same.flatMap(({ items }) => items),
  }));
  const variants = new Variants(games, definitions, paths);
  const whole: Entry = {
    type: "map",
    place: setup?.place ?? paths[0].place,
    pairs: [
      ...(setup ? pairsOf(setup, "setup") : []),
      ...paths.map(({ name, place, items }) => ({ key: name, place, value: { type: "list", items, place } as const })),
    ],
  };
  const added = paths.map((path) => settingOf(path, variants));
  const shape = settingsShape([...kind.settings, ...added]);
  const choices = [shape.read(whole, "setup"), ...cases.map((entry) => shape.read(entry, "cases"))].map((written) =>
    choicesOf(written, added, catalog),
  );
  const valuesOf = ({ name }: Setting): Value[] => choices.flatMap((it) => it.get(name) ?? []);
  return {
    kind: { ...kind, settings: [...kind.settings, ...added.map((it) => ({ ...it, rank: rankAmong(valuesOf(it)) }))] },
    setup: whole,
    variants,
    // No shell has touched a file.
    notes: added.flatMap((it, at) => (paths[at].place ? [] : valuesOf(it).flatMap((value) => mayBeList(it, value)))),
  };
}

export const effectOf = ({ inPlay, trial, dice, facts }: Resolved, { labelFields }: KindWork): string =>
  plainText([inPlay?.() ?? trial.data, dice, facts], labelFields);

/** Refuses a path that no cell uses. One that only repeats the value as written gets a note. */
export async function idlePaths(
  kind: KindWork,
  cells: Cells,
  resolve: (given: Values) => Resolved,
  pause?: () => Promise<void> | undefined,
): Promise<string[]> {
  const matters = async (path: string): Promise<boolean> => {
    for (const { given } of cells.all) {
      await pause?.();
      const plain = attempt(() => resolve({ ...given, [path]: null }));
      if (!plain || effectOf(plain, kind) !== effectOf(resolve(given), kind)) return true;
    }
    return false;
  };
  const notes: string[] = [];
  for (const path of cells.paths) {
    if (await matters(path)) continue;
    const [{ given }] = cells.all;
    const [own, plain] = [given, { ...given, [path]: null }].map(
      (values) => cells.settingsOf({ ...cells.all[0], given: values }).catalog,
    );
    if (cells.swept.includes(path) || own.contents() !== plain.contents())
      throw new InputError(
        `varying ${path} changes nothing here, since no cell uses it. Check its name against what the question names, or leave it out.`,
      );
    notes.push(`Varying ${path} changes nothing here: it has that value already.`);
  }
  return notes;
}
