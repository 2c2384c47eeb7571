// The systems of an ftLibShip file, one at a time, as the keys of a ship of ours.

import { wordKey } from "../../../../core/words.js";
import { count, YES_NO } from "../../../../input/fields.js";
import type { LooseRecord } from "../../../../input/loose.js";
import { oneOf, sentence } from "../../../../input/shape.js";
import { percentOf, screenMass } from "../../rules/fleet-book/ship.js";
import { BUILDING } from "../../rules/fleet-book/ship-data.js";
import { CRAFT_READERS } from "./craft.js";
import { BAYS, CLOAKS, FIELDS, FITTINGS, FIXED, SCREENS, SORTED } from "./data.js";
import {
  AMOUNT,
  capacityOf,
  type ImportedShip,
  playedAsStandard,
  readersFor,
  type SystemReader,
} from "./imported-ship.js";
import { ORDNANCE_READERS } from "./ordnance.js";
import { WEAPON_READERS } from "./weapons.js";

const LEVEL = count(0, 100);

const isAdvanced = (system: LooseRecord): boolean => system.maybe("advanced", YES_NO) ?? false;

const READERS: Readonly<Record<string, SystemReader>> = {
  ...readersFor(FIXED, (row) => (ship) => ship.carry(...row)),
  ...readersFor(SORTED, ([key, sorts]) => (ship, system) => {
    const sort = "true" in sorts ? String(system.maybe(key, YES_NO) ?? false) : ship.chosen(system, key, sorts);
    return ship.carry(...sorts[sort]);
  }),
  ...readersFor(FIELDS, ({ name, percent, points }) => (ship) => {
    const mass = percentOf(ship.mass, percent);
    return ship.carry(mass, mass * points, name);
  }),
  ...readersFor(CLOAKS, (cloak) => (ship) => ship.carry(1, Math.round(ship.mass * cloak.share), cloak.name)),
  ...WEAPON_READERS,
  ...ORDNANCE_READERS,
  ...CRAFT_READERS,
  drive(ship, system): undefined {
    const drive = { thrust: system.get("thrust", LEVEL), advanced_drive: isAdvanced(system) };
    const { percent, points, advancedPoints } = BUILDING.drive;
    const mass = percentOf(ship.mass, percent * drive.thrust);
    if (!ship.drive) ship.drive = drive;
    else ship.carry(mass, mass * (drive.advanced_drive ? advancedPoints : points), mass ? "extra drive" : undefined);
  },
  ftl(ship, system): undefined {
    const { percent, points, advancedPoints } = BUILDING.ftl;
    const plain = percentOf(ship.mass, percent);
    const mass = plain + Math.ceil((system.maybe("transferMass", AMOUNT) ?? 0) / FITTINGS.tugRatio);
    const charged = ship.ftl ? 0 : plain;
    ship.pay(mass - charged, mass * (isAdvanced(system) ? advancedPoints : points) - charged * points);
    ship.ftl = true;
  },
  screen(ship, system): undefined {
    const level = system.maybe("level", LEVEL) ?? 1;
    ship.counts.screens += level;
    const sort = [isAdvanced(system) && "advanced", system.maybe("area", YES_NO) && "area"].filter(Boolean).join(" ");
    if (!sort) return;
    const { share, points } = SCREENS[sort as keyof typeof SCREENS];
    const mass = level * Math.max(BUILDING.screen.leastMass, Math.round(ship.mass * share));
    const plain = level * screenMass(ship.mass);
    ship.carry(
      mass - plain,
      Math.round(mass * points) - plain * BUILDING.screen.points,
      playedAsStandard(`${sort} screen`),
    );
  },
  fireControl(ship, system): undefined {
    ship.counts.firecons++;
    if (isAdvanced(system)) ship.carry(0, FITTINGS.advancedFirecon, playedAsStandard("advanced fire control"));
  },
  adfc(ship, system): undefined {
    ship.counts.adaf++;
    if (isAdvanced(system)) ship.carry(0, FITTINGS.advancedAdfc, playedAsStandard("advanced ADFC"));
  },
  bay(ship, system): undefined {
    const usual = BAYS[system.get("type", oneOf(Object.keys(BAYS) as (keyof typeof BAYS)[]))];
    const mass = Math.ceil(system.get("capacity", AMOUNT) * (system.maybe("ratio", AMOUNT) ?? usual.mass));
    ship.counts.bay_mass += mass;
    ship.pay(0, mass * usual.points);
  },
  /** A launcher without a magazine is idle, and so is a magazine without a launcher. */
  boardingTorpedoLauncher(ship) {
    const [mass, points, words] = FIXED.boardingTorpedoLauncher;
    return ship.carry(mass, points, ship.aboard("boardingTorpedoMagazine").length > 0 ? words : undefined);
  },
  boardingTorpedoMagazine(ship, system) {
    const [shots, { mass, points }] = [capacityOf(system), FITTINGS.boardingTorpedo];
    const isUsed = ship.aboard("boardingTorpedoLauncher").length > 0;
    return ship.carry(shots * mass, shots * points, isUsed ? "boarding torpedo magazine" : undefined);
  },
  mineLayer(ship, system) {
    const [mines, { mineLayer, mine }] = [capacityOf(system), FITTINGS];
    const [mass, points] = [mineLayer.mass + mines * mine.mass, mineLayer.points + mines * mine.points];
    return ship.carry(mass, points, mines > 0 ? "mine layer" : undefined);
  },
};

const BY_NAME = new Map(Object.entries(READERS).map(([name, reader]) => [wordKey(name), reader]));

/** Labels, the ship's diagram, links between things that are not played, and keys that the builder leaves on any weapon. */
const IDLE_KEYS = [
  "name",
  "id",
  "x",
  "y",
  "size",
  "notes",
  "hangar",
  "rack",
  "magazine",
  "class",
  "leftArc",
  "numArcs",
];

export function fit(ship: ImportedShip, name: string, system: LooseRecord): void {
  const reader = BY_NAME.get(wordKey(name));
  if (!reader) {
    ship.stow(name);
    return;
  }
  const [weapon, id] = [reader(ship, system), system.maybe("id", sentence)];
  if (weapon && id !== undefined && !ship.weaponsById.has(id)) ship.weaponsById.set(id, weapon);
  // The builder charges nothing for a key that it lacks, but we cannot tell what it would do in a battle.
  for (const option of system.othersInUse(IDLE_KEYS)) ship.unknown.push(`${option} on ${name}`);
}
