import { NO_DESIGNS, partsAnalysis } from "../../../../balance/parts/analysis.js";
import { analysisFor } from "../../../../balance/prices/analysis.js";
import type { PartsRequest } from "../../../../balance/prices/construction.js";
import { type Item, itemsOf, type PriceRequest, type Upgrade } from "../../../../balance/prices/price-list.js";
import { Forbidden, InputError } from "../../../../core/errors.js";
import { cached, distinct } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import { tidyPoints } from "../../../../core/values.js";
import { listed, quoted, suggest, wordKey } from "../../../../core/words.js";
import type { Resolved } from "../../../../study/contract/kind.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Setting } from "../../../../study/settings/settings.js";
import { unusedAmong } from "../../../../study/settings/unused.js";
import { analysisOf } from "../../../../study/sweep/trial.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { withWeapons } from "../../rules/editions/build.js";
import { kitOf, withKit } from "../../rules/ships/kit.js";
import { MULTIPLIED, type Multiplied, multiplierOf, usualArcsOf } from "../../rules/ships/prices.js";
import { hasOrdnance, isFighter, type Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { askedFor } from "../battle/cell.js";
import { checkEditions, editionNotes, pricingColumn } from "../battle/editions.js";
import { BATTLE_SETTINGS as BATTLE, movementColumns, movementIn, SIDE_SETTINGS as SIDE } from "../battle/settings.js";
import { sideKit } from "../battle/sides.js";
import { checkUnplayed, unplayedColumn } from "../battle/unplayed.js";
import { checkKits, kitCaveats, unusedInBattle } from "../battle/unused.js";
import { checkWeapons, shotsNotes } from "../battle/weapons-as-written.js";
import { DESIGN_LIMITS, weaponsAllowed } from "../designs/allowance.js";
import type { ShipDesign } from "../designs/ship-designs.js";
import { editionIn, weaponUnder } from "../shared/editions.js";
import { arenaOf, whyUnfit, whyUnplayed } from "./arena.js";
import { partsRequestOf } from "./parts.js";
import { PART_LIMITS, PRICE_SETTINGS as PRICE, UPGRADES } from "./settings.js";

export const shipsToPrice = (given: CellSettings): readonly Ship[] =>
  given.maybe(PRICE.ships) ??
  editionIn(given).standardShips.map(({ name }) => given.catalog.from(SHIPYARD).ships.get(name));

export function weaponsToPrice(given: CellSettings): readonly Weapon[] {
  if (given.maybe(PRICE.parts)) return weaponsAllowed(given, given.maybe(PRICE.weapons));
  const weapons = (given.maybe(PRICE.weapons) ?? []).map((weapon) => weaponUnder(given, weapon));
  const launcher = weapons.find(({ isLauncher }) => isLauncher);
  if (!launcher) return weapons;
  throw new InputError(
    `weapons: what a ${launcher.name} is worth depends on its magazine. Price a missile-salvo, which has one shot, or ships that have both.`,
  );
}

/** A list's values as they are written. */
function valuesOf(given: CellSettings, type: Multiplied): Values[string][] {
  const [list, one] = [UPGRADES[type], SIDE[type].usual] as [Setting<readonly unknown[]>, Setting];
  return (given.maybe(list) ?? []).map((it) => one.write(it));
}

/** The cell with these lists at their first values, and the other lists as if they had not been given. */
export function atFirst(given: CellSettings, types: readonly Multiplied[]): CellSettings {
  const isKept = (type: Multiplied): boolean => types.includes(type) || valuesOf(given, type).length === 1;
  return given.with(
    Object.fromEntries(MULTIPLIED.map((type) => [type, isKept(type) ? valuesOf(given, type)[0] : undefined])),
  );
}

function upgradesOf(given: CellSettings, type: Multiplied, ships: readonly Ship[]): Upgrade<Ship>[] {
  const values = valuesOf(given, type);
  if (values.length < 2) return [];
  // A race's multiplier pays for its own crew, beam die and ECM, so another list must not replace those.
  const base = atFirst(given, type === "race" ? [type] : MULTIPLIED);
  const { multipliers } = given.catalog.from(SHIPYARD);
  const takers = ships.map((ship) => (ship.own?.[type] === undefined ? ship : undefined));
  return values.map((value) => {
    const own = base.with({ [SIDE[type].red.name]: value });
    const [red, blue] = (["red", "blue"] as const).map((side) =>
      multiplierOf(kitOf({}, sideKit(own, side)), multipliers),
    );
    return { type, name: `${value}`, points: tidyPoints(red / blue), arena: arenaOf(own), takers };
  });
}

/** A list's first value is only a base to measure from, so it does not replace what a ship's own race gives it. */
function withItsRace(ship: Ship, given: CellSettings): Ship {
  if (!ship.own?.race) return ship;
  const kit = kitOf(ship.own);
  return withKit(
    ship,
    Object.fromEntries(MULTIPLIED.filter((type) => valuesOf(given, type).length > 1).map((type) => [type, kit[type]])),
  );
}

export function requestOf(written: CellSettings): PriceRequest<Ship> {
  const given = atFirst(written, MULTIPLIED);
  const arena = arenaOf(given);
  const ships = shipsToPrice(written);
  checkEditions(ships, given.get(BATTLE.rules));
  const anchor = written.maybe(PRICE.anchor);
  if (anchor && !ships.includes(anchor))
    throw new InputError(`anchor: ${anchor.name} is not among the ships to price. Add it to ships.`);
  if (anchor && !arena.cost(anchor))
    throw new InputError(`anchor: ${anchor.name} has no points to keep. Give it a cost.`);
  if (anchor) checkUnplayed(given, [[anchor], []]);
  const unfit = anchor && whyUnfit(anchor, given);
  if (unfit) throw new Forbidden(`the anchor, ${anchor.name}, cannot fight: ${unfit}`);
  return {
    arena,
    budget: written.get(PRICE.budget),
    units: ships.map((asWritten) => {
      const ship = withItsRace(asWritten, written);
      return { type: "ship", name: ship.name, points: arena.cost(ship), unit: ship };
    }),
    anchor: anchor?.name,
    parts: weaponsToPrice(given).map((weapon) => ({
      type: "weapon",
      name: weapon.name,
      points: weapon.points?.[usualArcsOf(weapon) - 1] ?? null,
    })),
    upgrades: MULTIPLIED.flatMap((type) => upgradesOf(written, type, ships)),
  };
}

const requests = new WeakMap<object, Map<string, PartsRequest<ShipDesign, Ship>>>();

/** Undefined unless parts were asked for. It tries out many designs, so all the rows of one fit share it. */
export function partsIn(written: CellSettings): PartsRequest<ShipDesign, Ship> | undefined {
  if (!written.maybe(PRICE.parts)) return undefined;
  const list = MULTIPLIED.find((type) => valuesOf(written, type).length > 1);
  if (list)
    throw new InputError(
      `${list}: a fit of parts finds no multipliers. Give one value, and price the others without parts.`,
    );
  const { item, type, ...values } = written.values;
  return cached(
    cached(requests, written.catalog, () => new Map()),
    JSON.stringify(values),
    () => {
      const { units } = requestOf(written);
      return partsRequestOf(
        atFirst(written, MULTIPLIED),
        units.map(({ unit }) => unit),
      );
    },
  );
}

const itemsIn = (given: CellSettings): readonly Item[] => partsIn(given)?.items ?? itemsOf(requestOf(given));

/** A row for each item, or for those that were asked for. */
export function rowsOf(given: CellSettings): Values[] {
  const items = itemsIn(given);
  if (items.length < 2)
    throw new InputError(
      "ships: a price is found by comparing, so give two ships at least, or weapons or upgrades to price.",
    );
  const [name, type] = [given.maybe(PRICE.item), given.maybe(PRICE.type)];
  const ofType = items.filter((item) => !type || item.type === type);
  if (ofType.length === 0) throw new InputError(`type: no ${type} is being priced. Give a list of them.`);
  const wanted = ofType.filter((item) => !name || wordKey(item.name) === wordKey(name));
  if (name && wanted.length === 0)
    throw new InputError(
      `item: ${quoted(name)} is not being priced. ${suggest(
        name,
        ofType.map((it) => it.name),
      )}`,
    );
  return wanted.map((item) => ({ ...given.values, item: item.name, type: item.type }));
}

const MANOEUVRE = "Thrust and arcs are worth what our pilots make of them.";

const ORDNANCE =
  "Missiles, fighter groups and point defence are worth what they are among these ships, and would be worth more or less among others.";

/** What a price pays for in the book, but these battles give nothing for. */
export function unvalued(ships: readonly Ship[], given: CellSettings): string[] {
  const line = !movementIn(given).orders;
  const any = (has: (ship: Ship) => unknown): boolean => ships.some(has);
  const { pdaf, adaf } = editionIn(given).systemNames;
  const things = [
    ...(line ? ["thrust", "arcs other than the fore arc"] : []),
    ...(any((it) => it.pdaf) && !any(isFighter) && !any(hasOrdnance) ? [pdaf] : []),
    ...(any((it) => it.adaf) && !any(hasOrdnance) ? [adaf] : []),
    ...(any((it) => it.fleetBook?.advancedDrive) && !movementIn(given).orders?.facesCourse ? ["advanced drives"] : []),
    ...(any((it) => it.fleetBook?.bayMass) ? ["holds"] : []),
    ...(any((it) => it.ftl) ? ["FTL"] : []),
  ];
  return [
    ...(things.length ? [`These battles give nothing for ${listed(things, "or")}.`] : []),
    ...(line ? [] : [MANOEUVRE]),
    ...(any(hasOrdnance) ? [ORDNANCE] : []),
  ];
}

export function resolvePrice(written: CellSettings): Resolved {
  const request = requestOf(written);
  const { arena, budget, upgrades } = request;
  const given = atFirst(written, MULTIPLIED);
  const weapons = weaponsToPrice(given);
  const ships = request.units.map(({ unit }) => unit);
  const [items, parts] = [itemsIn(written), partsIn(written)];
  const place = items.findIndex(({ name, type }) => name === written.values.item && type === written.values.type);
  const armed = withWeapons({ ...ships[0], mounts: [] }, weapons);
  const threat = [...ships, armed].find(hasOrdnance) as Ship;
  // Each ship is listed apart, since the order of the list decides which fleets are drawn.
  const data = {
    budget,
    ships: ships.map((ship) => arena.trial([ship], [ship]).data),
    // A ship that meets only itself may have nothing to use its point defence on.
    together: [...ships, armed].some(hasOrdnance) ? ships.map((ship) => arena.trial([ship], [threat]).data) : undefined,
    played: ships.some((ship) => whyUnplayed(ship, given)) ? ships.map((ship) => !whyUnplayed(ship, given)) : undefined,
    anchors: ships.map(({ name }) => (request.anchor ?? name) === name),
    points: items.map(({ points }) => points),
    weapons,
    parts: parts && [
      [parts.yardsticks.map((ship) => arena.trial([ship], [threat ?? ship]).data), parts.units.map(arena.cost)],
      [written.maybe(DESIGN_LIMITS.mass), written.get(DESIGN_LIMITS.thrust), written.get(DESIGN_LIMITS.ftl)],
      given.catalog.from(SHIPYARD).parts,
    ],
    upgrades: upgrades.map((it) => [it.type, it.arena.trial(ships, ships).data]),
  };
  // A shot that is out of reach is refused now, and not deep in the run.
  if (place === 0) arena.trial(ships, ships).subject();

  const kit = kitOf({}, sideKit(given, "red"));
  const usual = Object.fromEntries(MULTIPLIED.map((type) => [type, (SIDE[type].usual as Setting).write(kit[type])]));

  const asked = askedFor(given, [...ships, armed], ships);
  checkWeapons(asked);
  checkKits(given, ships);
  // A shipped ship that the user did not ask for gets no price, and so need not stop the others.
  const fielded = given.maybe(PRICE.ships) ? ships : ships.filter((ship) => !whyUnfit(ship, given));
  const leftOut = checkUnplayed(given, [fielded, fielded]);
  return {
    settings: {
      ...usual,
      ships: PRICE.ships.write(ships),
      weapons: null,
      anchor: null,
      ...Object.fromEntries([PRICE.parts, ...PART_LIMITS].map(({ name }) => [name, null])),
      ...written.values,
      ...movementColumns(given),
      ...pricingColumn(given),
      ...unplayedColumn([ships, ships]),
    },
    dice: null,
    facts: { points: items[place].points, item_number: place },
    trial: analysisOf(data, parts ? partsAnalysis(parts) : analysisFor(request)),
    trials: movementIn(given).fitTrials,
    unused: [...unusedInBattle(written), ...(parts ? [] : unusedAmong(written, PART_LIMITS, NO_DESIGNS))],
    caveats: [...leftOut, ...kitCaveats(given, [ships, []])],
    notes: distinct([
      ...editionNotes(given),
      ...unvalued(weapons.length ? [...fielded, armed] : fielded, given),
      ...shotsNotes(asked),
    ]),
  };
}
