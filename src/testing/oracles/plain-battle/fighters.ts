// Murray's fighters and the PDAF that fires at them, from docs/rules.md.
import { C, damageDrive, mounted } from "./ships.js";

/** Under a scenario's keys. The first four are shipped. */
export const FIGHTER_DESIGNS = {
  starfury: { weapons: "4C", abilities: ["heavy", "agile"] },
  "narn-fighter": { weapons: "2C", abilities: ["fast"] },
  "minbari-flyer": { weapons: "2B", abilities: ["fast"] },
  "vorlon-fighter": { weapons: "2A", abilities: ["fast", "agile"], firecons: 2 },
  hunter: { hull: "fighter", weapons: "B+C", abilities: ["interceptor"] },
  strafer: { hull: "fighter", weapons: "3C", abilities: ["attack", "agile"] },
  bomber: { hull: "fighter", weapons: "C", abilities: ["torpedo", "heavy"] },
  "flying-bomb": { hull: "fighter", abilities: ["torpedo", "fast"] },
};

const CHECK_DICE = { C: 1, B: 2, A: 3, PT: 3 };

export const FIGHTERS = {
  newFighter(name) {
    const { weapons = "", abilities, firecons = 1 } = FIGHTER_DESIGNS[name];
    const torpedoes = abilities.includes("torpedo") ? [{ ...mounted("PT")[0], shots: 1 }] : [];
    return {
      ...{ name, hull: "fighter", boxes: 5, thresholds: [], abilities, firecons, pdaf: 0, driveHits: 0 },
      thrust: abilities.includes("fast") ? 8 : 6,
      screens: abilities.includes("heavy") ? 1 : 0,
      weapons: [...mounted(weapons, "F"), ...torpedoes],
    };
  },

  /** What a ship adds to one of its beam dice against a target. */
  bonusOf({ abilities = [] }, target) {
    const againstFighters = abilities.includes("interceptor") - abilities.includes("attack");
    return target.hull === "fighter" ? againstFighters : 0 - againstFighters;
  },

  checkDiceOf: (weapon) => CHECK_DICE[weapon.name],

  /** The dice of each check that a salvo forces, from each battery's { weapon, damage }. */
  checksFor: (hits) => hits.filter(({ damage }) => damage > 0).map(({ weapon }) => FIGHTERS.checkDiceOf(weapon)),

  check(fighter, dice, roll) {
    const survives = () => !Array.from({ length: dice }, () => roll(6)).includes(6);
    if (!survives()) FIGHTERS.losePilot(fighter);
    for (let each = fighter.firecons; each > 0; each--) if (!survives()) fighter.firecons--;
    if (!survives()) damageDrive(fighter);
    fighter.weapons = fighter.weapons.filter(survives);
    FIGHTERS.leaveIfUnarmed(fighter);
  },

  leaveIfUnarmed(fighter) {
    if (fighter.boxes > 0 && !fighter.isOut && FIGHTERS.withdraws(fighter))
      Object.assign(fighter, { isOut: true, hasWithdrawn: true });
  },

  losePilot(fighter) {
    fighter.isOut = true;
  },

  withdraws: ({ firecons, weapons }) => firecons === 0 || weapons.length === 0,

  /** The shot of one PDAF, if it has one. */
  pdafShot(ship, enemies, table, roll) {
    const fighters = enemies.filter(({ hull }) => hull === "fighter");
    if (fighters.length === 0) return [];
    const ranges = fighters.map((fighter) => table.view(ship, fighter).range);
    const range = Math.min(...ranges);
    if (range > C.bands[0]) return [];
    const nearest = fighters.filter((_, at) => ranges[at] === range);
    return [{ salvo: { ship, weapons: [C], firecons: 1 }, target: nearest[roll(nearest.length) - 1] }];
  },
};
