import { listed } from "../../../core/words.js";
import type { CellSettings } from "../../../study/settings/cell-settings.js";
import { BATTLE_SETTINGS as BATTLE, movementIn } from "../questions/battle/settings.js";
import { unplayedOn } from "../questions/battle/unplayed.js";
import { firesAhead, type Ship } from "../rules/ships/ship.js";

export function whyUnplayed(ship: Ship, given: CellSettings): string | undefined {
  const things = given.get(BATTLE.unplayed) === "refuse" ? unplayedOn(ship, []) : [];
  return things.length ? `Anorak cannot play its ${listed(things)} yet` : undefined;
}

/** Why these battles cannot price a ship, if they cannot. One that can do no damage would be priced only as a target. */
export function whyUnfit(ship: Ship, given: CellSettings): string | undefined {
  const unplayed = whyUnplayed(ship, given);
  if (unplayed) return unplayed;
  if (ship.abilities.includes("torpedo")) return undefined;
  if (ship.mounts.length === 0)
    return ship.fleetBook?.unplayed.length ? "it has no weapons that are played" : "it has no weapons";
  const aimed = ship.mounts.filter(({ weapon }) => ship.firecons > 0 || weapon.selfAimed);
  if (aimed.length === 0) return "it has no fire control";
  if (movementIn(given).orders) return undefined;
  const ahead = aimed.filter((mount) => firesAhead(mount, ship));
  if (ahead.length === 0) return "none of its weapons fires forward, and under line movement every target is ahead";
  const [range, closing, closest] = [BATTLE.range, BATTLE.closing, BATTLE.closest].map((it) => given.get(it));
  const nearest = Math.max(Math.min(range, closest), range - closing * (given.get(BATTLE.turnLimit) - 1));
  const reaches = ahead.some(({ weapon }) => weapon.bands.some((edge) => nearest <= edge));
  return reaches ? undefined : `the fleets never come nearer than ${nearest}", which is beyond its weapons' reach`;
}
