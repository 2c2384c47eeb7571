import { Forbidden } from "../../../core/errors.js";
import { parseNumber } from "../../../core/values.js";
import { showDie } from "../../../dice/die.js";
import { parseDie } from "../../../dice/notation.js";
import type { Odds } from "../../../engine/odds.js";
import {
  chanceMetric,
  type Kind,
  type Metric,
  meanMetric,
  type Resolved,
  type Setting,
  type Trait,
  type Value,
  type Values,
} from "../../../study/kind.js";
import {
  BEAM,
  CREW,
  ECM,
  inches,
  parseDieOrNone,
  raceNamed,
  raceSetting,
  remembered,
  rulesSetting,
  showDieOrNone,
  whole,
  words,
  yesNo,
} from "../../../study/settings.js";
import { mean } from "../../../study/statistics.js";
import {
  type Battle,
  battleKey,
  DOCTRINES,
  FIRE_ORDERS,
  MOVEMENTS,
  PILOTS,
  RESULTS,
  SIDES,
  type Side,
  TARGETINGS,
} from "../battle/setup.js";
import { FIGHTER, nudgeOf } from "../fighters/fighters.js";
import { hasFixedDamage } from "../fire/damage.js";
import { batteryAt, fighterRules } from "../fire/fire.js";
import { ABILITIES_NEED_FIXED_DAMAGE } from "../fire/volley.js";
import { D6, type FullThrustRules } from "../ruleset.js";
import { parseFleet } from "../ships/fleets.js";
import type { Ship } from "../ships/ship.js";
import { type Catalog, rulesetsFor } from "../shipyard.js";

const FOR_EACH_SIDE: readonly Setting[] = [
  words("doctrine", "How a ship shares out its fire", DOCTRINES, "best"),
  words("targeting", "The order in which it takes targets", TARGETINGS, "threat"),
  CREW,
  raceSetting("race", "The race, which gives beam die, ECM and crew"),
  BEAM,
  ECM,
  { ...yesNo("coasting", "Under line movement: uses no thrust"), needs: "line movement and FMA rules" },
  { ...words("pilot", "Under vector movement: how it flies", PILOTS, "pursue"), needs: "vector movement" },
  { ...inches("speed", "Under vector movement: the starting speed", 6), needs: "vector movement" },
];

/** None of the three has a default in a cell, so that a side's own value can be told from the bare one. */
function bareAndSides(setting: Setting): Setting[] {
  const { name, help, defaultHelp = `${setting.default}` } = setting;
  const open = { ...setting, default: undefined, defaultHelp };
  return [
    { ...open, help: `${help}, for both sides`, sets: SIDES.map((side) => `${side}_${name}`) },
    ...SIDES.map((side) => ({ ...open, name: `${side}_${name}`, help: `${help}, for ${side}` })),
  ];
}

const isFighter = (ship: Ship): boolean => ship.hull === "fighter";

function nudgesRolledDamage({ abilities, mounts }: Ship, rules: FullThrustRules): boolean {
  const batteries = mounts.flatMap(({ weapon }) =>
    weapon.bands.flatMap((edge) => batteryAt(weapon, edge, D6, rules) ?? []),
  );
  return nudgeOf(abilities, true) !== 0 && batteries.some((battery) => !battery.torpedo && !hasFixedDamage(battery));
}

const NOT_FLOWN = "Carried fighter groups are paid for in the points, but they are not flown.";

function battleResolver(catalog: Catalog): (given: Values) => Resolved {
  const rulesets = rulesetsFor(catalog, "full-thrust");
  const fleetOf = remembered((text) => parseFleet(text, catalog));
  const [beamOf, ecmOf] = [remembered(parseDie), remembered(parseDieOrNone)];
  const [pdaf, torpedo] = [FIGHTER.pdaf, FIGHTER.torpedo].map((name) => catalog.weapons.get(name));
  return (given) => {
    const rules = rulesets.get(given.rules as string);
    const line = given.movement === "line";
    const settings: Record<string, Value> = { ...given, ...(line ? {} : { closing: null, closest: null }) };
    const fleets = SIDES.map((side) => fleetOf(given[side]));
    const ships = fleets.flatMap((fleet) => fleet.ships);
    if (ships.some(isFighter)) fighterRules(rules);
    if (ships.some((ship) => isFighter(ship) && nudgesRolledDamage(ship, rules)))
      throw new Forbidden(ABILITIES_NEED_FIXED_DAMAGE);

    const [red, blue] = SIDES.map((side, index): Side => {
      const own = Object.fromEntries(
        FOR_EACH_SIDE.map(({ name, default: usual }) => [
          name,
          given[`${side}_${name}`] ?? given[name] ?? usual ?? null,
        ]),
      );
      const race = raceNamed(own.race, catalog);
      const dice = {
        crew: own.crew ?? race.crew,
        beam: own.beam ? beamOf(own.beam) : race.beam,
        ecm: own.ecm ? ecmOf(own.ecm) : race.ecm,
      };
      const unused = line ? { pilot: null, speed: null } : { coasting: null };
      const shown = { ...own, ...unused, crew: dice.crew, beam: showDie(dice.beam), ecm: showDieOrNone(dice.ecm) };
      const traits = { class: fleets[index].classes, ships: fleets[index].ships.length };
      for (const [name, value] of Object.entries({ ...shown, ...traits })) settings[`${side}_${name}`] = value;
      return { ...own, ...dice, ships: fleets[index].ships } as Side;
    });
    const [points_red, points_blue] = fleets.map((fleet) => fleet.points);
    settings.points_ratio = points_red && points_blue ? points_red / points_blue : null;

    const { movement, range, closing, closest, fire, turn_limit: turnLimit } = given;
    const battle = {
      rules,
      sides: [red, blue] as const,
      movement,
      range,
      closing,
      closest,
      fire,
      turnLimit,
      pdaf,
      torpedo,
    } as Battle;
    return {
      settings,
      dice: null,
      facts: { points_red, points_blue, turn_limit: battle.turnLimit },
      key: battleKey(battle),
      subject: () => ({ battle }),
      notes: ships.some((ship) => ship.fighterGroups > 0) ? [NOT_FLOWN] : [],
    };
  };
}

const RESULT_LABELS = [
  "chance that red wins",
  "chance that blue wins",
  "chance that both are lost",
  "chance of a stalemate",
];

function sideMetrics(side: string): Metric[] {
  return [
    {
      name: `points_${side}`,
      label: `${side}'s points`,
      type: "fact",
      read({ facts }) {
        const value = facts[`points_${side}`];
        return value === null ? undefined : { value, trials: 0 };
      },
    },
    meanMetric(`mean_losses_${side}`, `mean ships lost by ${side}`, `losses_${side}`),
    {
      name: `mean_overkill_${side}`,
      label: `mean damage that ${side} dealt past a kill`,
      type: "mean",
      read({ odds, trials }) {
        const overkill = odds[`overkill_${side}`] as Odds;
        // Overkill has no known ceiling, so the interval is left room above the most that was seen.
        return mean(overkill, trials, 2 * overkill.weights.length);
      },
    },
  ];
}

const sideTraits = (side: string): Trait[] => [
  {
    name: `${side}_class`,
    help: `The ${side} fleet without its numbers`,
    from: [side],
    parse: (text, catalog) => parseFleet(text, catalog).classes,
  },
  { ...whole(`${side}_ships`, `The number of ${side} ships`, 1, "ships"), from: [side] },
];

export const BATTLE: Kind = {
  name: "battle",
  summary: "Whole battles, fought to the finish",
  settings: [
    ...SIDES.map(
      (side): Setting => ({
        name: side,
        help: `The ${side} fleet, such as "5 destroyer + heavy-cruiser"`,
        required: true,
        parse: (text, catalog) => parseFleet(text, catalog).name,
      }),
    ),
    rulesSetting("full-thrust", "fma, classic, fma-unshared or a ruleset of yours (classic with a fighter)", "fma"),
    words("movement", "How the fleets move (vector with a fighter)", MOVEMENTS, "line"),
    inches("range", "The starting range in inches", 36),
    { ...inches("closing", "Under line movement: inches nearer each turn", 12), needs: "line movement" },
    { ...inches("closest", "Under line movement: the range at which closing stops", 6), needs: "line movement" },
    words("fire", "The order of fire", FIRE_ORDERS, "alternate"),
    whole("turn_limit", "Turns before a stalemate", 1, "turns", 50),
    ...FOR_EACH_SIDE.flatMap(bareAndSides),
  ],
  traits: [
    ...SIDES.flatMap(sideTraits),
    { name: "points_ratio", help: "Red's points over blue's", from: SIDES, parse: parseNumber, rank: Number },
  ],
  metrics: [
    ...RESULTS.map((result, index) =>
      chanceMetric(`p_${result}`, RESULT_LABELS[index], "result", (it) => it === index),
    ),
    {
      name: "mean_turns",
      label: "mean turns",
      type: "mean",
      read: ({ odds, trials, facts }) => mean(odds.turns as Odds, trials, facts.turn_limit as number),
    },
    ...SIDES.flatMap(sideMetrics),
  ],
  headline: ["p_red", "p_blue", "p_mutual", "p_stalemate", "mean_turns"],
  measures: [
    { name: "turns", label: "turns" },
    { name: "losses_red", label: "red ships lost" },
    { name: "losses_blue", label: "blue ships lost" },
    { name: "first_kill", label: "turn of the first kill", words: ["none"], zeroIsNone: true },
  ],
  trials: 100_000,
  defaultsFor(values, catalog): Values {
    const fighters = SIDES.flatMap(values).some((fleet) => parseFleet(`${fleet}`, catalog).ships.some(isFighter));
    return fighters ? { rules: "classic", movement: "vector" } : {};
  },
  resolver: battleResolver,
};
