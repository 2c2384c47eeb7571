import { repeated, total } from "../../../../core/lists.js";
import { counted } from "../../../../core/words.js";
import { explosionOf } from "../../../../dice/formula/weights.js";
import { dieOdds } from "../../../../dice/odds/odds.js";
import { asRoll, beats, highest, lookUp, pick, type Roll, roll, sum } from "../../../../dice/roll/roll.js";
import { D6, type FleetBookRules } from "../ruleset.js";
import { CLASSIC_FIRE, type ClassicSalvo, throwBattery } from "./classic.js";
import type { Battery, FireRule, Hits, Throw, ThrownBattery, Throws } from "./rule.js";

interface FleetBookSalvo extends ClassicSalvo {
  readonly rerollOn: number;
}

type Parts = Required<Pick<Hits, "damage" | "penetrating" | "hits">>;

/** Rerolls stop where a formula's explosions do. */
const mostThrows = (rerollOn: number): number =>
  explosionOf(dieOdds(roll(D6, "rerolls")), { from: rerollOn, to: D6.sides })?.throws ?? 1;

const earnsReroll = (face: Roll, { rerollOn }: FleetBookSalvo): Roll => beats(face, rerollOn - 1);

/** It ignores screens. */
function reroll(battery: Battery, salvo: FleetBookSalvo): Throw {
  const { faces, damage } = throwBattery(battery, { ...salvo, screened: salvo.unscreened, level: 0 }, "rerolls");
  return { damage, again: earnsReroll(faces[0], salvo) };
}

/** The damage of all the rerolls that follow a throw. */
function rerolled(earned: Roll, battery: Battery, salvo: FleetBookSalvo, throwsLeft: number): Roll {
  if (throwsLeft === 0) return asRoll(0);
  const { damage, again } = reroll(battery, salvo);
  return pick(earned, [0, sum(damage, rerolled(again, battery, salvo, throwsLeft - 1))]);
}

/** For a battery of one die. */
function firstThrow(battery: Battery, salvo: FleetBookSalvo): ThrownBattery & Throw {
  const first = throwBattery(battery, salvo);
  const hits = first.hits as Roll;
  const { doublesOn } = battery;
  const doubled = (boxes: Roll, most: number): Roll =>
    pick(hits, [0, lookUp([boxes, roll(D6, "damage")], (each, face) => (face <= most ? 2 * each : each))]);
  const damage = doublesOn ? doubled(first.damage, doublesOn) : first.damage;
  return { ...first, damage, again: earnsReroll(first.faces[0], salvo) };
}

function throwByThrow(salvo: FleetBookSalvo): Throws | undefined {
  const [[battery], mostRerolls] = [salvo.batteries, mostThrows(salvo.rerollOn) - 1];
  if (battery.effect !== "beam" || mostRerolls === 0) return undefined;
  return { first: firstThrow(battery, salvo), reroll: reroll(battery, salvo), mostRerolls };
}

function scoreDie(battery: Battery, salvo: FleetBookSalvo): Parts {
  const { faces, hitOn, damage, again, ...first } = firstThrow(battery, salvo);
  const hits = first.hits as Roll;
  const { effect, toHit } = battery;
  if (effect === "beam") {
    const penetrating = rerolled(again, battery, salvo, mostThrows(salvo.rerollOn) - 1);
    return { damage: sum(damage, penetrating), penetrating, hits };
  }
  if (effect === "warhead") return { damage, penetrating: lookUp([damage], (boxes) => boxes >> 1), hits };
  if (effect !== "piercing") return { damage, penetrating: asRoll(0), hits };
  // One box of each hit stays on the armour. On the beams' table, a major hit is two hits.
  const holes = toHit === undefined && !battery.faces ? lookUp([faces[0]], (face) => hitOn[face - 1]) : hits;
  return { damage, penetrating: lookUp([damage, holes], (boxes, each) => Math.max(0, boxes - each)), hits: holes };
}

const singly = (battery: Battery): Battery[] => repeated(battery.dice.length, { ...battery, dice: [D6] });

function score(salvos: readonly FleetBookSalvo[]): Hits {
  const dice = salvos.flatMap((salvo) => salvo.batteries.flatMap(singly).map((die) => scoreDie(die, salvo)));
  const all = (measure: keyof Parts): Roll => sum(...dice.map((die) => die[measure]));
  return { damage: all("damage"), hits: all("hits"), penetrating: all("penetrating") };
}

function show(salvo: FleetBookSalvo): string {
  const rerolls =
    salvo.rerollOn <= D6.sides
      ? total(salvo.batteries.filter((it) => it.effect === "beam").map((it) => it.dice.length))
      : 0;
  if (rerolls === 0) return CLASSIC_FIRE.show(salvo);
  const which = salvo.batteries.every((it) => it.effect === "beam")
    ? ""
    : ` on ${counted(rerolls, "beam die", "beam dice")}`;
  return `${CLASSIC_FIRE.show(salvo)}, rerolling ${salvo.rerollOn}${salvo.rerollOn < D6.sides ? "+" : "s"}${which}`;
}

/** The classic table, with rerolls and with damage in two parts. */
export const FLEET_BOOK_FIRE: FireRule<FleetBookSalvo> = {
  edition: "fleet-book",
  keys: () => ["screens", "hit_damage", "reroll_on"],
  screens: "hits",
  reads: CLASSIC_FIRE.reads,
  fighters: { refused: "the Fleet Book has no single fighters, but only groups" },
  arm: CLASSIC_FIRE.arm,
  aim: (commitment, crew, target, rules) => ({
    ...CLASSIC_FIRE.aim(commitment, crew, target, rules),
    rerollOn: (rules.fleetBook as FleetBookRules).rerollOn,
  }),
  score,
  dieByDie: (salvo) => salvo.batteries.flatMap(singly).map((die) => ({ ...salvo, batteries: [die] })),
  throwByThrow,
  // Rerolls have no most, so they are left out.
  mostDamage: (salvo) =>
    total(salvo.batteries.map((it) => (it.doublesOn ? 2 : 1) * CLASSIC_FIRE.mostDamage({ ...salvo, batteries: [it] }))),
  show,
};

/** What one layer of armour lets through: it stops normal damage until it is full. */
export const pastArmour = ({ damage, penetrating }: Hits, armour: number): Roll =>
  armour === 0 ? damage : highest(sum(damage, -armour), penetrating ?? 0);
