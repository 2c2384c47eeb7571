import { Forbidden } from "../../../../core/errors.js";
import { groupBy, repeated, total } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import type { Die } from "../../../../dice/roll/die.js";
import type { OutcomeRoll } from "../../../../dice/roll/outcomes.js";
import type { Roll } from "../../../../dice/roll/roll.js";
import { editionOf } from "../editions/editions.js";
import type { FireName, FullThrustRules, Scoring } from "../ruleset.js";
import { type Faces, facesAgainst, type Gun, type Mount, ownDamage } from "../ships/weapons.js";
import { CLASSIC_FIRE } from "./classic.js";
import { allHits, mostOf } from "./damage.js";
import { FLEET_BOOK_FIRE } from "./fleet-book.js";
import { FMA_FIRE, UNSHARED_FIRE } from "./fma.js";
import { ownFire } from "./own.js";
import type { Battery, FireRule, Hits, Salvo } from "./rule.js";
import { withTotal } from "./total.js";
import { Volley } from "./volley.js";
import { type Wound, woundsOf } from "./wounds.js";

const SCORINGS: Readonly<Record<Scoring, FireRule>> = {
  fma: FMA_FIRE,
  "fma-unshared": UNSHARED_FIRE,
  classic: CLASSIC_FIRE,
  "fleet-book": FLEET_BOOK_FIRE,
  "own-fleet-book": ownFire(FLEET_BOOK_FIRE),
  "own-fma": ownFire(FMA_FIRE),
  "own-classic": ownFire(CLASSIC_FIRE),
};

const FIRE_RULES = Object.fromEntries(
  Object.entries(SCORINGS).flatMap(([name, rule]) => [
    [name, rule],
    [`${name}+total`, withTotal(rule)],
  ]),
) as Readonly<Record<FireName, FireRule>>;

export const fireRuleOf = ({ fire }: { readonly fire: FireName }): FireRule => FIRE_RULES[fire];

/** All the salvos that one ship or fighter fires at one target, resolved to dice. */
export interface Fire {
  readonly fire: FireName;
  readonly salvos: readonly Salvo[];
  /** What an ability adds to one beam die. */
  readonly modifier: number;
  /** Set for a lone salvo under the Fleet Book. In a battle, armour is marked off as the dice fall. */
  readonly armour?: number;
  /** Set when the target is a fighter. */
  readonly fighter?: { readonly boxes: number; readonly lostOn: number };
}

export const checkDiceOf = (weapon: Gun, rules: FullThrustRules): number =>
  rules.fighterCheck.dice.get(weapon.name) ?? weapon.checkDice;

/** The weapon's own faces, if these rules read them. */
export const facesUnder = (weapon: Gun, rules: FullThrustRules): Faces | undefined =>
  weapon.faces && fireRuleOf(rules).arm([], undefined, weapon.faces).faces;

function damageOfHits(weapon: Gun, band: number, rules: FullThrustRules): Pick<Battery, "minor" | "major"> {
  if (facesUnder(weapon, rules)) return { minor: 0, major: 0 };
  const { hitDamage } = rules;
  return {
    minor: ownDamage(weapon, "minor", band) ?? (weapon.torpedo ? hitDamage.torpedo_minor : hitDamage.minor),
    major: ownDamage(weapon, "major", band) ?? (weapon.torpedo ? hitDamage.torpedo_major : hitDamage.major),
  };
}

/** Undefined when the weapon cannot reach. A range on a band's edge is in the nearer band. */
export function batteryAt(weapon: Gun, range: number, beam: Die, rules: FullThrustRules): Battery | undefined {
  const band = weapon.bands.findIndex((edge) => range <= edge);
  const given = weapon.dice[band] ?? 0;
  const dice = typeof given === "number" ? repeated(given, beam) : given;
  if (dice.length === 0) return undefined;
  // Spreading these is many times slower, and a sweep asks for each cell.
  const own = {
    screened: weapon.screened,
    torpedo: weapon.torpedo,
    checkDice: checkDiceOf(weapon, rules),
    band: fireRuleOf(rules).reads("band", rules) ? band + 1 : undefined,
  };
  const armed = fireRuleOf(rules).arm(dice, weapon.toHit?.[band], weapon.faces);
  return Object.assign({}, armed, damageOfHits(weapon, band, rules), own, editionOf(rules).effects(weapon));
}

/** How these rules treat fighters. Throws Forbidden when they have no place for them. */
export function fighterRules(rules: { readonly fire: FireName }): Exclude<FireRule["fighters"], { refused: string }> {
  const { fighters } = fireRuleOf(rules);
  if ("refused" in fighters) throw new Forbidden(fighters.refused);
  return fighters;
}

/** What the rule scores, and against a fighter also `kill`. */
export function fireMeasures(fire: Fire): Hits & { readonly kill?: Roll } {
  const { salvos, modifier, fighter } = fire;
  if (!modifier && !fighter) return fireRuleOf(fire).score(salvos);
  const batteries = fighterRules(fire).thrown(salvos);
  const volley = new Volley(batteries, modifier);
  const hits = modifier ? { damage: volley.total("damage"), hits: volley.total("hits") } : allHits(batteries);
  return fighter ? { ...hits, kill: volley.kill(fighter.boxes, fighter.lostOn) } : hits;
}

/** All that a battle needs to know about some fire at a target without armour, as one roll. */
export function fireWounds(fire: Fire): OutcomeRoll<Wound> {
  if (!fire.fighter) return woundsOf({ damage: fireMeasures(fire).damage });
  return new Volley(fighterRules(fire).thrown(fire.salvos), fire.modifier).wounds(
    fire.fighter.boxes,
    fire.fighter.lostOn,
  );
}

/** The most that these weapons could do to an unscreened target. */
export const mostDamage = (fire: Fire): number => total(fire.salvos.map(fireRuleOf(fire).mostDamage));

export const showSalvos = (fire: Fire): string => fire.salvos.map(fireRuleOf(fire).show).join("; ");

/** Like weapons together, in the order that settles ties in a deal: the longest reach, and then the biggest hit. */
export function inDealingOrder<Arm extends Gun>(mounts: readonly Mount<Arm>[], rules: FullThrustRules): Mount<Arm>[] {
  const reachOf = ({ bands }: Gun): number => bands[bands.length - 1];
  const punchOf = (gun: Gun): number => {
    const faces = facesUnder(gun, rules);
    const hits = faces ? facesAgainst(faces, 0) : gun.bands.map((_, band) => damageOfHits(gun, band, rules).major);
    return Math.max(...hits.map(mostOf));
  };
  const alike = groupBy(mounts, ({ weapon, arcs }) => unnamedText([weapon, arcs]) + weapon.name);
  return [...alike]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, same]) => ({ ...same[0], count: total(same.map(({ count }) => count)) }))
    .sort(({ weapon: a }, { weapon: b }) => reachOf(b) - reachOf(a) || punchOf(b) - punchOf(a));
}
