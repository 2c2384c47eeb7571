import { InputError, whileReading } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { repeated, total } from "../../../../core/lists.js";
import { isNone } from "../../../../core/values.js";
import type { Names } from "../../../../core/words.js";
import type { Hull } from "../ruleset.js";
import type { Fault } from "./faults.js";
import type { FighterGroup } from "./fighter-group.js";
import type { FleetBookDesign } from "./fleet-book-hull.js";
import type { ChosenKit } from "./kit.js";
import type { Ability, ShipSpec } from "./spec.js";
import { ARCS, type Gun, type Mount, mostDiceOf, parseMounts, type Tech, type Weapon } from "./weapons.js";

export interface Ship {
  readonly name: string;
  readonly hull: Hull;
  readonly mass: number | null;
  readonly thrust: number;
  readonly mounts: readonly Mount[];
  readonly screens: number;
  readonly pdaf: number;
  readonly adaf: number;
  readonly firecons: number;
  readonly fighterGroups: readonly FighterGroup[];
  readonly ftl: boolean;
  readonly boxes: number;
  /** The hull boxes that it has lost before the battle, if any. Some are always left. */
  readonly damage?: number;
  /** The boxes in each damage row. */
  readonly rows: readonly number[];
  readonly tech: Tech | null;
  readonly abilities: readonly Ability[];
  /** False for a ship of a game without points, such as Vectored Thrust. */
  readonly hasPoints: boolean;
  /** Before any multiplier. Without a `cost`, null when it lacks `hasPoints`, or a weapon or mounting has no price. */
  readonly points: number | null;
  /** The price that was set for it, in place of the formula's. */
  readonly cost?: number;
  /** The name of the ship of which it is a variant. */
  readonly parent?: string;
  /** Its own crew, race and dice, which win over its side's. */
  readonly own?: ChosenKit;
  readonly faults?: readonly Fault[];
  /** Set in a battle that needs them: that it is in a convoy, and what it counts for in morale and in a score. */
  readonly role?: { readonly isConvoy?: true; readonly mass?: number; readonly points?: number };
  /** How far its systems exceed the mass that they may fill. */
  readonly overMass: number;
  /** Set for a Fleet Book ship. Its `pdaf` are then PDS, its `adaf` ADFC, and its `screens` generators. */
  readonly fleetBook?: FleetBookDesign;
}

/** One of Murray's single fighters, and not a fighter group. */
export const isFighter = ({ hull }: Pick<Ship, "hull">): boolean => hull === "fighter";

/** Whether it starts with missiles, bolts or fighter groups. */
export const hasOrdnance = (ship: {
  readonly mounts: readonly Mount<Gun>[];
  readonly fighterGroups?: readonly FighterGroup[];
}): boolean => Boolean(ship.fighterGroups?.length) || ship.mounts.some(({ weapon }) => weapon.ordnance);

export const arcsOf = (mount: Mount, hull: Hull): string =>
  mount.arcs || (hull === "fighter" || mount.weapon.torpedo ? "F" : ARCS);

/** A group that is named among the weapons joins the others. */
export function armamentOf(
  { weapons = "", fighter_groups: groups = [] }: ShipSpec,
  known: Names<Weapon>,
  arcsFrom: (text: string) => string,
): Pick<Ship, "mounts" | "fighterGroups"> {
  const all = isNone(weapons) ? [] : whileReading("weapons", undefined, () => parseMounts(weapons, known, arcsFrom));
  const mounts = all.filter(({ weapon }) => !weapon.group);
  withinLimit("dice", total(mounts.map(({ count, weapon }) => count * mostDiceOf(weapon))));
  const aimed = all.find(({ weapon, arcs }) => weapon.group && arcs);
  if (aimed) throw new InputError(`weapons: a ${aimed.weapon.name} has no arcs.`);
  const named = all.flatMap(({ count, weapon }) => (weapon.group ? repeated(count, weapon.group) : []));
  return { mounts, fighterGroups: [...groups, ...named] };
}

/** The key of a ship that starts damaged. */
export function damageOn({ damage }: ShipSpec, boxes: number): Pick<Ship, "damage"> {
  if (!damage) return {};
  if (damage < boxes) return { damage };
  throw new InputError(
    `damage is the boxes already lost, and ${damage} would leave none of its ${boxes}. To give the size of its hull, use boxes.`,
  );
}
