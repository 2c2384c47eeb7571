import { InputError } from "../../../../core/errors.js";
import { distinct } from "../../../../core/lists.js";
import type { Value } from "../../../../core/rows.js";
import { wordKey } from "../../../../core/words.js";
import { type Die, showDie, showDieOrNone } from "../../../../dice/roll/die.js";
import { parseDie, parseDieOrNone } from "../../../../dice/roll/notation.js";
import { rulesSetting, type Setting, words } from "../../../../study/settings/settings.js";
import { FULL_THRUST_RULEBOOK } from "../../files/definitions/rulesets.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { NO_RACE, type Race } from "../../rules/races.js";
import { CREWS, type Crew, type FullThrustRules } from "../../rules/ruleset.js";
import { doubtfulDice } from "../../rules/ships/digit-dice.js";

export const RULES: Setting<FullThrustRules> = {
  ...rulesSetting(
    "fma, classic, fleet-book, fma-unshared or a ruleset of yours (classic with a fighter; fleet-book with its ships or weapons)",
    (catalog) => catalog.rulesets(FULL_THRUST_RULEBOOK),
    "fma",
  ),
  hues: { fixed: { classic: "blue", fma: "orange", "fma-unshared": "green" } },
};

/** No race is red or blue, since it may fight on either side. */
export const RACE_HUES = {
  none: "grey",
  earth: "sky",
  narn: "brown",
  centauri: "amber",
  minbari: "purple",
  vorlon: "green",
} as const;

function checkDice(what: string, ...dice: (Die | null)[]): void {
  const doubt = doubtfulDice(what, dice);
  if (doubt) throw new InputError(`${doubt}.`);
}

const plainDie =
  <T extends Die | null>(parse: (text: string) => T) =>
  (text: string): T => {
    const die = parse(text);
    checkDice("this setting", die);
    return die;
  };

export const raceSetting = (name: string, help: string): Setting<Race> => ({
  name,
  help,
  default: NO_RACE.name,
  hues: { fixed: RACE_HUES },
  control: (catalog) => ({
    type: "choice",
    choices: distinct([NO_RACE.name, ...catalog.from(SHIPYARD).races.names()]),
  }),
  read(text, catalog) {
    const { races } = catalog.from(SHIPYARD);
    const race = wordKey(text) === NO_RACE.name ? (races.exactly(text) ?? NO_RACE) : races.get(text);
    checkDice(`the dice of ${race.name}`, race.beam, race.ecm);
    return race;
  },
  write: (race) => race.name,
  explain(value, catalog) {
    const race = catalog.from(SHIPYARD).races.exactly(value);
    const ecm = race?.ecm ? `${showDie(race.ecm)} ECM (a second defence die)` : "no ECM";
    return race && `${showDie(race.beam)} beams, ${ecm} and ${race.crew} crews. Source: ${race.source}`;
  },
});

function dieRank(value: Value): number {
  const die = parseDieOrNone(`${value}`);
  return die ? die.sides / 2 + die.plus + die.sides / 1000 : Number.MIN_SAFE_INTEGER;
}

/** These three have no default of their own, so that a race can supply one. */
export const CREW: Setting<Crew> = {
  ...words("crew", "Crew quality", CREWS),
  phrase: "with % crews",
  hues: { fixed: { green: "green", regular: "sky", veteran: "purple" } },
  defaultHelp: "regular, or the race's",
};

export const BEAM: Setting<Die> = {
  name: "beam",
  label: "beam die",
  phrase: "with % beams",
  help: "The beam die",
  defaultHelp: "d8, or the race's",
  control: () => ({ type: "die" }),
  read: plainDie(parseDie),
  write: showDie,
  rank: dieRank,
};

export const ECM: Setting<Die | null> = {
  name: "ecm",
  label: "ECM",
  phrase: "with % #",
  say: (value) => (value === "none" ? "no" : value),
  help: "The ECM die, or none",
  defaultHelp: "none, or the race's",
  control: () => ({ type: "die" }),
  read: plainDie(parseDieOrNone),
  write: showDieOrNone,
  rank: dieRank,
};
