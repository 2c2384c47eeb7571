// Ships and weapons as a player would jot them down.
import { distinct } from "../../../core/lists.js";
import type { Row } from "../../../core/rows.js";
import { counted } from "../../../core/words.js";
import { showDice } from "../../../dice/roll/die.js";
import type { Game } from "../../../study/contract/game.js";
import { editionOf, editionOfWeapon, everyWeapon } from "../rules/editions/editions.js";
import { showDamage } from "../rules/fire/damage.js";
import { sayGroups } from "../rules/ships/fighter-group.js";
import { showMagazines } from "../rules/ships/fleet-book-hull.js";
import { listedPriceOf, type Multipliers } from "../rules/ships/prices.js";
import type { Ship } from "../rules/ships/ship.js";
import { ownDamage, showMounts, type Weapon } from "../rules/ships/weapons.js";
import { SHIPYARD } from "./definitions/shipyard.js";

const joined = (parts: readonly unknown[]): string => parts.filter(Boolean).join(", ");

/** A weapon's usual arcs go without saying. */
function armsOf(ship: Ship): string {
  const { usualArcs } = editionOf(ship);
  const mounts = ship.mounts.map((it) => (it.arcs === usualArcs(it.weapon, ship) ? { ...it, arcs: "" } : it));
  const magazines = ship.fleetBook?.magazines;
  const groups = sayGroups(ship.fighterGroups);
  return joined([showMounts(mounts), magazines && `${showMagazines(magazines)} salvos`, ...groups]);
}

function othersOf(ship: Ship): string {
  const { screens, pdaf, adaf, abilities, own, damage, fleetBook } = ship;
  const { armourOf, systemNames, unplayedOn } = editionOf(ship);
  return joined([
    armourOf(ship).length && `armour ${armourOf(ship).join("/")}`,
    screens && ship.hull !== "fighter" && `screens ${screens}`,
    pdaf && `${pdaf} ${systemNames.pdaf}`,
    adaf && `${adaf} ${systemNames.adaf}`,
    fleetBook?.shrouds && "shroud",
    ...abilities,
    own?.crew,
    own?.race?.name,
    damage && `${damage} damage`,
    ...unplayedOn(ship, []).map((thing) => `${thing} (unplayed)`),
  ]);
}

const shipProfile = (ship: Ship, multipliers: Multipliers): Row => ({
  name: ship.name,
  points: listedPriceOf(ship, multipliers),
  mass: ship.mass,
  thrust: ship.thrust,
  boxes: ship.boxes,
  weapons: armsOf(ship),
  other: othersOf(ship),
});

/** What the first band's number counts, without which "3 to 12" reads as a span. */
function countOf({ ordnance, group }: Weapon, count: number): string {
  if (ordnance === "bolt") return `strength ${count}`;
  return ordnance || group ? counted(count, group ? "fighter" : "missile") : counted(count, "die", "dice");
}

function bandsOf(weapon: Weapon): string {
  const bands = weapon.bands.map((edge, band) => {
    const [dice, toHit = 1] = [weapon.dice[band], weapon.toHit?.[band]];
    const needs = toHit > 1 ? `${toHit}+` : "";
    if (needs && dice === 1) return `${needs} to ${edge}"`;
    const thrown = typeof dice !== "number" ? showDice(dice) : band === 0 ? countOf(weapon, dice) : dice;
    return `${[thrown, needs].filter((it) => it !== "").join(" or ")} to ${edge}"`;
  });
  return bands.join(", ");
}

function damageOf(weapon: Weapon): string {
  const [minor, major] = (["minor", "major"] as const).map((hit) => {
    const byBand = weapon.bands.flatMap((_, band) =>
      [ownDamage(weapon, hit, band) ?? []].map((it) => (Array.isArray(it) && it.length === 0 ? "" : showDamage(it))),
    );
    return distinct(byBand).join("/");
  });
  if (weapon.faces && !weapon.ordnance) return `faces ${weapon.faces[0]?.map(showDamage).join(" ")}`;
  return minor && minor !== major ? `damage ${minor} or ${major || "as usual"}` : major && `damage ${major}`;
}

/** `hasTwin` says that the other edition has a weapon of the same name. */
const weaponProfile = (weapon: Weapon, hasTwin: boolean): Row => ({
  name: weapon.name,
  points: weapon.points ? distinct(weapon.points).join("/") : null,
  mass: weapon.mass,
  "dice by range": bandsOf(weapon),
  notes: joined([
    hasTwin && editionOfWeapon(weapon).label,
    damageOf(weapon),
    weapon.doublesOn && `doubled on ${weapon.doublesOn} or less`,
    weapon.effect !== "beam" && weapon.effect !== "normal" && weapon.effect,
    !weapon.screened && "no screens",
    weapon.shots && counted(weapon.shots, "shot"),
  ]),
});

export const PROFILES: Game["profiles"] = {
  ships(catalog) {
    const { ships, multipliers } = catalog.from(SHIPYARD);
    return ships.values().map((ship) => shipProfile(ship, multipliers));
  },
  weapons(catalog) {
    const all = everyWeapon(catalog.from(SHIPYARD));
    return all.map((weapon) =>
      weaponProfile(
        weapon,
        all.some((it) => it !== weapon && it.name === weapon.name),
      ),
    );
  },
};
