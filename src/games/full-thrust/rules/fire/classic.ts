import { distinct, repeated, total } from "../../../../core/lists.js";
import { showDice, showNeeded } from "../../../../dice/roll/die.js";
import { lookUp, type Roll, roll, sum } from "../../../../dice/roll/roll.js";
import { D6, type Damage } from "../ruleset.js";
import { facesAgainst } from "../ships/weapons.js";
import { allHits, damageOf, damageOfFace, hasFixedDamage, isFixed, MAJOR, MISS, mostOf, showDamage } from "./damage.js";
import type { Battery, FireRule, Salvo, ThrownBattery } from "./rule.js";

export interface ClassicSalvo extends Salvo {
  /** The kind of hit on each face, for weapons that screens stop and for those that they do not. */
  readonly screened: readonly number[];
  readonly unscreened: readonly number[];
  /** The target's screens, when a battery has faces of its own. */
  readonly level?: number;
}

const ownFaces = ({ faces }: Battery, { level = 0 }: ClassicSalvo): readonly Damage[] | undefined =>
  faces && facesAgainst(faces, level);

function hitsOnFaces(battery: Battery, salvo: ClassicSalvo): readonly number[] {
  const own = ownFaces(battery, salvo);
  if (own) return own.map((damage) => (mostOf(damage) > 0 ? MAJOR : MISS));
  const { toHit, screened } = battery;
  const beamHits = screened ? salvo.screened : salvo.unscreened;
  if (toHit === undefined) return beamHits;
  // Screens that stop such a weapon turn the faces that they stop for beams into misses.
  return beamHits.map((hit, index) => (index + 1 >= toHit && (hit || !salvo.unscreened[index]) ? MAJOR : MISS));
}

/** What each face of the battery's dice does, from 1 up. */
function damageOnFaces(battery: Battery, salvo: ClassicSalvo): readonly Damage[] {
  return ownFaces(battery, salvo) ?? hitsOnFaces(battery, salvo).map((hit) => [0, battery.minor, battery.major][hit]);
}

export function throwBattery(battery: Battery, salvo: ClassicSalvo, label = "weapons"): ThrownBattery {
  const hitOn = hitsOnFaces(battery, salvo);
  const damageOn = damageOnFaces(battery, salvo);
  const worthOn = hasFixedDamage(battery) ? damageOn.filter(isFixed) : undefined;
  const faces = battery.dice.map((die) => roll(die, label));
  const read = (face: Roll, byFace: readonly number[]): Roll => lookUp([face], (shown) => byFace[shown - 1]);
  const damageFrom = (face: Roll): Roll => {
    if (worthOn) return read(face, worthOn);
    return battery.faces ? damageOfFace(face, damageOn) : damageOf(read(face, hitOn), battery);
  };
  return {
    battery,
    faces,
    hitOn,
    worthOn,
    damage: sum(...faces.map(damageFrom)),
    hits: sum(...faces.map((face) => read(face, hitOn.map(Math.sign)))),
  };
}

/** Each battery's dice, kept apart because a fighter checks once for each battery that hurts it. */
const thrown = (salvos: readonly ClassicSalvo[]): ThrownBattery[] =>
  salvos.flatMap((salvo) => salvo.batteries.map((battery) => throwBattery(battery, salvo)));

/** What the faces do, when every die of the salvo has the same own faces. */
function showOwnFaces(salvo: ClassicSalvo): string {
  const [first, ...others] = distinct(salvo.batteries.map((it) => ownFaces(it, salvo)?.map(showDamage).join(", ")));
  return others.length === 0 ? `, with faces ${first}` : "";
}

function show(salvo: ClassicSalvo): string {
  const dice = salvo.batteries.flatMap((battery) => battery.dice);
  if (salvo.batteries.some((battery) => battery.faces)) return showDice(dice) + showOwnFaces(salvo);
  const [{ toHit, screened }] = salvo.batteries;
  const alike = salvo.batteries.every((battery) => battery.toHit === toHit && battery.screened === screened);
  const needs = toHit ?? (screened ? salvo.screened : salvo.unscreened).findIndex((hit) => hit > 0) + 1;
  return `${showDice(dice)}${alike && needs ? `, hitting on ${showNeeded(needs, dice[0].sides)}` : ""}`;
}

export const CLASSIC_FIRE: FireRule<ClassicSalvo> = {
  edition: "second",
  keys: () => ["screens", "hit_damage", "fighter_check"],
  screens: "hits",
  reads: (given) => ["dice", "minor", "major", "screens", "torpedo"].includes(given),
  fighters: { thrown },
  arm: (dice, toHit, faces) => ({ dice: repeated(dice.length, D6), toHit, faces }),
  aim: ({ batteries }, _crew, target, { screenHits }) => ({
    batteries,
    screened: screenHits[target.screens],
    unscreened: screenHits[0],
    level: batteries.some((battery) => battery.faces) ? target.screens : undefined,
  }),
  score: (salvos) => allHits(thrown(salvos)),
  mostDamage(salvo) {
    const noScreens = { ...salvo, screened: salvo.unscreened, level: 0 };
    return total(salvo.batteries.map((it) => it.dice.length * Math.max(...damageOnFaces(it, noScreens).map(mostOf))));
  },
  show,
};
