import { Forbidden } from "../../../../core/errors.js";
import { cached, distinct } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { listed } from "../../../../core/words.js";
import { type Die, d, showDie } from "../../../../dice/roll/die.js";
import { EDITIONS } from "../editions/editions.js";
import { D6, type FullThrustRules } from "../ruleset.js";
import { doubtfulDamage, doubtfulDice } from "../ships/digit-dice.js";
import { type Gun, ownDamage } from "../ships/weapons.js";
import { facesUnder, fireRuleOf } from "./fire.js";
import type { SalvoGiven } from "./rule.js";

// What a user wrote and a fire rule does not read, which would otherwise pass for part of the answer.

const HITS = ["minor", "major"] as const;

/** A salvo formula is given `torpedo` and `band`, and so is the rule for the published torpedo too. */
const isPublishedTorpedo = ({ dice, toHit, torpedo }: Gun): boolean =>
  torpedo &&
  EDITIONS.flatMap(({ weapons }) => weapons).some(
    (shipped) => shipped.torpedo && unnamedText([shipped.dice, shipped.toHit]) === unnamedText([dice, toHit]),
  );

const ownDice = (bands: Gun["dice"]): Die[] => bands.flatMap((band) => (typeof band === "number" ? [] : band));

const ownHits = (weapon: Gun): (typeof HITS)[number][] => HITS.filter((hit) => ownDamage(weapon, hit, 0) !== undefined);

/** Dice other than plain d6, which only FMA throws. */
const hasFmaDice = ({ dice }: Gun): boolean => ownDice(dice).some((die) => showDie(die) !== showDie(D6));

/** Those of some dice that the rule does not throw as they are. */
function swapped(dice: readonly Die[], rules: FullThrustRules): string[] {
  const thrown = fireRuleOf(rules).arm(dice, undefined).dice.map(showDie);
  return distinct(dice.map(showDie)).filter((die) => !thrown.includes(die));
}

/** It names the dice of every band, so that a sweep of ranges gives one reason. */
const onlyD6 = (weapon: Gun, rules: FullThrustRules, fix: string): string =>
  `${rules.name} rules throw only plain d6, and not the ${listed(swapped(ownDice(weapon.dice), rules), "or")} of ${weapon.name}. ${fix}`;

/** `to_hit` and `faces` are for classic fire, so they are lost unless the weapon has a rule for FMA beside them. */
function lostUnderFma(weapon: Gun, { name, salvo }: FullThrustRules): string | undefined {
  const key = weapon.toHit ? "to_hit" : weapon.faces && "faces";
  if (!key || hasFmaDice(weapon) || (weapon.faces && ownHits(weapon).length > 0)) return undefined;
  const rule = weapon.toHit ? "dice of its own, such as d10" : "minor and major damage";
  return `${name} rules do not read the ${key} of ${weapon.name}. Use classic rules${salvo ? " without a salvo formula" : ""}, or also give it ${rule}, for FMA`;
}

function lostUnderClassic(weapon: Gun, fired: readonly Die[], rules: FullThrustRules): string | undefined {
  const { name, toHit, faces } = weapon;
  // A weapon with an effect is the Fleet Book's alone, so none of it can be meant for FMA.
  const fitsFma = !weapon.effect;
  if (swapped(fired, rules).length > 0 && !(fitsFma && (toHit || faces))) {
    const fix = fitsFma ? "Use fma, or also give it to_hit or faces, for a d6" : "Give it a number of dice, such as 2";
    return onlyD6(weapon, rules, fix);
  }
  if (faces && !fitsFma && ownHits(weapon).length > 0)
    return `the faces of ${name} give its damage, so its ${listed(ownHits(weapon))} cannot count. Remove one or the other`;
  const differs = (band: number): boolean =>
    unnamedText(ownDamage(weapon, "minor", band)) !== unnamedText(ownDamage(weapon, "major", band));
  const hasOwnMinor = ownHits(weapon).includes("minor") && [...weapon.bands.keys()].some(differs);
  if (toHit && hasOwnMinor && !(fitsFma && hasFmaDice(weapon)))
    return `with to_hit every hit of ${name} is a major one, so its minor cannot count. Remove minor, or write faces in place of all three`;
  return undefined;
}

function lostUnderFormula(weapon: Gun, fired: readonly Die[], rules: FullThrustRules): string | undefined {
  const rule = fireRuleOf(rules);
  const unread = (given: SalvoGiven, what: string, use: string): string | false =>
    !rule.reads(given, rules) &&
    `the salvo formula of ${rules.name} never reads ${given}, so ${what} of ${weapon.name} cannot count. ${use}`;
  const notGiven = (key: string): string =>
    `the salvo formula of ${rules.name} is not given the ${key} of ${weapon.name}. Use a weapon without it, or rules that have no salvo formula, where total can still change the damage`;
  const ofDice = (): (string | false | undefined)[] => [
    swapped(fired, rules).length > 0 && onlyD6(weapon, rules, "Let the ruleset extend fma, and throw d(beam)"),
    fired.length > 0 && unread("beam", "the dice", "Throw (dice)d(beam), or give the weapon a number of dice"),
    rule.screens === "bonus" ? lostUnderFma(weapon, rules) : weapon.toHit && notGiven("to_hit"),
    rule.screens === "hits" && weapon.faces && notGiven("faces"),
  ];
  const faults = [
    weapon.effect === "piercing" && notGiven("piercing effect"),
    weapon.doublesOn !== undefined && notGiven("doubles_on"),
    weapon.effect === "warhead" && unread("torpedo", "the warhead", "Score it with if torpedo then … else …"),
    ...(isPublishedTorpedo(weapon) && !weapon.faces ? [] : ofDice()),
    ...ownHits(weapon).map((hit) => unread(hit, `the ${hit} damage`, "Use it there, or take it off the weapon")),
  ];
  return faults.find(Boolean) || undefined;
}

function missingFaces(weapon: Gun, rules: FullThrustRules, screens: readonly number[]): string | undefined {
  const faces = facesUnder(weapon, rules);
  if (!faces || !weapon.screened || screens.every((level) => faces[level])) return undefined;
  // It names every missing level, so that a sweep of screens gives one reason.
  const missing = [...rules.screenHits.keys()].filter((level) => !faces[level]).map(String);
  const or = faces.slice(1).some(Boolean) ? "" : ", or write screens: no";
  return `${weapon.name} has no faces for screens ${listed(missing, "or")}. Add the missing levels to its faces${or}`;
}

function digitDice(weapon: Gun, rules: FullThrustRules): string | undefined {
  const own = HITS.flatMap((hit) => weapon.bands.map((_, band) => ownDamage(weapon, hit, band)));
  const faces = facesUnder(weapon, rules);
  const left = faces ? [] : HITS.filter((hit) => !ownHits(weapon).includes(hit));
  const ofRules = [
    ...Object.values(rules.crewDice),
    ...Object.values(rules.hullDice),
    ...rules.ladder.map((sides) => d(sides)),
  ];
  return (
    doubtfulDice(`the dice of ${weapon.name}`, ownDice(weapon.dice)) ??
    doubtfulDamage(`the damage of ${weapon.name}`, faces?.flatMap((level) => level ?? []) ?? own) ??
    doubtfulDamage(
      `the hit_damage of ${rules.name}`,
      left.map((hit) => rules.hitDamage[weapon.torpedo ? (`torpedo_${hit}` as const) : hit]),
    ) ??
    doubtfulDice(`the dice of ${rules.name}`, ofRules)
  );
}

const digitFaults = new WeakMap<FullThrustRules, WeakMap<Gun, string>>();

/** A sweep asks about the same weapon in cell after cell. */
function digitFault(weapon: Gun, rules: FullThrustRules): string | undefined {
  const byWeapon = cached(digitFaults, rules, () => new WeakMap());
  return cached(byWeapon, weapon, () => digitDice(weapon, rules) ?? "") || undefined;
}

/**
 * Throws Forbidden unless the rules play the weapon as it was written, when it fires at targets with these levels of
 * screens, at this range or without one at any. A weapon may have one rule for FMA and another for classic fire.
 */
export function checkWeapon(weapon: Gun, rules: FullThrustRules, screens: readonly number[], range?: number): void {
  const bands = range === undefined ? weapon.dice : [weapon.dice[weapon.bands.findIndex((edge) => range <= edge)]];
  if (!bands.some(Boolean)) return;
  const lost = rules.salvo
    ? lostUnderFormula(weapon, ownDice(bands), rules)
    : fireRuleOf(rules).screens === "bonus"
      ? lostUnderFma(weapon, rules)
      : lostUnderClassic(weapon, ownDice(bands), rules);
  const fault = digitFault(weapon, rules) ?? lost ?? missingFaces(weapon, rules, screens);
  if (fault) throw new Forbidden(fault);
}
