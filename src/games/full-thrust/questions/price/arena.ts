import type { Arena } from "../../../../balance/arena.js";
import { limitOf } from "../../../../core/limits.js";
import { total } from "../../../../core/lists.js";
import { NAME_FIELDS } from "../../../../core/plain.js";
import { listed } from "../../../../core/words.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { USUAL } from "../../battle/players/styles.js";
import type { Battle } from "../../battle/setup/battle.js";
import { loadedMounts } from "../../battle/setup/simplify.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { withWeapons } from "../../rules/editions/build.js";
import { editionOf, firesAhead } from "../../rules/editions/editions.js";
import { strikeOfGroup } from "../../rules/ordnance/strikes.js";
import { allWeapons } from "../../rules/ships/arsenal.js";
import type { Ship } from "../../rules/ships/ship.js";
import { battleBetween, trialOf } from "../battle/cell.js";
import { BATTLE_SETTINGS as BATTLE, movementIn, rangeIn } from "../battle/settings.js";
import { priceFor } from "../battle/sides.js";
import { weaponUnder } from "../shared/editions.js";

export function whyUnplayed(ship: Ship, given: CellSettings): string | undefined {
  const things = given.get(BATTLE.unplayed) === "refuse" ? editionOf(ship).unplayedOn(ship, []) : [];
  return things.length ? `Anorak cannot play its ${listed(things)} yet` : undefined;
}

/** Why these battles cannot price a ship, if they cannot. One that can do no damage would be priced only as a target. */
export function whyUnfit(ship: Ship, given: CellSettings): string | undefined {
  const unplayed = whyUnplayed(ship, given);
  if (unplayed) return unplayed;
  if (ship.abilities.includes("torpedo") || ship.fighterGroups.some(strikeOfGroup)) return undefined;
  if (ship.mounts.length === 0)
    return editionOf(ship).unplayedOn(ship, []).length ? "it has no weapons that are played" : "it has no weapons";
  if (loadedMounts(ship).length === 0) return "its launchers have no magazine";
  const aimed = loadedMounts(ship).filter(({ weapon }) => ship.firecons > 0 || weapon.selfAimed);
  if (aimed.length === 0) return "it has no fire control";
  if (movementIn(given).orders) return undefined;
  const ahead = aimed.filter((mount) => firesAhead(mount, ship));
  if (ahead.length === 0) return "none of its weapons fires forward, and under line movement every target is ahead";
  const [range, closing, closest] = [rangeIn(given), given.get(BATTLE.closing), given.get(BATTLE.closest)];
  const nearest = Math.max(Math.min(range, closest), range - closing * (given.get(BATTLE.turnLimit) - 1));
  const reaches = ahead.some(({ weapon }) => weapon.bands.some((edge) => nearest <= edge));
  return reaches ? undefined : `the fleets never come nearer than ${nearest}", which is beyond its weapons' reach`;
}

/** A fit fights thousands of pairings a few times each, so `best` flies its usual style in all of them. */
function withoutTournament(battle: Battle): Battle {
  const [red, blue] = battle.sides.map((side) => (side.pilot === "best" ? { ...side, pilot: USUAL } : side));
  return { ...battle, sides: [red, blue] };
}

export function arenaOf(given: CellSettings): Arena<Ship> {
  const remedy = movementIn(given).orders
    ? "Choose pilots that close with the enemy"
    : "Lower range or closest, or raise closing";
  return {
    noun: "ship",
    force: "fleet",
    mostUnits: limitOf("ships"),
    stalemateRemedy: `${remedy}, or raise turn_limit.`,
    // Every battle of a price list or a design search is built here.
    trial: (red, blue) => trialOf(withoutTournament(battleBetween(given, red, blue))),
    labelFields: NAME_FIELDS,
    winsIn({ counts }) {
      const [red, , mutual, stalemate] = counts.result.weights;
      return { red, mutual, stalemate };
    },
    cost: priceFor(given, "red"),
    // The geometric mean of its boxes and its weapons' mass, with 1 for each fighter.
    roughStrength: ({ boxes, mounts, fighterGroups }) => {
      const guns = total(mounts.map(({ count, weapon }) => count * Math.max(1, weapon.mass)));
      return Math.sqrt(boxes * (1 + guns + total(fighterGroups.map(({ fighters }) => fighters))));
    },
    withPart(ship, name) {
      const weapon = weaponUnder(given, allWeapons(given.catalog.from(SHIPYARD)).get(name));
      return withWeapons(ship, [weapon]);
    },
    whyUnfit: (ship) => whyUnfit(ship, given),
  };
}
