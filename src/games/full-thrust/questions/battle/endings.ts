// The settings that give a battle something at stake besides the last ship.

import { chosenFor } from "../../../../balance/sides/settings.js";
import { SIDES, type SideName } from "../../../../balance/sides/sides.js";
import { Forbidden, InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { distinct } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { shipsIn } from "../../rules/ships/fleets.js";
import type { Ship } from "../../rules/ships/ship.js";
import { BATTLE_SETTINGS, CONVOYS, SIDE_SETTINGS } from "./settings.js";

type Pricer = (ship: Ship) => number | null;

export const scoresPoints = (given: CellSettings): boolean => given.maybe(BATTLE_SETTINGS.victory) === "points";

export const breaksAt = (given: CellSettings, side: SideName): number | undefined =>
  chosenFor(given, side, SIDE_SETTINGS.breaksAt) ?? undefined;

export function convoyOf(given: CellSettings, side: SideName, price: Pricer): Ship[] {
  const convoy = given.maybe(CONVOYS[side]);
  return convoy ? shipsIn(convoy, price) : [];
}

/** A side's fleet and then its convoy, each ship with what it counts for. */
export function withRoles(given: CellSettings, side: SideName, fleet: readonly Ship[], price: Pricer): readonly Ship[] {
  const [convoy, breaks, scores] = [convoyOf(given, side, price), breaksAt(given, side), scoresPoints(given)];
  if (convoy.length === 0 && !breaks && !scores) return fleet;
  const all = [...fleet, ...convoy];
  withinLimit("ships", all.length);
  if (scores && convoy.length > 0)
    throw new Forbidden(
      "a convoy that is not through when the turns run out has lost, so points cannot decide. Leave out victory or the convoy",
    );
  const hasMasses = all.every(({ mass }) => mass !== null);
  const cast = (ships: readonly Ship[], isConvoy?: true): Ship[] => {
    const roles = distinct(ships).map((ship): [Ship, Ship] => {
      const points = scores ? price(ship) : undefined;
      if (points === null)
        throw new InputError(
          `${ship.name} has no points, so it cannot be scored. Give it a cost, or leave out victory.`,
        );
      const mass = breaks && (hasMasses ? (ship.mass as number) : ship.boxes);
      return [ship, { ...ship, role: { isConvoy, mass, points } }];
    });
    const byShip = new Map(roles);
    return ships.map((ship) => byShip.get(ship) as Ship);
  };
  return [...cast(fleet), ...cast(convoy, true)];
}

/** They are empty for a battle that was given none. */
export function endingColumns(given: CellSettings): Values {
  const { breaksAt: setting } = SIDE_SETTINGS;
  const shares = SIDES.map((side) => {
    const share = chosenFor(given, side, setting);
    return [setting[side].name, share === undefined ? null : setting.usual.write(share)];
  });
  const others = [BATTLE_SETTINGS.victory, ...Object.values(CONVOYS)].map(({ name }) => [
    name,
    given.values[name] ?? null,
  ]);
  return Object.fromEntries([...shares, ...others]);
}
