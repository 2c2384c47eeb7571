import { PARTS } from "../../../../balance/parts/analysis.js";
import type { ItemType } from "../../../../balance/prices/price-list.js";
import { attempt, InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { quoted, suggest, tidy, uncapitalised } from "../../../../core/words.js";
import type { Catalog } from "../../../../study/definitions/catalog.js";
import { MOST_POINTS } from "../../../../study/definitions/prices.js";
import { asIs, listOfValues, named, type Setting, whole, words } from "../../../../study/settings/settings.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { PART_NAMES } from "../../files/keys/prices.js";
import { CREWS } from "../../rules/ruleset.js";
import { allWeapons } from "../../rules/ships/arsenal.js";
import { PARTS as PART_PRICES } from "../../rules/ships/parts.js";
import { BATTLE_SETTINGS, SIDE_SETTINGS as SIDE } from "../battle/settings.js";
import { DESIGN_LIMITS } from "../designs/allowance.js";

export const ITEM_TYPES: Readonly<Record<string, ItemType>> = {
  ship: { noun: "ship", role: "unit" },
  weapon: { noun: "weapon", role: "part" },
  part: { noun: "part", role: "part" },
  crew: { noun: "crew", role: "upgrade" },
  race: { noun: "race", role: "upgrade" },
  beam: { noun: "beam die", role: "upgrade" },
  ecm: { noun: "ECM", role: "upgrade" },
};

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
  const armed = /^(.+) arc$/i.exec(tidy(text));
  const part = armed ? `${WEAPON.read(armed[1], catalog).name} arc` : PART_NAMES.exactly(text);
  if (part) return part;
  const { ships, races } = catalog.from(SHIPYARD);
  const weapons = allWeapons(catalog.from(SHIPYARD));
  const known = [...ships.names(), ...weapons.names(), ...CREWS, ...races.names(), ...Object.keys(PART_PRICES)];
  throw new InputError(`unknown item ${quoted(text)}. ${suggest(tidy(text), known)}`);
}

export const PRICE_SETTINGS = {
  item: {
    name: "item",
    help: "Show only this ship, weapon, part or upgrade",
    defaultHelp: "all of them",
    phrase: "for %",
    control: () => ({ type: "text" }),
    read: itemNamed,
    write: asIs,
  } as Setting<string>,
  type: { ...words("type", "Show only this sort of item", Object.keys(ITEM_TYPES)), defaultHelp: "all of them" },
  ships: {
    ...SHIPS,
    control: (catalog: Catalog) => ({ ...SHIPS.control(catalog), least: 2 }),
    read(text: string, catalog: Catalog) {
      const ships = SHIPS.read(text, catalog);
      withinLimit("priced", ships.length);
      return ships;
    },
  },
  weapons: listOfValues(WEAPON, { defaultHelp: "none; with parts, all that a design may buy" }),
  parts: PARTS,
  budget: BUDGET,
  anchor: {
    ...SHIP,
    name: "anchor",
    help: "A ship whose points stay as they are",
    defaultHelp: "the ships' total stays",
  },
};

/** What the designs of a fit of parts may be. A plain list has no use for them, so they have no default to show. */
export const PART_LIMITS = Object.values(DESIGN_LIMITS).map(
  (setting: Setting): Setting => ({
    ...setting,
    help: `With parts: ${uncapitalised(setting.help)}`,
    default: undefined,
    defaultHelp: `${setting.defaultHelp ?? setting.default}`,
  }),
);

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
