import { InputError } from "../core/errors.js";
import type { Limit } from "../core/limits.js";
import { cached } from "../core/lists.js";
import { isNone, parseInches, parseWhole, parseYesNo } from "../core/values.js";
import { Names, quoted, wordKey } from "../core/words.js";
import { type Die, showDie } from "../dice/die.js";
import { parseDie } from "../dice/notation.js";
import type { Faces } from "../engine/replay.js";
import { NO_RACE, type Race } from "../games/full-thrust/races.js";
import { CREWS } from "../games/full-thrust/ruleset.js";
import { type Catalog, type Ruleset, rulesetsFor } from "../games/full-thrust/shipyard.js";
import type { Setting, Value } from "./kind.js";

export function words(name: string, help: string, choices: readonly string[], fallback?: string): Setting {
  const names = Names.words("value", choices);
  const rank = (value: Value): number => choices.indexOf(value as string);
  return { name, help, words: choices, default: fallback, parse: (text) => names.get(text), rank };
}

export function whole(name: string, help: string, least: number, most: number | Limit, fallback?: number): Setting {
  return { name, help, default: fallback, parse: (text) => parseWhole(text, least, most), rank: Number };
}

export function inches(name: string, help: string, fallback?: number): Setting {
  return { name, help, default: fallback, parse: parseInches, rank: Number };
}

export function yesNo(name: string, help: string): Setting {
  return { name, help, default: false, isSwitch: true, parse: parseYesNo, rank: Number };
}

export function rulesSetting(game: Ruleset["game"], help: string, fallback: string): Setting {
  return {
    name: "rules",
    help,
    default: fallback,
    parse: (text, catalog) => rulesetsFor(catalog, game).get(text).name,
  };
}

const FMA = "FMA rules, where the dice differ";

export function raceSetting(name: string, help: string): Setting {
  return { name, help, needs: FMA, default: NO_RACE.name, parse: (text, catalog) => raceNamed(text, catalog).name };
}

export function raceNamed(name: Value, catalog: Catalog): Race {
  if (wordKey(`${name}`) === NO_RACE.name) return catalog.races.exactly(NO_RACE.name) ?? NO_RACE;
  return catalog.races.get(`${name}`);
}

export const parseDieOrNone = (text: string): Die | null => (isNone(text) ? null : parseDie(text));

export const showDieOrNone = (die: Die | null): string => (die ? showDie(die) : "none");

function dieRank(value: Value): number {
  const die = parseDieOrNone(`${value}`);
  return die ? die.sides / 2 + die.plus + die.sides / 1000 : Number.MIN_SAFE_INTEGER;
}

/** These three have no default of their own, so that a race can supply one. */
export const CREW: Setting = {
  ...words("crew", "Crew quality", CREWS),
  needs: FMA,
  defaultHelp: "regular, or the race's",
};

export const BEAM: Setting = {
  name: "beam",
  needs: FMA,
  help: "The beam die",
  defaultHelp: "d8, or the race's",
  parse: (text) => showDie(parseDie(text)),
  rank: dieRank,
};

export const ECM: Setting = {
  name: "ecm",
  needs: FMA,
  help: "The ECM die, or none",
  defaultHelp: "none, or the race's",
  parse: (text) => showDieOrNone(parseDieOrNone(text)),
  rank: dieRank,
};

/** A sweep reads the same few values again for cell after cell. */
export function remembered<T>(read: (text: string) => T): (value: Value) => T {
  const known = new Map<Value, T>();
  return (value) => cached(known, value, () => read(`${value}`));
}

export function facesOf(thrown: ReadonlyMap<string, readonly string[]>): Faces {
  const face = (label: string, word: string): number => {
    if (/^\d+$/.test(word)) return Number(word);
    throw new InputError(`${label} ${quoted(word)} is not the face of a die. Give whole numbers.`);
  };
  return new Map([...thrown].map(([label, given]) => [label, given.map((word) => face(label, word))]));
}
