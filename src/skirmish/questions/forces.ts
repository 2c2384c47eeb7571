// A cell's settings and two lists of units, as a skirmish.
import { type FleetList, type ForceWords, parseFleet, partsOf, sayFleet, unitsIn } from "../../balance/sides/fleets.js";
import { FLEET_HUES, valueFor } from "../../balance/sides/settings.js";
import { SIDES, type SideName } from "../../balance/sides/sides.js";
import { cached, distinct, groupBy } from "../../core/lists.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import type { Setting } from "../../study/settings/settings.js";
import { contestOf, type Trial } from "../../study/sweep/trial.js";
import type { Stats } from "../engine/rules.js";
import { type Force, type Skirmish, workOf } from "../engine/setup.js";
import type { Unit, UnitGame } from "../units/game.js";
import { rosterIn } from "../units/roster.js";
import { FIELD, PLAYERS } from "../units/settings.js";
import { withDefaults } from "./shared.js";

export const FORCE_WORDS: ForceWords = {
  unit: "unit",
  force: "force",
  example: "4 light-tank + heavy-tank",
  budgetExample: "500pts light-tank",
  limit: "units",
};

const forceSetting = (side: SideName): Setting<FleetList<Unit>> => ({
  name: side,
  label: `${side} force`,
  phrase: side === "red" ? "%" : "against %",
  say: sayFleet,
  hues: { first: FLEET_HUES[side] },
  help: `The ${side} force, such as "${FORCE_WORDS.example}" or "${FORCE_WORDS.budgetExample}"`,
  required: true,
  control: (catalog) => ({ type: "counted", choices: rosterIn(catalog).units.names() }),
  read: (text, catalog) => parseFleet(text, rosterIn(catalog).units, FORCE_WORDS),
  write: (force) => force.name,
  partsOf,
});

export const FORCES = { red: forceSetting("red"), blue: forceSetting("blue") };

/** With its budgets spent. */
export const unitsOfForce = (force: FleetList<Unit>): Unit[] => unitsIn(force, ({ points }) => points, FORCE_WORDS);

/** Whether it matters where units stand. */
export const hasField = ({ reads }: UnitGame): boolean => reads.has("range") || reads.has("moved");

export interface Drawn {
  readonly skirmish: Skirmish;
  /** For each side, the units of each of its likes, as they were typed. */
  readonly likes: readonly (readonly (readonly Unit[])[])[];
}

/** Draws up any two forces under one cell's settings. What cannot count is left out, so that such cells share their trials. */
export function drawingUp(
  typed: CellSettings,
  game: UnitGame,
  best: Force["tactics"] = "best",
): (forces: readonly (readonly Unit[])[]) => Drawn {
  const given = withDefaults(typed, game);
  const [rules, fire, isOnField] = [game.rulesFor(given), given.get(FIELD.fire), hasField(game)];
  const rows = SIDES.map(() => new WeakMap<Unit, { stats: Stats; text: string }>());
  const rowOf = (unit: Unit, at: number) =>
    cached(rows[at], unit, () => {
      const stats = game.fielded(unit.sheet, given, SIDES[at]);
      return { stats, text: JSON.stringify(stats) };
    });

  const sideOf = (units: readonly Unit[], at: number): { force: Force; likes: Unit[][] } => {
    const [side, aimedAt] = [SIDES[at], valueFor(given, SIDES[1 - at], PLAYERS.targeting)];
    const [tactics, breaksAt] = [
      valueFor(given, side, PLAYERS.tactics),
      valueFor(given, side, PLAYERS.breaksAt) ?? undefined,
    ];
    const prices = distinct(units.map(({ points }) => points));
    const isPriced = (breaksAt || aimedAt === "cheapest") && prices.length > 1 && !prices.includes(null);
    const keyOf = (unit: Unit): string => `${rowOf(unit, at).text} ${isPriced ? unit.points : ""}`;
    const groups = [...groupBy(units, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
    const [keys, likes] = [groups.map(([key]) => key), groups.map(([, alike]) => alike)];
    const force: Force = {
      likes: likes.map((alike) => ({
        stats: rowOf(alike[0], at).stats,
        count: alike.length,
        points: isPriced ? (alike[0].points as number) : undefined,
      })),
      typed: aimedAt === "in-order" ? units.map((unit) => keys.indexOf(keyOf(unit))) : undefined,
      tactics: !isOnField ? "hold" : tactics === "best" ? best : tactics,
      targeting: valueFor(given, side, PLAYERS.targeting),
      breaksAt,
      mayGainMove: (isOnField && game.mayAddMove) || undefined,
    };
    return { force, likes };
  };

  return (forces) => {
    const sides = forces.map(sideOf);
    const skirmish: Skirmish = {
      rules,
      sides: sides.map(({ force }) => force),
      range: isOnField ? given.get(FIELD.range) : 1,
      depth: isOnField ? given.get(FIELD.depth) : 0,
      fire,
      first: fire === "simultaneous" ? "coin" : given.get(FIELD.first),
      group: given.get(FIELD.group),
      turnLimit: given.get(FIELD.turnLimit),
    };
    return { skirmish, likes: sides.map(({ likes }) => likes) };
  };
}

/** In rough nanoseconds: each worker holds its own tournament of styles. */
const TOURNAMENT_WORK = 1e9;

export const trialOf = (skirmish: Skirmish): Trial =>
  contestOf(
    "skirmish",
    skirmish,
    workOf(skirmish),
    skirmish.sides.some(({ tactics }) => tactics === "best") ? TOURNAMENT_WORK : 0,
  );
