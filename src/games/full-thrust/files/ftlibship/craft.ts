// The fighters and gunboats of an ftLibShip file, and their hangars.
import { attempt } from "../../../../core/errors.js";
import { distinct, total } from "../../../../core/lists.js";
import { count, YES_NO } from "../../../../input/fields.js";
import { LooseRecord, strictList } from "../../../../input/loose.js";
import { later, sentence } from "../../../../input/shape.js";
import { BUILDING } from "../../rules/fleet-book/ship-data.js";
import { parseGroups, STANDARD_GROUP } from "../../rules/ships/fighter-group.js";
import { FIGHTER_MODS, FIGHTERS, FITTINGS, GUNBOATS, NOT_ON_LIGHT_FIGHTERS, SQUADRON } from "./data.js";
import type { ImportedShip, SystemReader } from "./imported-ship.js";

const AMOUNT = count(0, 1000);
const SKILLS = { standard: "", ace: "ace", turkey: "turkey" };

const modsOf = <Mod extends string>(
  ship: ImportedShip,
  craft: LooseRecord,
  known: Readonly<Record<Mod, unknown>>,
): Mod[] =>
  distinct((craft.maybe("mods", strictList(sentence)) ?? []).flatMap((mod) => ship.sortOf(mod, known, "mod") ?? []));

export const CRAFT_READERS: Readonly<Record<string, SystemReader>> = {
  hangar(ship, system): undefined {
    const { hangar } = BUILDING;
    const [isRack, isFragile] = ["isRack", "critRules"].map((key) => system.maybe(key, YES_NO));
    const mass = isRack || ship.aboard("launchTube").length > 0 ? FITTINGS.smallHangarMass : hangar.mass;
    const points = mass * (isFragile && !isRack ? FITTINGS.fragileHangarPoints : hangar.points);
    const more = mass - hangar.mass;
    ship.counts.hangars++;
    ship.pay(more, points - hangar.mass * hangar.points, more * hangar.cpvPoints);
    ship.otherIdleMass += more;
  },
  launchTube(ship, system): undefined {
    const { mass, points, cpv, catapult } = FITTINGS.launchTube;
    ship.pay(mass, points + (system.maybe("catapult", YES_NO) ? catapult : 0), cpv);
    ship.otherIdleMass += mass;
  },
  fighters(ship, group): undefined {
    const type = ship.chosen(group, "type", FIGHTERS);
    const mods = modsOf(ship, group, FIGHTER_MODS).filter(
      (mod) => !(type.startsWith("light") && NOT_ON_LIGHT_FIGHTERS.includes(mod)),
    );
    const parts = [...mods.map((mod) => FIGHTER_MODS[mod]), FIGHTERS[type]];
    const [npv, cpv] = [total(parts.map((it) => it[0])), total(parts.map((it) => it[1]))];
    ship.groups.npv += npv;
    ship.groups.cpv += cpv;
    const number = group.maybe("number", AMOUNT) ?? STANDARD_GROUP.fighters;
    const words = [SKILLS[ship.chosen(group, "skill", SKILLS)], ...parts.map((it) => it[2])].filter(Boolean);
    const played = attempt(() => parseGroups(`${words.join(" ")} of ${number}`));
    const strength = number === STANDARD_GROUP.fighters ? "" : ` (of ${number})`;
    if (played) ship.fighterGroups.push(...played);
    else ship.pay(0, npv, cpv);
    if (!played && number > 0) ship.unplayed.push([...words, "fighter group"].join(" ") + strength);
  },
  gunboatSquadrons(ship, squadron): undefined {
    const boats = squadron.get("boats", strictList(later({}))).map((entry) => {
      const boat = new LooseRecord(entry, `${squadron.subject}: boats`);
      return GUNBOATS[ship.chosen(boat, "type", GUNBOATS)];
    });
    const { mods, protection, ecmLevel } = SQUADRON;
    const extras = [
      ...modsOf(ship, squadron, mods).map((mod) => mods[mod]),
      protection[ship.chosen(squadron, "protection", protection)],
      ecmLevel * (squadron.maybe("ecm", AMOUNT) ?? 0),
    ];
    squadron.maybe("endurance", AMOUNT);
    ship.pay(0, total([...boats, ...extras]), 0);
    for (const _ of boats) ship.unplayed.push("gunboat");
  },
};
