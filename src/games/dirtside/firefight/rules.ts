// A Dirtside shot and what it leaves behind, as rules for the skirmish engine.
import { cached } from "../../../core/lists.js";
import { exactOdds } from "../../../dice/exact/exact.js";
import { d } from "../../../dice/roll/die.js";
import { lookUp, pick, type Roll, roll } from "../../../dice/roll/roll.js";
import {
  COMMON_STATS,
  type Effect,
  type NewStats,
  type Rule,
  type Rules,
  type Stat,
  type Stats,
} from "../../../skirmish/engine/rules.js";
import { type DirtsideRules, MOST_LEVELS, OUTCOMES, RANGES } from "../rules/data.js";
import { type Fire, fireOf } from "../rules/fire.js";
import { type Hit, parseSizedWeapon } from "../rules/hit.js";
import { LASTING } from "../rules/rule.js";
import { damageRuleOf } from "../rules/rulebook.js";
import { type Aim, bandsOf, barrelHits, rangeOf } from "../rules/to-hit.js";
import type { Vehicle } from "./vehicles.js";

export interface FirefightRules {
  readonly maker: "dirtside";
  readonly rules: DirtsideRules;
}

/** A vehicle in a firefight. Its `size` is what the enemy aims at. */
export interface Fielded extends Omit<Vehicle, "mobility" | "power">, Record<keyof typeof COMMON_STATS, number> {
  readonly cover: Aim["cover"];
  readonly facing: Hit["facing"];
  readonly damaged: number;
  readonly down: number;
}

const FIRING = ["weapon", "barrels", "fire_control", "damaged", "down"] as const;
const STRUCK = ["size", "stealth", "cover", "ecm", "pds", "armour", "armour_type", "facing"] as const;
const STATS = [...Object.keys(COMMON_STATS), ...FIRING, ...STRUCK, "backups"] as (keyof Fielded)[];

const placeOf = (stat: keyof Fielded): number => STATS.indexOf(stat);

export const rowOf = (vehicle: Fielded): Stats => STATS.map((stat) => vehicle[stat]);

export const fieldedIn = (stats: Stats): Fielded =>
  Object.fromEntries(STATS.map((stat, at) => [stat, stats[at]])) as unknown as Fielded;

const changes = (values: Partial<Fielded>): NewStats =>
  Object.entries(values).map(([stat, value]) => [placeOf(stat as keyof Fielded), value as Stat]);

/** The faces of a d6 that bring systems back up. */
const REPAIRS = { yes: 4, no: 1 };

const NOTHING: Effect = { chance: 1, damage: 0, my: [], target: [] };

function lastingHit(fire: Fire): Roll {
  const { lasting, outcome } = damageRuleOf(fire);
  if (lasting) return lasting(fire.dice);
  const special = lookUp([roll(d(2), "special")], (face) => (face === 1 ? LASTING.immobile : LASTING.down));
  return pick(
    outcome(fire.dice),
    OUTCOMES.map((it) => (it === "none" ? 0 : it === "special" ? special : LASTING[it])),
  );
}

/** All that a shot's hits do between them. */
function lastingShot(fire: Fire): Roll {
  const both = (one: number, other: number): number => {
    if (fire.severalHits === "firer-voids-all" && (one | other) & LASTING.firerDown) return LASTING.firerDown;
    return one | other | (fire.severalHits === "damage-adds" && one & other & LASTING.damaged ? LASTING.destroyed : 0);
  };
  return barrelHits(fire.toHit)
    .map((hit) => pick(hit, [0, lastingHit(fire)]))
    .reduce((before, next) => lookUp([before, next], both));
}

function effectOf(flags: number, chance: number, { damaged, move }: Fielded): Effect {
  const my = changes(flags & LASTING.firerDown ? { down: 1 } : {});
  if (flags & LASTING.destroyed) return { chance, damage: 1, my, target: [] };
  const target = changes({
    ...(flags & LASTING.damaged && !damaged ? { damaged: 1, move: Math.floor(move / 2) } : {}),
    ...(flags & LASTING.immobile ? { move: 0 } : {}),
    ...(flags & LASTING.down ? { down: 1 } : {}),
  });
  return { chance, damage: 0, my, target };
}

function attackOf(rules: DirtsideRules): Rule {
  // A target's lasting damage changes what a shot does to it, but not the dice.
  const known = new Map<string, ReturnType<typeof exactOdds>>();
  const weaponOf = (my: Stats) => parseSizedWeapon(my[placeOf("weapon")] as string, MOST_LEVELS);
  return {
    my: FIRING.map(placeOf),
    target: [...STRUCK, "damaged" as const, "move" as const].map(placeOf),
    changes: (["damaged", "move", "down"] as const).map(placeOf),
    reads: new Set(["range", "moved"]),
    isIdle: (my) => my[placeOf("down")] === 1,
    edges: (my) => bandsOf(weaponOf(my), rules.toHit).map((edge) => Math.floor(edge) + 1),
    effects(myStats, targetStats, { range, moved }) {
      const [my, target, weapon] = [fieldedIn(myStats), fieldedIn(targetStats), weaponOf(myStats)];
      const aim: Aim = {
        ...target,
        weapon,
        inches: range,
        fireControl: my.fire_control,
        barrels: my.barrels,
        fast: moved > 0,
      };
      const own = rangeOf(aim, rules.toHit);
      const band = own && RANGES[RANGES.indexOf(own) + (weapon.type.aimed === "guided" ? 0 : my.damaged)];
      if (my.down || !band) return [NOTHING];
      const fire = fireOf(
        aim,
        { weapon, armour: target.armour, armourType: target.armour_type, facing: target.facing },
        rules,
        band,
      );
      if ("why" in fire) return [NOTHING];
      const { low, weights } = cached(known, JSON.stringify(fire), () => exactOdds(lastingShot(fire)));
      return weights.flatMap((chance, at) => (chance > 0 ? effectOf(low + at, chance, target) : []));
    },
  };
}

const REPAIR: Rule = {
  my: [placeOf("down"), placeOf("backups")],
  target: [],
  changes: [],
  reads: new Set(),
  effects(stats) {
    const { down, backups } = fieldedIn(stats);
    const chance = REPAIRS[backups] / 6;
    return down
      ? [
          { ...NOTHING, chance, my: changes({ down: 0 }) },
          { ...NOTHING, chance: 1 - chance },
        ]
      : [NOTHING];
  },
};

export const firefightRules = ({ rules }: FirefightRules): Rules => ({
  attack: attackOf(rules),
  recovery: REPAIR,
  freeMove: (stats) => Math.floor((stats[placeOf("move")] as number) / 2),
});
