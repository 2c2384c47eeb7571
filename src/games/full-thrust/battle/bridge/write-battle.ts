// Writes a battle into the kernel, as `kernel/setup.ts` reads it.
import { HEADING_X, HEADING_Y, handlingOf, mayRotateFreely } from "../../rules/movement/vector-orders.js";
import type { Design } from "../odds/guns.js";
import type { Unit } from "../odds/ranks.js";
import { WHOLE_DRIVE } from "../odds/systems.js";
import { type Menu, menuFor } from "../players/menus.js";
import type { Battle, Side } from "../setup/battle.js";
import { priceGroupsOf } from "../setup/price-groups.js";
import { COASTING, DRIFT, EVADE, JOUST, LANES, PURSUE } from "../terms.js";
import type { Bridge } from "./bridge.js";
import { type Address, bitsOf } from "./memory.js";
import type { Observer } from "./observer.js";
import type { Records } from "./records.js";

/** `chase` differs from `pursue` only in its menu. */
const PILOTS: Readonly<Record<Side["pilot"], number>> = {
  pursue: PURSUE,
  chase: PURSUE,
  joust: JOUST,
  evade: EVADE,
  drift: DRIFT,
};

function writeDesign(records: Records, design: Design): Address {
  const { memory } = records;
  const { ship, groups, armoury, thresholds } = design;
  const armour = ship.fleetBook?.armour ?? [];
  return records.once(design, () =>
    memory.record({
      guns: records.state(design.intact),
      fittings: records.state(design.fittings),
      fighter: ship.hull === "fighter",
      thrust: ship.thrust,
      hullBoxes: ship.boxes,
      marks: memory.words(thresholds.map(({ boxesLeft }) => boxesLeft)),
      lostOns: memory.words(thresholds.map(({ lostOn }) => lostOn)),
      layers: armour.length,
      armour: memory.words(armour.toReversed()),
      supplies: memory.chain(
        groups.flatMap(({ weapon }, group) =>
          weapon.shots ? { group, weapon: records.numberOf(weapon), shots: weapon.shots } : [],
        ),
      ),
      pdafShots: memory.words(armoury.pdaf.map((shot) => records.shot(shot))),
      skew: ship.fleetBook?.beta ?? false,
      groups: groups.length,
      dearestFirst: memory.words(design.dearestFirst),
      boxesPerParty: ship.fleetBook?.boxesPerParty ?? 0,
    }),
  );
}

function menusOf({ rules, sides, movement }: Battle, { ship, side }: Unit): Menu[] {
  if (movement === "line") return [];
  return Array.from({ length: 2 * WHOLE_DRIVE + 2 }, (_, at) => {
    const atRest = at % 2 === 1;
    const mayRotate = mayRotateFreely(rules.freeRotation, atRest) && (atRest || sides[side].pilot !== "chase");
    return menuFor((ship.thrust * (at >> 1)) >> 1, handlingOf(ship), mayRotate);
  });
}

/** The words of the kernel's `Choices`. */
function choicesFrom({ size, unpowered, abeam, ahead, turn }: Menu, first: number): number[] {
  const choices = Array.from({ length: LANES }, (_, lane) => Math.min(first + lane, size - 1));
  const fractions = (of: (choice: number) => number): Int32Array => bitsOf(choices.map(of));
  return [
    ...fractions((choice) => abeam[choice]),
    ...fractions((choice) => ahead[choice]),
    ...fractions((choice) => HEADING_X[turn[choice]]),
    ...fractions((choice) => HEADING_Y[turn[choice]]),
    ...choices.map((choice) => (choice < unpowered ? -1 : 0)),
    ...choices.map((choice) => (choice === 0 ? COASTING : 0)),
  ];
}

function writeMenu(records: Records, menu: Menu): Address {
  const { memory } = records;
  const fours = Math.ceil(menu.size / LANES);
  return records.once(menu, () =>
    memory.record(
      {
        size: menu.size,
        unpowered: menu.unpowered,
        abeam: memory.fractions(menu.abeam),
        ahead: memory.fractions(menu.ahead),
        turn: memory.words(menu.turn),
        fours,
        inFours: memory.words(Array.from({ length: fours }, (_, four) => choicesFrom(menu, four * LANES)).flat()),
      },
      { furthest: menu.furthest },
    ),
  );
}

function writeSide(records: Records, battle: Battle, index: number, menus: ReadonlyMap<Unit, Menu[]>): Address {
  const { memory } = records;
  const [side, enemy] = [battle.sides[index], battle.sides[1 - index]];
  const units = [...menus.keys()].filter((unit) => unit.side === index);
  const lots = priceGroupsOf(battle, index);
  const hasFighters = enemy.ships.some(({ hull }) => hull === "fighter");
  const ships = units.map((unit) =>
    memory.record({
      design: writeDesign(records, unit.design),
      station: unit.station,
      lot: lots[unit.index],
      firesPdaf: unit.ship.pdaf > 0 && hasFighters,
      menus: memory.words((menus.get(unit) as Menu[]).map((menu) => writeMenu(records, menu))),
    }),
  );
  const places = (asTyped: boolean): Address =>
    memory.words([...units.keys()].sort((a, b) => (asTyped ? units[a].index - units[b].index : 0)));
  const ranks = side.targeting !== "in-order" && enemy.ships.length > 1;
  return memory.record(
    {
      size: units.length,
      ships: memory.words(ships),
      firers: places(side.firingOrder === "listed"),
      asTargets: places(enemy.targeting === "in-order"),
      lots: Math.max(...lots) + 1,
      concentrates: side.doctrine === "concentrate",
      seeksBest: side.doctrine === "best",
      ranks,
      byThreat: ranks && side.targeting === "threat",
      coasting: side.coasting,
      pilot: PILOTS[side.pilot],
    },
    { speed: side.speed },
  );
}

export function muster(
  bridge: Bridge,
  battle: Battle,
  units: readonly Unit[],
  observer: Observer | undefined,
): Address {
  const { records } = bridge;
  const { rules, range, closing, closest } = battle;
  const { memory } = records;
  const { arcBits, armoury } = units[0].design;
  const { edges } = armoury.outfit;
  const menus = new Map(units.map((unit) => [unit, menusOf(battle, unit)]));
  const setup = memory.record(
    {
      red: writeSide(records, battle, 0, menus),
      blue: writeSide(records, battle, 1, menus),
      bands: memory.record({ count: edges.length, edges: memory.fractions(edges) }, { longest: Math.max(...edges) }),
      arcBits,
      vector: battle.movement === "vector",
      simultaneous: battle.fire === "simultaneous",
      turnLimit: battle.turnLimit,
      fighterLostOn: rules.fighterCheck.lostOn,
      fleetBook: rules.fleetBook !== undefined,
      aftCoasting: rules.fleetBook?.aftFire !== "never",
      aftUnderThrust: rules.fleetBook?.aftFire === "always",
      partiesAJob: rules.fleetBook?.repairParties ?? 0,
      mostFirecons: Math.max(1, ...units.map(({ ship }) => ship.firecons)),
      mostChoices: Math.max(0, ...[...menus.values()].flat().map(({ size }) => size)),
      watched: observer !== undefined,
      patient: observer?.isPatient ?? false,
    },
    { range, closing, closest },
  );
  return bridge.kernel.newBattle(setup);
}
