import { attempt, Forbidden, InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { repeated, total } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import { exactOdds } from "../../../../dice/exact/exact.js";
import type { Odds } from "../../../../dice/odds/odds.js";
import { showDie, showDieOrNone } from "../../../../dice/roll/die.js";
import { beats, type Measures, type Roll, sum } from "../../../../dice/roll/roll.js";
import type { Resolved } from "../../../../study/contract/kind.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { rollOf } from "../../../../study/sweep/trial.js";
import { checkWeapon } from "../../rules/fire/check-weapon.js";
import {
  batteryAt,
  type Fire,
  fighterRules,
  fireMeasures,
  fireRuleOf,
  inDealingOrder,
  mostDamage,
  showSalvos,
} from "../../rules/fire/fire.js";
import { pastArmour } from "../../rules/fire/fleet-book.js";
import { hullOdds } from "../../rules/fire/hull-odds.js";
import { type Battery, diceIn, type Hits, type Target } from "../../rules/fire/rule.js";
import { commit } from "../../rules/fire/salvo.js";
import { TOO_PENETRATING } from "../../rules/fire/wounds.js";
import {
  type Attack,
  attackMeasures,
  attacksOf,
  mostOfAttacks,
  showAttack,
  survivorsOf,
} from "../../rules/ordnance/attack.js";
import { plainRules, strikeOf, strikeOfGroup } from "../../rules/ordnance/strikes.js";
import { mostScreensUnder } from "../../rules/ruleset.js";
import { FIGHTER, modifierOf } from "../../rules/second-edition/fighters.js";
import { isFired, type Mount, mostDiceOf } from "../../rules/ships/weapons.js";
import { editionIn, weaponUnder } from "../shared/editions.js";
import { SALVO_SETTINGS as SETTINGS } from "./settings.js";
import { unusedInSalvo } from "./unused.js";

/** Unless the user says otherwise, a jackpot is at least this share of the most that the weapons could do. */
const JACKPOT = 0.75;

export const mountsOf = (given: CellSettings): Mount[] =>
  given.get(SETTINGS.weapons).map((mount) => ({ ...mount, weapon: weaponUnder(given, mount.weapon) }));

/** The guns' fire, and whatever else has found the same ship. */
interface SalvoDice extends Fire {
  readonly attacks?: readonly Attack[];
}

function attacksIn(given: CellSettings): Attack[] {
  const others = mountsOf(given).filter(({ weapon }) => !isFired(weapon));
  if (others.length > 0 && (given.get(SETTINGS.hull) === "fighter" || given.get(SETTINGS.ability) !== "none"))
    throw new Forbidden(`a ${others[0].weapon.name} has no place in the rules for single fighters and their abilities`);
  withinLimit("dice", total(others.map(({ weapon, count }) => count * mostDiceOf(weapon))));
  const strikes = others.flatMap(({ weapon, count }) => {
    const strike = weapon.group ? strikeOfGroup(weapon.group) : strikeOf(weapon);
    if (!strike) throw new Forbidden(`an ${weapon.name} cannot hurt a ship`);
    return given.get(SETTINGS.range) <= weapon.bands[0] ? repeated(count, strike) : [];
  });
  return attacksOf(strikes, given.get(SETTINGS.pds), given.get(SETTINGS.screens), given.get(SETTINGS.rules));
}

export function salvoOf(given: CellSettings): { fire: SalvoDice; shown: Values; facts: Resolved["facts"] } {
  const rules = given.get(SETTINGS.rules);
  const attacker = given.get(SETTINGS.attacker);
  const crew = given.maybe(SETTINGS.crew) ?? attacker.crew;
  const beam = given.maybe(SETTINGS.beam) ?? attacker.beam;
  const ecm = given.maybe(SETTINGS.ecm);
  const target: Target = {
    hull: given.get(SETTINGS.hull),
    screens: given.get(SETTINGS.screens),
    ecm: ecm === undefined ? given.get(SETTINGS.defender).ecm : ecm,
    rear: given.get(SETTINGS.rear),
    coasting: given.get(SETTINGS.coasting),
  };
  if (target.screens > mostScreensUnder(rules))
    throw new Forbidden(`screens stop at level ${mostScreensUnder(rules)} under ${rules.name} rules`);
  const atFighter = target.hull === "fighter";
  const ability = given.get(SETTINGS.ability);
  if (atFighter || ability !== "none") fighterRules(rules);

  // One salvo keeps the order as typed, which `--rolled` goes by. It can make no difference until there is a deal.
  const [typed, attacks] = [mountsOf(given).filter(({ weapon }) => isFired(weapon)), attacksIn(given)];
  const mounts = given.get(SETTINGS.salvos) > 1 ? inDealingOrder(typed, rules) : typed;
  let batteries: Battery[] = [];
  for (const { weapon, count } of mounts) {
    const battery = batteryAt(weapon, given.get(SETTINGS.range), beam, rules);
    if (battery) batteries = batteries.concat(repeated(count, battery));
  }
  const firecons = given.maybe(SETTINGS.firecons);
  const commitments = commit(batteries, given.get(SETTINGS.salvos), firecons);
  // Dice that share nothing are thrown together, so that torpedoes keep their typed place too.
  const isOneThrow = fireRuleOf(rules).dieByDie && given.get(SETTINGS.salvos) === 1 && commitments.length > 1;
  const thrown = isOneThrow ? [{ ...commitments[0], batteries }] : commitments;
  const boxes = given.maybe(SETTINGS.boxes) ?? (atFighter ? FIGHTER.boxes : null);
  const fire: SalvoDice = {
    attacks: attacks.length > 0 ? attacks : undefined,
    fire: rules.fire,
    salvos: thrown.map((commitment) => fireRuleOf(rules).aim(commitment, crew, target, rules)),
    modifier: ability === "none" ? 0 : modifierOf([ability], atFighter),
    armour: editionIn(given).hasArmour ? given.get(SETTINGS.armour) : undefined,
    fighter: atFighter && boxes ? { boxes, lostOn: rules.fighterCheck.lostOn } : undefined,
  };
  const jackpot =
    given.maybe(SETTINGS.jackpot) ?? Math.max(1, Math.ceil(JACKPOT * (mostDamage(fire) + mostOfAttacks(attacks))));
  const shown = {
    crew,
    firecons: firecons ?? Math.max(1, commitments.length),
    beam: showDie(beam),
    ecm: showDieOrNone(target.ecm),
    boxes,
    jackpot,
    armour: fire.armour ?? null,
    pds: typed.length < mountsOf(given).length ? given.get(SETTINGS.pds) : null,
    weapon_dice: diceIn(batteries) + total(attacks.map(({ strength }) => strength)),
  };
  // It takes one roll that decides for several dice, or a designer's own mark.
  const hasJackpot =
    given.maybe(SETTINGS.jackpot) !== undefined ||
    (diceIn(batteries) > 1 && !fireRuleOf(rules).dieByDie && rules.fire !== "classic");
  return { fire, shown, facts: { boxes, jackpot_at: jackpot, has_jackpot: Number(hasJackpot) } };
}

/** Only a formula can get this wrong. One that is too big for exact odds is judged by its bounds. */
function checkParts({ damage, penetrating }: Hits): void {
  if (!penetrating) return;
  const excess = attempt(() => exactOdds(beats(penetrating, damage)).weights[1]);
  if (excess ?? penetrating.high > damage.high) throw new InputError(TOO_PENETRATING);
}

/** Minor and major hits are the guns' alone, so they are left out where anything else strikes. */
function hitsOf({ attacks, ...fire }: SalvoDice): ReturnType<typeof fireMeasures> {
  if (!attacks) return fireMeasures(fire);
  const parts: Hits[] = [...(fire.salvos.length > 0 ? [fireMeasures(fire)] : []), ...attacks.map(attackMeasures)];
  const all = (measure: keyof Hits): Roll => sum(...parts.map((part) => part[measure] ?? 0));
  return {
    damage: all("damage"),
    ...(parts.every(({ hits }) => hits) && { hits: all("hits") }),
    ...(fire.armour !== undefined && { penetrating: all("penetrating") }),
  };
}

/** Under the Fleet Book there is also `hull`: what gets past the armour. */
export function measuresOf(fire: SalvoDice): Measures {
  const measures = hitsOf(fire);
  if (fire.armour === undefined || !measures.penetrating) return measures;

  if (!fireRuleOf(fire).dieByDie && fire.salvos.length > 0) checkParts(fire.attacks ? fireMeasures(fire) : measures);
  return { ...measures, hull: pastArmour(measures, fire.armour) };
}

function shortcutsFor({ attacks = [], ...fire }: SalvoDice): Record<string, Odds> {
  const hull = hullOdds(
    fire,
    attacks.map((it) => ({ die: it.hit, thrown: exactOdds(survivorsOf(it)) })),
  );
  return hull ? { hull } : {};
}

export function resolveSalvo(given: CellSettings): Resolved {
  const { fire, shown, facts } = salvoOf(given);
  const rules = given.get(SETTINGS.rules);
  for (const { weapon } of mountsOf(given))
    checkWeapon(
      weapon,
      isFired(weapon) ? rules : plainRules(rules),
      [given.get(SETTINGS.screens)],
      given.get(SETTINGS.range),
    );
  const modified = fire.modifier ? `; ${fire.modifier > 0 ? "+1" : "-1"} on one die` : "";
  const dice = [...(fire.salvos.length ? [showSalvos(fire) + modified] : []), ...(fire.attacks ?? []).map(showAttack)];
  return {
    settings: Object.assign({}, given.values, shown),
    dice: dice.join("; ") || "no weapon in range",
    facts,
    trial: Object.assign(rollOf(fire, measuresOf), { shortcuts: () => shortcutsFor(fire) }),
    unused: unusedInSalvo(given),
  };
}
