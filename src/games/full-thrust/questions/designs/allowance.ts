// What a design may be made of.
import { InputError } from "../../../../core/errors.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { listOfValues, type Setting, whole, yesNo } from "../../../../study/settings/settings.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { hasOrdnance, isFighter, type Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { movementIn } from "../battle/settings.js";
import { editionIn, weaponUnder } from "../shared/editions.js";
import { BUILDINGS, buildingOf } from "./building.js";
import type { Allowance, Slot } from "./ship-designs.js";

const MOST_MASS = 1000;
/** With manoeuvre more thrust may pay, so these amounts above the least are tried too. */
const MORE_THRUST = [0, 2, 4];

/** Runs of whole numbers as spans. */
const asSpans = (list: string): string =>
  list
    .split(", ")
    .filter((it, at, all) => Number(all[at - 1]) !== Number(it) - 1 || Number(all[at + 1]) !== Number(it) + 1)
    .reduce((text, it, at, ends) => {
      const isRun = at > 0 && Number(it) - Number(ends[at - 1]) > 1 && list.split(", ").includes(`${Number(it) - 1}`);
      return text ? `${text}${isRun ? ".." : ", "}${it}` : it;
    }, "");

export const DESIGN_LIMITS = {
  thrust: { ...whole("thrust", "The least thrust", 0, 100, 4), phrase: "with thrust % or more" },
  mass: listOfValues(whole("mass", "The masses to try, as a list or a span", 1, MOST_MASS), {
    defaultHelp: `${BUILDINGS.second.masses.join("..")}, or under fleet-book ${BUILDINGS["fleet-book"].masses.join("..")}`,
    brief: asSpans,
  }),
  ftl: { ...yesNo("ftl", "Whether the designs have FTL"), default: true } as Setting<boolean>,
};

export const canBeBought = ({ mass, points }: Weapon): boolean => mass > 0 && points !== null;

export function weaponsForSale(given: CellSettings): Weapon[] {
  const { arsenal, isForSale } = editionIn(given);
  return given.catalog.from(SHIPYARD)[arsenal].values().filter(isForSale);
}

/** Those that were listed, or else all that a design may buy. */
export function weaponsAllowed(given: CellSettings, listed: readonly Weapon[] | undefined): readonly Weapon[] {
  const asked = listed?.map((weapon) => weaponUnder(given, weapon));
  const odd = asked?.find((weapon) => !canBeBought(weapon));
  if (odd) throw new InputError(`weapons: ${odd.name} needs both mass and points, or a design could have any number.`);
  return asked ?? weaponsForSale(given).filter(canBeBought);
}

/** Under line movement only the fore arc bears, so the cheapest arcs are the only ones worth trying. */
function slotsOf(weapon: Weapon, given: CellSettings): Slot[] {
  if (weapon.group) return [{ weapon, arcs: "" }];
  const { all, cheapest } = buildingOf(given).arcsOf(weapon);
  return (movementIn(given).orders ? all : [cheapest]).map((arcs) => ({ weapon, arcs }));
}

export function allowanceOf(given: CellSettings, weapons: readonly Weapon[], enemies: readonly Ship[]): Allowance {
  const { edition, masses: usual } = buildingOf(given);
  const [least, most] = usual;
  const masses = given.maybe(DESIGN_LIMITS.mass) ?? Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const more = !movementIn(given).orders ? [0] : MORE_THRUST;
  return {
    edition,
    masses: masses.toSorted((a, b) => a - b),
    thrusts: more.map((it) => it + given.get(DESIGN_LIMITS.thrust)),
    slots: weapons.flatMap((weapon) => slotsOf(weapon, given)),
    ftl: given.get(DESIGN_LIMITS.ftl),
    pdaf: enemies.some((ship) => isFighter(ship) || hasOrdnance(ship)),
  };
}
