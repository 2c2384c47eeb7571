// What `price --parts` needs of Full Thrust.
import type { Bill, Formula, PartsRequest } from "../../../../balance/prices/construction.js";
import type { Item } from "../../../../balance/prices/price-list.js";
import { InputError } from "../../../../core/errors.js";
import { cached, distinct, total } from "../../../../core/lists.js";
import { tidyPoints } from "../../../../core/values.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { editionOf } from "../../rules/editions/editions.js";
import { kitOf } from "../../rules/ships/kit.js";
import { type Charge, PARTS, type PartName, rateOf } from "../../rules/ships/parts.js";
import { multiplierOf, usualArcsOf } from "../../rules/ships/prices.js";
import type { Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { BATTLE_SETTINGS as BATTLE } from "../battle/settings.js";
import { sideKit } from "../battle/sides.js";
import { allowanceOf, weaponsAllowed } from "../designs/allowance.js";
import { buildingOf } from "../designs/building.js";
import { describeDesign } from "../designs/describe.js";
import type { ShipDesign } from "../designs/ship-designs.js";
import { editionIn } from "../shared/editions.js";
import { arenaOf, whyUnfit } from "./arena.js";
import { BUDGET, PRICE_SETTINGS as PRICE } from "./settings.js";

/** A part that costs nothing today starts from about this share of a ship's points. */
const FIRST_SHARE = 0.05;

export const ARC = " arc";

/** No battle values it. At the book's price it would pay for the whole hull, which a ship without it would then get free. */
export const FREE = "ftl";

/** One price to find. */
interface Term extends Item {
  readonly per: string;
  readonly guess: number;
}

const chargesOf = (ship: Ship, given: CellSettings): Charge[] =>
  editionOf(ship).billOf(ship, given.catalog.from(SHIPYARD)[editionOf(ship).arsenal]);

/** The prices that one line of a bill goes by, with how much of each. A weapon's further arcs all cost the same. */
function sharesOf(it: Charge, ship: Ship, given: CellSettings): [type: string, name: string, amount: number][] {
  const { part, weapon, amount, arcs, rate } = it;
  if (part) {
    const own = `${ship.hull}_${part}`;
    const isApart = buildingOf(given).partsByHull.includes(own) || given.catalog.from(SHIPYARD).parts.has(own);
    return [["part", isApart ? own : part, amount]];
  }
  if (!weapon) return [];
  if (arcs) {
    return [
      ["weapon", weapon.name, amount],
      ["weapon", weapon.name + ARC, amount * (arcs - 1)],
    ];
  }
  const usual = weapon.points?.[usualArcsOf(weapon) - 1];
  return [["weapon", weapon.name, usual ? (amount * rate) / usual : amount]];
}

function weaponTerm(name: string, weapon: Weapon, hasArcs: boolean): Omit<Term, "guess"> {
  const points = weapon.points as readonly number[];
  if (name !== weapon.name)
    return { type: "weapon", name, per: `further arc of one`, points: tidyPoints((points[2] - points[0]) / 2) };
  const per = weapon.group ? "group" : hasArcs ? "one, with one arc" : "one, with its usual arcs";
  return { type: "weapon", name, per, points: points[hasArcs ? 0 : usualArcsOf(weapon) - 1] };
}

/** The prices of whatever these ships have. A yardstick's weapon at the book's price could make it a bargain, and hide others. */
function termsOf(ships: readonly Ship[], given: CellSettings, typical: number): Term[] {
  const { parts } = given.catalog.from(SHIPYARD);
  const arsenal = given.catalog.from(SHIPYARD)[editionIn(given).arsenal].names();
  const seen = new Map<string, { type: string; name: string; lines: { it: Charge; ship: Ship; amount: number }[] }>();
  for (const ship of ships) {
    for (const it of chargesOf(ship, given)) {
      const isFitted = it.part ? buildingOf(given).parts.includes(it.part) : it.weapon !== undefined;
      for (const [type, name, amount] of isFitted ? sharesOf(it, ship, given) : [])
        if (amount > 0)
          cached(seen, `${type} ${name}`, () => ({ type, name, lines: [] })).lines.push({ it, ship, amount });
    }
  }
  const terms = [...seen.values()].map(({ name, lines }) => {
    const [
      {
        it: { part, weapon, arcs },
        ship,
      },
    ] = lines;
    const rates = distinct(lines.map((line) => rateOf(line.it, line.ship.hull, parts)));
    const [usual, per = usual] = part ? PARTS[part] : [];
    const hull = name === part ? "" : `, in ${ship.hull === "escort" ? "an" : "a"} ${ship.hull}`;
    const term = weapon
      ? weaponTerm(name, weapon, arcs !== undefined)
      : {
          type: "part",
          name,
          per: `${ship.fleetBook ? per : usual}${hull}`,
          points: rates.length > 1 ? null : rates[0],
        };
    const fallback = (FIRST_SHARE * typical * lines.length) / total(lines.map(({ amount }) => amount));
    const place = weapon ? 100 + 2 * arsenal.indexOf(weapon.name) : 2 * Object.keys(PARTS).indexOf(part as PartName);
    return {
      ...term,
      guess: (term.points ?? Math.min(...rates)) || fallback,
      place: place + Number(name !== (part ?? weapon?.name)),
    };
  });
  return terms.sort((a, b) => a.place - b.place).map(({ place, ...term }) => term);
}

function formulaOf(terms: readonly Term[], given: CellSettings): Formula<Ship> {
  const { parts, multipliers } = given.catalog.from(SHIPYARD);
  const bills = new WeakMap<Ship, Bill>();
  const plainBill = (ship: Ship): Bill =>
    cached(bills, ship, () => {
      const amounts = terms.map(() => 0);
      let known = 0;
      for (const it of chargesOf(ship, given).filter(({ part }) => part !== FREE)) {
        const shares = sharesOf(it, ship, given).filter(([, , amount]) => amount > 0);
        const places = shares.map(([type, name]) =>
          terms.findIndex((term) => term.type === type && term.name === name),
        );
        if (places.length === 0 || places.includes(-1)) known += it.amount * rateOf(it, ship.hull, parts);
        else for (const [at, place] of places.entries()) amounts[place] += shares[at][2];
      }
      return { known, amounts };
    });
  const timesOf = (ship: Ship): number => multiplierOf(kitOf(ship.own, sideKit(given, "red")), multipliers);
  return {
    terms: terms.map(({ name, per, guess }) => ({ key: name, per, guess })),
    free: ["FTL"],
    billOf(ship) {
      const [{ known, amounts }, times] = [plainBill(ship), timesOf(ship)];
      return times === 1 ? { known, amounts } : { known: known * times, amounts: amounts.map((it) => it * times) };
    },
    costOf(ship, prices) {
      const { known, amounts } = plainBill(ship);
      const points = editionOf(ship).rounded(known + total(amounts.map((amount, at) => amount * prices[at])));
      return tidyPoints(points * timesOf(ship));
    },
  };
}

/** `ships` are those of the price list. */
export function partsRequestOf(given: CellSettings, ships: readonly Ship[]): PartsRequest<ShipDesign, Ship> {
  if (given.get(BATTLE.pricing) === "cpv" && editionIn(given).pricings.includes("cpv"))
    throw new InputError("parts fits points that add up, as the NPV does, and the CPV does not. Leave out pricing.");
  const [arena, shipyard, budget] = [arenaOf(given), given.catalog.from(SHIPYARD), given.get(BUDGET)];
  const odd = ships.find((ship) => ship.mass === null || chargesOf(ship, given).some(({ rate }) => Number.isNaN(rate)));
  if (odd)
    throw new InputError(
      `ships: no formula can price ${odd.name}, since ${odd.mass === null ? "it has no mass" : "a weapon of its has no points"}. Leave it out, or price the ships without parts.`,
    );
  const units = ships.filter((ship) => !whyUnfit(ship, given));
  const usual = editionIn(given).yardsticks.map((name) => shipyard.ships.get(name));
  const yardsticks = usual.filter(
    (ship, at) => !whyUnfit(ship, given) && (at === 0 || (arena.cost(ship) ?? 0) <= budget),
  );
  if (units.length === 0 || yardsticks.length === 0)
    throw new InputError(
      `parts needs ships that can fight, and ${usual[0].name} cannot: ${whyUnfit(usual[0], given)}.`,
    );
  const allowance = allowanceOf(given, weaponsAllowed(given, given.maybe(PRICE.weapons)), yardsticks);
  const space = new (buildingOf(given).Designs)(allowance, shipyard);
  const seeds = space.seeds().filter((it) => space.isLegal(it));
  // The neighbours of the largest have the systems that no seed does.
  const samples = [
    ...seeds,
    ...seeds.slice(-1).flatMap((it) => space.neighbours(it).filter((near) => space.isLegal(near))),
  ];
  const terms = termsOf([...samples.map((it) => space.unitOf(it)), ...units, ...yardsticks], given, budget / 8);
  return {
    arena,
    space,
    budget,
    items: terms,
    units: distinct([...units, ...yardsticks]),
    anchor: given.maybe(PRICE.anchor),
    yardsticks,
    formula: () => formulaOf(terms, given),
    describe: (design) => describeDesign(space.unitOf(design), space.specOf(design).extraFirecons),
  };
}
