import type { ItemType } from "../../../../balance/prices/price-list.js";
import { attempt, InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { quoted, suggest, tidy } from "../../../../core/words.js";
import type { Catalog } from "../../../../study/definitions/catalog.js";
import { asIs, listOfValues, named, type Setting, whole, words } from "../../../../study/settings/settings.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { CREWS } from "../../rules/ruleset.js";
import { allWeapons } from "../../rules/ships/arsenal.js";
import { BATTLE_SETTINGS, SIDE_SETTINGS as SIDE } from "../battle/settings.js";

export const ITEM_TYPES: Readonly<Record<string, ItemType>> = {
  ship: { noun: "ship", role: "unit" },
  weapon: { noun: "weapon", role: "part" },
  crew: { noun: "crew", role: "upgrade" },
  race: { noun: "race", role: "upgrade" },
  beam: { noun: "beam die", role: "upgrade" },
  ecm: { noun: "ECM", role: "upgrade" },
};

const MOST_POINTS = 10_000_000;

export const BUDGET: Setting<number> = {
  ...whole("budget", "The points of each fleet", 1, MOST_POINTS, 1200),
  phrase: "at % points",
};

const SHIP = named("ships", "The ships to price, as a list", (catalog) => catalog.from(SHIPYARD).ships);
export const WEAPON = named("weapons", "Weapons to price, as a list", (catalog) => allWeapons(catalog.from(SHIPYARD)));

const SHIPS = listOfValues(SHIP, { defaultHelp: "the shipped warships of the rules' edition", phrase: "among %" });

const upgrades = <T>(one: Setting<T>): Setting<readonly T[]> =>
  listOfValues(one, {
    help: `${one.help}. A list is priced against its first value`,
    label: one.label,
    defaultHelp: one.defaultHelp ?? `${one.default}`,
  });

/** An item's name as its own setting would write it. */
function itemNamed(text: string, catalog: Catalog): string {
  const sorts: Setting[] = [SHIP, WEAPON, SIDE.crew.usual, SIDE.race.usual, SIDE.ecm.usual];
  const [name] = sorts.flatMap((sort) => attempt(() => `${sort.write(sort.read(text, catalog))}`) ?? []);
  if (name) return name;
  const { ships, races } = catalog.from(SHIPYARD);
  const weapons = allWeapons(catalog.from(SHIPYARD));
  const known = [...ships.names(), ...weapons.names(), ...CREWS, ...races.names()];
  throw new InputError(`unknown item ${quoted(text)}. ${suggest(tidy(text), known)}`);
}

export const PRICE_SETTINGS = {
  item: {
    name: "item",
    help: "Show only this ship, weapon or upgrade",
    defaultHelp: "all of them",
    phrase: "for %",
    control: () => ({ type: "text" }),
    read: itemNamed,
    write: asIs,
  } as Setting<string>,
  type: { ...words("type", "Show only this sort of item", Object.keys(ITEM_TYPES)), defaultHelp: "all of them" },
  ships: {
    ...SHIPS,
    read(text: string, catalog: Catalog) {
      const ships = SHIPS.read(text, catalog);
      withinLimit("priced", ships.length);
      return ships;
    },
  },
  weapons: listOfValues(WEAPON, { defaultHelp: "none" }),
  budget: BUDGET,
  anchor: {
    ...SHIP,
    name: "anchor",
    help: "A ship whose points stay as they are",
    defaultHelp: "the ships' total stays",
  },
};

export const UPGRADES = {
  crew: upgrades(SIDE.crew.usual),
  race: upgrades(SIDE.race.usual),
  beam: upgrades(SIDE.beam.usual),
  ecm: upgrades(SIDE.ecm.usual),
};

const { red: _red, blue: _blue, ...ON_THE_TABLE } = BATTLE_SETTINGS;

/** A battle's settings, but for its fleets and its sides. */
export const TABLE_SETTINGS: readonly Setting[] = Object.values(ON_THE_TABLE);

/** Both sides must play alike, or a price would pay for the better player. */
export const PLAYER_SETTINGS: readonly Setting[] = [
  SIDE.doctrine,
  SIDE.targeting,
  SIDE.coasting,
  SIDE.pilot,
  SIDE.speed,
  SIDE.firingOrder,
  SIDE.breaksAt,
].map(({ usual }) => usual);
