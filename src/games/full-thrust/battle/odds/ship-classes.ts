import { cached, distinct } from "../../../../core/lists.js";
import { plainText } from "../../../../core/plain.js";
import { type Battle, type Combatant, diceOf, textOf } from "../setup/battle.js";
import { forgetTables } from "./damage-table.js";
import { ecmPlaceOf, ecmsOf } from "./defence.js";
import { Design } from "./guns.js";
import { Armoury, type Outfit } from "./shots.js";

/*
 * Working out a class of ship's states and salvos takes longer than a few dozen battles do. A price list fights
 * thousands of pairings of the same classes, so they are kept from one battle to the next.
 */

const depot = new Map<string, { armoury: Armoury; designs: Map<string, Design> }>();

/** No rule reads a name, but replays and messages do. */
const namesIn = ({ name, mounts }: Combatant): string => JSON.stringify([name, mounts.map((it) => it.weapon.name)]);

/** The design of each ship of one side. */
export function designsOf(battle: Battle, index: number, edges: readonly number[]): Design[] {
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
  const sharedText = plainText([shared, (rules.salvo ?? rules.total)?.name, pdaf.name, torpedo.name]);
  const designOf = (ship: Combatant): Design => {
    const { crew, beam } = diceOf(ship, side);
    const outfit: Outfit = { ...shared, crew, beam };
    const { armoury, designs } = cached(depot, sharedText + plainText([crew, beam]), () => ({
      armoury: new Armoury(outfit),
      designs: new Map(),
    }));
    armoury.ships = battle.sides.flatMap(({ ships }) => ships);
    const [text, ecmPlace] = [textOf(ship), ecmPlaceOf(ship, side)];
    return cached(designs, `${ecmPlace}${namesIn(ship)}${text}`, () => new Design(ship, text, ecmPlace, armoury));
  };
  const designs = new Map(distinct(side.ships).map((ship) => [ship, designOf(ship)]));
  return side.ships.map((ship) => designs.get(ship) as Design);
}

export function emptyDepot(): void {
  depot.clear();
  forgetTables();
}
