import { Forbidden } from "../../../../core/errors.js";
import { distinct, repeated } from "../../../../core/lists.js";
import { damageTable, twoPartTable } from "../../battle/odds/damage-table.js";
import { cannotFire } from "../../battle/odds/shots.js";
import { type Battle, type Combatant, diceOf, layersOf, type Side } from "../../battle/setup/battle.js";
import { batteryAt, fireRuleOf } from "../../rules/fire/fire.js";
import type { Target } from "../../rules/fire/rule.js";
import { D6, type FullThrustRules, mostScreensUnder } from "../../rules/ruleset.js";
import { effectOf, type Gun, type Mount } from "../../rules/ships/weapons.js";

/** The sorts of target that a side may present, as its screens are lost. */
const targetsOf = (side: Side, mostScreens: number): Target[] =>
  distinct(side.ships)
    .filter(({ hull }) => hull !== "fighter")
    .map((ship) => ({ ...ship, ...diceOf(ship, side) }))
    .flatMap(({ hull, screens, ecm }) =>
      Array.from({ length: Math.min(screens, mostScreens) + 1 }, (_, level) => ({
        hull,
        screens: level,
        ecm,
        rear: false,
        coasting: false,
      })),
    );

/** Formulas leave ordnance alone. */
const gunsOf = ({ mounts }: Combatant): Mount<Gun>[] => mounts.filter(({ weapon }) => !weapon.ordnance);

/** A ship's biggest salvos, and its smallest. */
function salvosOf(ship: Combatant): (readonly Mount<Gun>[])[] {
  const mounts = gunsOf(ship);
  const biggest = [false, true].map((torpedo) => mounts.filter(({ weapon }) => weapon.torpedo === torpedo));
  return [...biggest, ...mounts.map((mount) => [{ ...mount, count: 1 }])];
}

/** Whether any damage in it is a formula. */
const hasFormula = (part: unknown): boolean =>
  typeof part === "object" && part !== null && ("formula" in part || Object.values(part).some(hasFormula));

/** Piercing hits and rerolls meet the layers one by one, and a salvo's total no longer tells them apart. */
function checkLayers({ ships }: Side, enemy: Side, rules: FullThrustRules): void {
  const layered = enemy.ships.find((ship) => layersOf(ship).length > 1);
  if (!rules.total || !layered) return;
  const weapons = ships.flatMap((ship) => gunsOf(ship).map(({ weapon }) => weapon));
  const rerolls = !rules.salvo && rules.fleetBook && rules.fleetBook.rerollOn <= D6.sides;
  const weapon = weapons.find((it) => effectOf(it) === "piercing" || (rerolls && effectOf(it) === "beam"));
  if (!weapon) return;
  const [each, remedy] = effectOf(weapon) === "beam" ? ["reroll", "set reroll_on to 7"] : ["hit", "use other weapons"];
  throw new Forbidden(
    `the total formula of ${rules.name} gives one amount for a salvo, but each ${each} of ${weapon.name} must pierce the layers of ${layered.name} by itself. Give that ship one layer of armour, or ${remedy}`,
  );
}

/** A formula may be out of reach, or wrong for a lone die. Trying it first saves finding that out deep in a run. */
export function tryShots({ sides, rules }: Battle): void {
  if (
    !rules.salvo &&
    !rules.total &&
    !hasFormula(rules.hitDamage) &&
    !sides.some(({ ships }) => distinct(ships).some(({ mounts }) => mounts.some(({ weapon }) => hasFormula(weapon))))
  )
    return;
  for (const [at, side] of sides.entries()) {
    checkLayers(side, sides[1 - at], rules);
    for (const ship of distinct(side.ships).filter(({ firecons }) => firecons > 0)) {
      const { crew, beam } = diceOf(ship, side);
      for (const mounts of salvosOf(ship)) {
        for (const range of distinct(mounts.flatMap(({ weapon }) => weapon.bands))) {
          const inRange = mounts.flatMap((mount) => {
            const battery = batteryAt(mount.weapon, range, beam, rules);
            return battery ? { mount, battery } : [];
          });
          const batteries = inRange.flatMap(({ mount, battery }) => repeated(mount.count, battery));
          if (batteries.length === 0) continue;
          try {
            for (const target of targetsOf(sides[1 - at], mostScreensUnder(rules))) {
              const salvo = fireRuleOf(rules).aim({ batteries, firecons: ship.firecons }, crew, target, rules);
              const rule = fireRuleOf(rules);
              for (const part of rule.dieByDie?.(salvo) ?? [salvo]) {
                const fire = { fire: rules.fire, salvos: [part], modifier: 0 };
                damageTable(fire);
                if (sides[1 - at].ships.some((ship) => layersOf(ship).length)) twoPartTable(fire);
              }
            }
          } catch (error) {
            throw cannotFire(
              inRange.map(({ mount }) => ({ ...mount, arcs: "" })),
              [ship],
              rules,
              error,
            );
          }
        }
      }
    }
  }
}
