// The missiles, magazines and Phalon weapons of an ftLibShip file.
import { sentence } from "../../../../input/shape.js";
import { magazineMass } from "../../rules/fleet-book/ship.js";
import { BUILDING } from "../../rules/fleet-book/ship-data.js";
import { TWO_STAGE } from "./data.js";
import { capacityOf, type SystemReader } from "./imported-ship.js";
import { CLASS, mounted } from "./weapons.js";

const LOADS = { none: "", er: "-er", twostage: "" };
const PULSERS = { undefined: "pulser", medium: "pulser", long: "pulser-long", short: "pulser-close" };
const LAST_BOLT = 6;

const rack =
  (sort: keyof typeof TWO_STAGE, weapon: string): SystemReader =>
  (ship, system) => {
    const load = ship.chosen(system, "modifier", LOADS);
    return load === "twostage" ? ship.carry(...TWO_STAGE[sort]) : mounted(ship, system, weapon + LOADS[load]);
  };

export const ORDNANCE_READERS: Readonly<Record<string, SystemReader>> = {
  salvo: rack("salvo", "missile-salvo"),
  missile: rack("missile", "heavy-missile"),
  magazine(ship, system) {
    const [capacity, load] = [capacityOf(system), ship.chosen(system, "modifier", LOADS)];
    if (load === "twostage") {
      const [mass, points, name] = TWO_STAGE.magazine;
      return ship.carry(capacity * mass, capacity * points, ship.aboard("salvoLauncher").length ? name : undefined);
    }
    const [salvos, isExtended] = [Math.floor(capacity), load === "er"];
    if (salvos > 0) ship.magazines.set(system, { salvos, isExtended });
    const spare = magazineMass({ salvos: capacity - salvos, isExtended });
    ship.pay(spare, spare * BUILDING.magazine.points);
    return undefined;
  },
  /** Every magazine has been read by now. */
  salvoLauncher(ship, system) {
    const [id, all] = [system.maybe("magazine", sentence), ship.aboard("magazine")];
    const own = all.find((it) => id !== undefined && it.maybe("id", sentence) === id) ?? all[0];
    const magazine = [...ship.magazines.keys()].indexOf(own);
    const launcher = mounted(ship, system, "missile-launcher");
    launcher.gun.magazine = magazine;
    if (magazine >= 0) return launcher;
    // With nothing that it can launch it is idle.
    ship.guns.pop();
    return ship.carry(launcher.mass, launcher.mass * BUILDING.magazine.points);
  },
  pulser: (ship, system) => mounted(ship, system, PULSERS[ship.chosen(system, "range", PULSERS)], 6),
  pbl: (ship, system) =>
    mounted(ship, system, `plasma-bolt${Math.min(system.maybe("class", CLASS) ?? 1, LAST_BOLT)}`, 1),
  shroud(ship): undefined {
    ship.counts.shroud++;
  },
};
