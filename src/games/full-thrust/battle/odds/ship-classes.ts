import { cached, distinct } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { type Battle, type Combatant, diceOf, textOf } from "../setup/battle.js";
import { forgetTables } from "./damage-table.js";
import { ecmPlaceOf, ecmsOf } from "./defence.js";
import { ShipClass } from "./guns.js";
import { type FiringConditions, ShotCache } from "./shots.js";

/*
 * Working out a class of ship's states and salvos takes longer than a few dozen battles do. A price list fights
 * thousands of pairings of the same classes, so they are kept from one battle to the next.
 */

const cache = new Map<string, { shotCache: ShotCache; classes: Map<string, ShipClass> }>();

/** No rule reads a name, but replays and messages do. */
const namesIn = ({ name, mounts }: Combatant): string => JSON.stringify([name, mounts.map((it) => it.weapon.name)]);

/** The class of each ship of one side. */
export function classesOf(battle: Battle, index: number, edges: readonly number[]): ShipClass[] {
  const { rules, pdaf, torpedo } = battle;
  const [side, enemy] = [battle.sides[index], battle.sides[1 - index]];
  const shared = {
    rules,
    pdaf,
    torpedo,
    edges,
    concentrates: side.doctrine === "concentrate",
    enemyEcms: ecmsOf(enemy),
    fighterBoxes: Math.max(...enemy.ships.map((ship) => (ship.hull === "fighter" ? ship.boxes : 0))),
  };
  const sharedText = unnamedText([shared, (rules.salvo ?? rules.total)?.name, pdaf.name, torpedo.name]);
  const classOf = (ship: Combatant): ShipClass => {
    const { crew, beam } = diceOf(ship, side);
    const conditions: FiringConditions = { ...shared, crew, beam };
    const { shotCache, classes } = cached(cache, sharedText + unnamedText([crew, beam]), () => ({
      shotCache: new ShotCache(conditions),
      classes: new Map(),
    }));
    shotCache.ships = battle.sides.flatMap(({ ships }) => ships);
    const [text, ecmPlace] = [textOf(ship), ecmPlaceOf(ship, side)];
    return cached(classes, `${ecmPlace}${namesIn(ship)}${text}`, () => new ShipClass(ship, text, ecmPlace, shotCache));
  };
  const classes = new Map(distinct(side.ships).map((ship) => [ship, classOf(ship)]));
  return side.ships.map((ship) => classes.get(ship) as ShipClass);
}

export function forgetShipClasses(): void {
  cache.clear();
  forgetTables();
}
