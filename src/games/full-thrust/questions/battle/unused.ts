// The settings that a battle takes no account of.

import { allOf, chosenFor, overruledBySides, type Sided } from "../../../../balance/sides/settings.js";
import { SIDES } from "../../../../balance/sides/sides.js";
import { distinct } from "../../../../core/lists.js";
import { listed } from "../../../../core/words.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Setting } from "../../../../study/settings/settings.js";
import { type Unused, unusedAmong } from "../../../../study/settings/unused.js";
import { MOVEMENTS } from "../../rules/movement/movements.js";
import { showTable } from "../../rules/movement/table.js";
import { NO_RACE } from "../../rules/races.js";
import { checkShips } from "../../rules/ships/faults.js";
import type { Ship } from "../../rules/ships/ship.js";
import { BEAM, COASTING, CREW, counts, ECM, onlyFleetBook, RACE, unread, withoutBeams } from "../shared/unused.js";
import { BATTLE_SETTINGS as BATTLE, idleUnder, movementIn, SIDE_SETTINGS as SIDE } from "./settings.js";
import { priceFor } from "./sides.js";

/** A crew or race that is not known is refused only where it would count. */
export function checkKits(given: CellSettings, ships: readonly Ship[]): void {
  const rules = given.get(BATTLE.rules);
  if (counts(RACE, rules)) checkShips(ships, "race");
  if (counts(CREW, rules)) checkShips(ships, "crew");
}

function ofOtherMovements(given: CellSettings): Unused[] {
  const movement = movementIn(given);
  return idleUnder(movement).flatMap((name) => {
    const others = MOVEMENTS.filter(({ settings }) => settings.includes(name)).map((it) => it.name);
    const reason = { why: movement.whyNotOthers, fix: `set movement to ${listed(others, "or")}` };
    const sided = Object.values(SIDE).find(({ both }) => both.name === name) as Sided<unknown> | undefined;
    const settings = sided ? allOf(sided) : Object.values<Setting>(BATTLE).filter((it) => it.name === name);
    return unusedAmong(given, settings, reason, [sided?.usual.default]);
  });
}

/** Where nobody manoeuvres, a table only gives the usual starting range. */
function idleTable(given: CellSettings): Unused[] {
  const { orders, whyNotOthers } = movementIn(given);
  if (orders || given.maybe(BATTLE.range) === undefined) return [];
  const others = MOVEMENTS.filter((it) => it.orders).map(({ name }) => name);
  const reason = { why: whyNotOthers, fix: `set movement to ${listed(others, "or")}` };
  return unusedAmong(given, [BATTLE.table], reason, [showTable(null)]);
}

/** A ship's own crew or race wins over its side's. `fleets` are red's ships and blue's. */
function overruledByShips(given: CellSettings, fleets: readonly (readonly Ship[])[]): Unused[] {
  return (["crew", "race"] as const).flatMap((key) => {
    const setting = SIDE[key] as Sided<unknown>;
    return allOf(setting).flatMap((it) => {
      const isSetBy = (side: "red" | "blue"): boolean =>
        it === (setting[side].name in given.values ? setting[side] : setting.both);
      const ships = distinct(SIDES.flatMap((side, at) => (isSetBy(side) ? fleets[at] : [])));
      const owns = ships.map(({ own }) => own?.[key] && it.write(own[key]));
      if (ships.length === 0 || owns.some((own) => own === undefined || own === given.values[it.name])) return [];
      const names = listed(distinct(ships.map(({ name }) => name)));
      const why = `${names} ${ships.length > 1 ? "have their" : "has its"} own ${key}`;
      return unusedAmong(given, [it], { why, fix: `make a variant with ${key}: none` }, RACE.plain);
    });
  });
}

/** A price list has no fixed fleets, and so nothing to go by. */
const beamsUnused = (given: CellSettings, fleets: readonly (readonly Ship[])[]): Unused[] =>
  [fleets.flat(), ...fleets].flatMap((ships, at) => {
    const mounts = distinct(ships).flatMap((ship) => ship.mounts);
    return ships.length ? withoutBeams(given, [allOf(SIDE.beam)[at]], mounts) : [];
  });

const kitUnread = (given: CellSettings): Unused[] => [
  ...unread(given, allOf(SIDE.crew), CREW),
  ...unread(given, allOf(SIDE.race), RACE),
  ...unread(given, allOf(SIDE.beam), BEAM),
  ...unread(given, allOf(SIDE.ecm), ECM),
];

/** Multipliers apply under any rules, so a setting that moves a price counts. */
function movesAPrice(given: CellSettings, name: string, fleets: readonly (readonly Ship[])[]): boolean {
  const without = given.with({ [name]: undefined });
  return SIDES.some((side, at) =>
    distinct(fleets[at]).some((ship) => priceFor(given, side)(ship) !== priceFor(without, side)(ship)),
  );
}

/** For a battle, a price list or a design search. Only a battle has its `fleets` fixed. */
export function unusedInBattle(given: CellSettings, fleets: readonly (readonly Ship[])[] = [[], []]): Unused[] {
  return [
    ...ofOtherMovements(given),
    ...idleTable(given),
    ...(movementIn(given).settings.includes("coasting") ? unread(given, allOf(SIDE.coasting), COASTING) : []),
    ...kitUnread(given).filter(({ name }) => !movesAPrice(given, name, fleets)),
    ...beamsUnused(given, fleets),
    ...overruledBySides(given, Object.values(SIDE)),
    ...overruledByShips(given, fleets),
    ...onlyFleetBook(given, BATTLE.pricing, "CPV"),
  ];
}

/** What the ships bring or pay for that the rules take no account of, as clauses for the answer's sentence. */
export function kitCaveats(given: CellSettings, fleets: readonly (readonly Ship[])[]): string[] {
  const rules = given.get(BATTLE.rules);
  const owns = distinct(fleets.flat()).flatMap(({ own }) => own ?? []);
  const lost = [
    ...(!counts(RACE, rules) && owns.some(({ race }) => race && race !== NO_RACE) ? [RACE.noun] : []),
    ...(!counts(CREW, rules) && owns.some(({ crew }) => crew && crew !== NO_RACE.crew) ? [CREW.noun] : []),
  ];
  const paidFor = kitUnread(given).filter(({ name, isPlain }) => !isPlain && movesAPrice(given, name, fleets));
  return distinct([
    ...lost.map((noun) => `${rules.name} rules take no account of ${noun}`),
    ...paidFor.map(({ why }) => why),
  ]);
}

/** Where some of a side's ships keep their own crew or race against the side's. */
export const ownKitNotes = (given: CellSettings, fleets: readonly (readonly Ship[])[]): string[] =>
  SIDES.flatMap((side, at) => {
    const [crew, race] = [chosenFor(given, side, SIDE.crew), chosenFor(given, side, SIDE.race)];
    return distinct(fleets[at]).flatMap(({ name, own }) => {
      const keeps = (what: string): string => `${name} keeps its own ${what}, whatever its side's.`;
      return [
        ...(crew && own?.crew && crew !== own.crew ? [keeps(`crew, ${own.crew}`)] : []),
        ...(race && own?.race && race.name !== own.race.name ? [keeps(`race, ${own.race.name}`)] : []),
      ];
    });
  });
