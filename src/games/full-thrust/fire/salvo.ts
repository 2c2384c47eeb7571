import { Forbidden } from "../../../core/errors.js";
import { withinLimit } from "../../../core/limits.js";
import { leastBy } from "../../../core/lists.js";
import { counted } from "../../../core/words.js";
import { type Die, shift, showDice, showDie } from "../../../dice/die.js";
import type { Ties } from "../../../dice/opposed.js";
import type { Crew, Damage, FullThrustRules, Hull } from "../ruleset.js";
import { type Battery, diceIn } from "../ships/weapons.js";

export interface Target {
  readonly hull: Hull;
  readonly screens: number;
  readonly ecm: Die | null;
  readonly rear: boolean;
  readonly coasting: boolean;
}

/** The batteries under one or more fire controls, before they are aimed at anything. */
export interface Commitment {
  readonly batteries: readonly Battery[];
  readonly firecons: number;
}

/** A salvo resolved to dice: everything that decides its odds, and nothing else. */
export interface FmaSalvo {
  readonly fire: "fma" | "fma-unshared";
  readonly batteries: readonly Battery[];
  readonly crew: Die;
  readonly hull: Die;
  readonly screens: number;
  readonly ecm: Die | null;
  readonly ties: Ties;
}

export interface ClassicSalvo {
  readonly fire: "classic";
  readonly batteries: readonly Battery[];
  /** The kind of hit on each face, for weapons that screens stop and for those that they do not. */
  readonly screened: readonly number[];
  readonly unscreened: readonly number[];
}

export type Salvo = FmaSalvo | ClassicSalvo;

export const NO_FMA_FOR_FIGHTERS = "there are no FMA rules for fighters, which use classic fire";

export function aim({ batteries, firecons }: Commitment, crew: Crew, target: Target, rules: FullThrustRules): Salvo {
  if (rules.fire === "classic") {
    return { fire: "classic", batteries, screened: rules.screenHits[target.screens], unscreened: rules.screenHits[0] };
  }
  if (target.hull === "fighter") throw new Forbidden(NO_FMA_FOR_FIGHTERS);
  return {
    fire: rules.fire,
    batteries,
    crew: shift(rules.crewDice[crew], firecons - 1, rules.ladder),
    hull: shift(rules.hullDice[target.hull], Number(target.coasting) - Number(target.rear), rules.ladder),
    screens: batteries.some((battery) => battery.screened) ? rules.screenBonus[target.screens] : 0,
    ecm: target.ecm,
    ties: rules.ties,
  };
}

export const mostDiceFirst = (batteries: readonly Battery[]): Battery[] =>
  batteries.toSorted((a, b) => b.dice.length - a.dice.length);

/** Deals each battery to the salvo with the fewest dice so far. Spare fire controls go to the first salvo. */
export function deal(batteries: readonly Battery[], salvos: number, firecons: number): Commitment[] {
  const piles = Array.from({ length: salvos }, (): Battery[] => []);
  for (const battery of mostDiceFirst(batteries)) leastBy(piles, diceIn).push(battery);
  return piles.map((pile, index) => ({ batteries: pile, firecons: index === 0 ? firecons - salvos + 1 : 1 }));
}

/** Shares fire controls between salvos of beams and a salvo of torpedoes. By default there is one a salvo. */
export function commit(batteries: readonly Battery[], beamSalvos: number, firecons?: number): Commitment[] {
  withinLimit("dice", diceIn(batteries));
  const beams = batteries.filter((battery) => !battery.torpedo);
  const torpedoes = batteries.filter((battery) => battery.torpedo);
  if (beamSalvos > Math.max(1, beams.length)) {
    throw new Forbidden("each salvo of beams needs a battery in range, and a battery never splits its dice");
  }
  const needed = (beams.length ? beamSalvos : 0) + (torpedoes.length ? 1 : 0);
  const committed = firecons ?? needed;
  if (committed < needed) {
    const torpedoNote = torpedoes.length ? ", and torpedoes are a salvo of their own" : "";
    throw new Forbidden(`each salvo needs a fire control${torpedoNote}`);
  }
  if (beams.length === 0) return torpedoes.length ? [{ batteries: torpedoes, firecons: committed }] : [];
  if (torpedoes.length === 0) return deal(beams, beamSalvos, committed);
  return [...deal(beams, beamSalvos, committed - 1), { batteries: torpedoes, firecons: 1 }];
}

export const showDamage = (damage: Damage): string => (typeof damage === "number" ? `${damage}` : showDice(damage));

/** Equal for salvos with the same dice, however their settings were named. */
export function salvoKey(salvo: Salvo): string {
  const runs: { text: string; count: number }[] = [];
  let last: Battery | undefined;
  for (const battery of salvo.batteries) {
    if (battery !== last) {
      const { dice, toHit, minor, major, screened, torpedo, checkDice } = battery;
      const text = [showDice(dice), toHit, showDamage(minor), showDamage(major), screened, torpedo, checkDice].join();
      if (text !== runs.at(-1)?.text) runs.push({ text, count: 0 });
    }
    runs[runs.length - 1].count++;
    last = battery;
  }
  const against =
    salvo.fire === "classic"
      ? [salvo.screened.join(""), salvo.unscreened.join("")]
      : [showDie(salvo.crew), showDie(salvo.hull), salvo.screens, salvo.ecm && showDie(salvo.ecm), salvo.ties];
  return `${salvo.fire} ${runs.map(({ count, text }) => `${count}x${text}`).join(" ")} v ${against.join()}`;
}

/** The dice as a player would pick them up, such as "d12 + 5d8 against d6+2". */
export function showSalvo(salvo: Salvo): string {
  const dice = salvo.batteries.flatMap((battery) => battery.dice);
  if (salvo.fire === "classic") {
    const [{ toHit, screened }] = salvo.batteries;
    const alike = salvo.batteries.every((battery) => battery.toHit === toHit && battery.screened === screened);
    const needs = toHit ?? (screened ? salvo.screened : salvo.unscreened).findIndex((hit) => hit > 0) + 1;
    return `${showDice(dice)}${alike && needs ? `, hitting on ${needs}${needs < dice[0].sides ? "+" : ""}` : ""}`;
  }
  const defence = showDie({ sides: salvo.hull.sides, plus: salvo.hull.plus + salvo.screens });
  const afresh = salvo.fire === "fma-unshared" && dice.length > 1 ? `, rolled ${counted(dice.length, "time")}` : "";
  const ecm = salvo.ecm ? ` and ECM ${showDie(salvo.ecm)}` : "";
  return `${showDie(salvo.crew)} + ${showDice(dice)} against ${defence}${ecm}${afresh}`;
}
