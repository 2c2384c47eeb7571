import { distinct } from "../../../core/lists.js";
import { plainText } from "../../../core/plain.js";
import { listed } from "../../../core/words.js";
import { type Die, showDie } from "../../../dice/die.js";
import { NO_RACE, type Race } from "../races.js";
import type { Crew, FullThrustRules } from "../ruleset.js";
import { type Gun, WEAPONS } from "../ships/weapons.js";
import { fireRuleOf } from "./fire.js";

// Notes on what a user wrote and a fire rule does not read, which would otherwise pass for part of the answer.

const OTHER_DICE =
  "Other dice need a fire rule of their own. Use fma, which throws them, or give the weapon a number of dice and set its odds with to_hit and major.";

/** A shipped weapon's dice and `to_hit` are one published rule for each way of firing, so nothing is lost. */
const firesAsShipped = (weapon: Gun): boolean =>
  WEAPONS.some((shipped) => plainText([shipped.dice, shipped.toHit]) === plainText([weapon.dice, weapon.toHit]));

/** What the rule makes of some dice, and those of them that it does not throw as they are. */
function swapped(dice: readonly Die[], rules: FullThrustRules): { lost: string[]; thrown: string[] } {
  const thrown = distinct(fireRuleOf(rules).arm(dice, undefined).dice.map(showDie));
  return { lost: distinct(dice.map(showDie)).filter((die) => !thrown.includes(die)), thrown };
}

/** For a weapon that fires at this range, or without one at any. */
export function ignoredOfWeapon(weapon: Gun, rules: FullThrustRules, range?: number): string[] {
  const fired = range === undefined ? weapon.dice : [weapon.dice[weapon.bands.findIndex((edge) => range <= edge)]];
  if (!fired.some(Boolean)) return [];
  const ownDice = (bands: Gun["dice"]): Die[] => bands.flatMap((band) => (typeof band === "number" ? [] : band));
  const notes: string[] = [];
  if (swapped(ownDice(fired), rules).lost.length > 0) {
    // It names the dice of every band, so that a sweep of ranges gives one note.
    const { lost, thrown } = swapped(ownDice(weapon.dice), rules);
    const swap = `throws a plain ${listed(thrown, "or")} in place of each ${listed(lost, "or")}`;
    notes.push(`Under ${rules.name} rules, ${weapon.name} ${swap}. ${OTHER_DICE}`);
  }
  if (weapon.toHit && fireRuleOf(rules).arm([], weapon.toHit[0]).toHit === undefined) {
    notes.push(`Under ${rules.name} rules, the to_hit of ${weapon.name} is ignored: only its dice decide its hits.`);
  }
  return notes.length > 0 && firesAsShipped(weapon) ? [] : notes;
}

/** The settings of a side or a salvo that only some rules read. Each is undefined when the user gave none. */
interface Chosen {
  readonly races: readonly (Race | undefined)[];
  readonly crew: Crew | undefined;
  readonly beam: Die | undefined;
  readonly ecm: Die | null | undefined;
  readonly coasting: boolean | undefined;
}

export function ignoredOfSettings({ races, crew, beam, ecm, coasting }: Chosen, rules: FullThrustRules): string[] {
  if (fireRuleOf(rules).readsCrews) return [];
  const given = {
    "a race": races.some((race) => race && race !== NO_RACE),
    "crew quality": crew && crew !== NO_RACE.crew,
    "the beam die": beam && swapped([beam], rules).lost.length > 0,
    ECM: ecm,
    coasting,
  };
  return Object.entries(given).flatMap(([what, isGiven]) =>
    isGiven ? `Under ${rules.name} rules, ${what} is ignored.` : [],
  );
}
