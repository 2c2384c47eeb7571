import { distinct } from "../../../core/lists.js";
import { plainText } from "../../../core/plain.js";
import { listed } from "../../../core/words.js";
import { type Die, showDie } from "../../../dice/die.js";
import { NO_RACE, type Race } from "../races.js";
import type { Crew, FullThrustRules } from "../ruleset.js";
import { type Gun, levelUsed, ownDamage, WEAPONS } from "../ships/weapons.js";
import { facesUnder, fireRuleOf } from "./fire.js";
import type { SalvoGiven } from "./rule.js";

// Notes on what a user wrote and a fire rule does not read, which would otherwise pass for part of the answer.

const OTHER_DICE =
  "To throw other dice, use fma, or write a salvo formula in a ruleset that extends it. Or give the weapon a number of dice, and set its odds with to_hit or faces.";

/** A shipped weapon's dice and `to_hit` are one published rule for each way of firing, so nothing is lost. */
const firesAsShipped = (weapon: Gun): boolean =>
  WEAPONS.some((shipped) => plainText([shipped.dice, shipped.toHit]) === plainText([weapon.dice, weapon.toHit]));

/** What the rule makes of some dice, and those of them that it does not throw as they are. */
function swapped(dice: readonly Die[], rules: FullThrustRules): { lost: string[]; thrown: string[] } {
  const thrown = distinct(fireRuleOf(rules).arm(dice, undefined).dice.map(showDie));
  return { lost: distinct(dice.map(showDie)).filter((die) => !thrown.includes(die)), thrown };
}

/** A weapon may have faces for one way of firing, and minor and major hits for another. Each way reads one sort. */
function ignoredOfFaces(weapon: Gun, rules: FullThrustRules, screens: number): string[] {
  if (!weapon.faces) return [];
  const { name } = weapon;
  const faces = facesUnder(weapon, rules);
  if (!faces) return [`Under ${rules.name} rules, the faces of ${name} are ignored: it scores minor and major hits.`];
  const notes: string[] = [];
  const hits = (["minor", "major"] as const).filter((hit) => ownDamage(weapon, hit, 0) !== undefined);
  if (hits.length > 0) {
    notes.push(
      `Under ${rules.name} rules, the ${listed(hits)} damage of ${name} is ignored: its faces give its damage.`,
    );
  }
  const used = levelUsed(faces, screens);
  if (weapon.screened && used !== screens) {
    // It names every level that borrows these faces, so that a sweep of screens gives one note.
    const missing = [...faces.keys()].filter((level) => level !== used && levelUsed(faces, level) === used).map(String);
    const remedy = used === 0 && !faces.slice(1).some(Boolean) ? ", or write screens: no" : "";
    notes.push(
      `${name} has no faces for screens ${listed(missing, "or")}, so it uses those for screens ${used}. Add the missing levels${remedy}.`,
    );
  }
  return notes;
}

/** For a weapon that fires at targets with these levels of screens, at this range or without one at any. */
export function ignoredOfWeapon(
  weapon: Gun,
  rules: FullThrustRules,
  screens: readonly number[],
  range?: number,
): string[] {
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
    notes.push(
      `Under ${rules.name} rules, the to_hit of ${weapon.name} is ignored: ${rules.salvo ? "the salvo formula decides" : "only its dice decide"} its hits.`,
    );
  }
  if (
    rules.salvo &&
    rules.fleetBook &&
    (weapon.doublesOn || weapon.effect === "piercing" || weapon.effect === "warhead")
  ) {
    notes.push(
      `Under ${rules.name} rules, ${weapon.name} loses its own way with damage and armour: the salvo formula scores its dice too.`,
    );
  }
  const ofFaces = distinct(screens.flatMap((level) => ignoredOfFaces(weapon, rules, level)));
  return [...(notes.length > 0 && firesAsShipped(weapon) ? [] : notes), ...ofFaces];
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
  const rule = fireRuleOf(rules);
  const ignores = (...givens: SalvoGiven[]): boolean => !givens.some((given) => rule.reads(given, rules));
  const ignoresBeam = ignores("beam") || rule.screens === "hits";
  const given = {
    "a race": ignoresBeam && ignores("crew", "grade", "ecm") && races.some((race) => race && race !== NO_RACE),
    "crew quality": ignores("crew", "grade") && crew && crew !== NO_RACE.crew,
    "the beam die": ignoresBeam && beam && (rule.screens === "bonus" || swapped([beam], rules).lost.length > 0),
    ECM: ignores("ecm") && ecm,
    coasting: ignores("coasting") && coasting,
  };
  return Object.entries(given).flatMap(([what, isGiven]) =>
    isGiven ? `Under ${rules.name} rules, ${what} is ignored.` : [],
  );
}
