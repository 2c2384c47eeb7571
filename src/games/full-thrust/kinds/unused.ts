// The settings that only some rules, or only one movement, take account of.
import { distinct } from "../../../core/lists.js";
import type { Value } from "../../../core/rows.js";
import { listed } from "../../../core/words.js";
import { showDie } from "../../../dice/die.js";
import type { Given } from "../../../study/given.js";
import type { Setting } from "../../../study/settings.js";
import { type Reason, type Unused, unusedAmong } from "../../../study/unused.js";
import { SIDES } from "../battle/setup.js";
import { fireRuleOf } from "../fire/fire.js";
import type { SalvoGiven } from "../fire/rule.js";
import { TOTAL_GIVENS } from "../fire/total.js";
import { NO_RACE } from "../races.js";
import { D6, type FullThrustRules } from "../ruleset.js";
import { checkShips } from "../ships/faults.js";
import type { Ship } from "../ships/ship.js";
import type { Mount } from "../ships/weapons.js";
import { BATTLE_SETTINGS as BATTLE, chosenFor, SIDE_SETTINGS as SIDE, type Sided } from "./battle-settings.js";
import { priceFor } from "./battle-sides.js";
import { SALVO_SETTINGS as SALVO } from "./salvo-settings.js";

interface Subject {
  readonly noun: string;
  /** It counts when the rules read any of these. */
  readonly reads: readonly SalvoGiven[];
  /** The values that ask for nothing. */
  readonly plain?: readonly Value[];
}

const CREW: Subject = { noun: "crew quality", reads: ["crew", "grade"], plain: [NO_RACE.crew] };
const BEAM: Subject = { noun: "the beam die", reads: ["beam"], plain: [showDie(NO_RACE.beam), showDie(D6)] };
const ECM: Subject = { noun: "ECM", reads: ["ecm"], plain: ["none"] };
const RACE: Subject = { noun: "race", reads: ["beam", "crew", "grade", "ecm"], plain: [NO_RACE.name] };
const COASTING: Subject = { noun: "coasting", reads: ["coasting"], plain: [false] };

/** Where screens are a table of faces, every beam die is a d6, so reading it changes nothing. */
const worthReading = ({ reads }: Subject, rules: FullThrustRules): SalvoGiven[] =>
  reads.filter((given) => given !== "beam" || fireRuleOf(rules).screens !== "hits");

const counts = (subject: Subject, rules: FullThrustRules): boolean =>
  worthReading(subject, rules).some((given) => fireRuleOf(rules).reads(given, rules));

/** What would make it count, keeping the user's own formulas where they can. */
function fixFor(subject: Subject, rules: FullThrustRules): string {
  const givens = worthReading(subject, rules);
  if (givens.length === 0) return "use fma or rules that extend it";
  const ofTotal = rules.total && givens.find((given) => TOTAL_GIVENS.includes(given));
  if (ofTotal) return `use ${ofTotal} in the total formula`;
  return `use ${rules.salvo || rules.fleetBook ? "" : "fma or "}a salvo formula that reads ${givens[0]}`;
}

/** A crew or race that is not known is refused only where it would count. */
export function checkKits(given: Given, ships: readonly Ship[]): void {
  const rules = given.get(BATTLE.rules);
  if (counts(RACE, rules)) checkShips(ships, "race");
  if (counts(CREW, rules)) checkShips(ships, "crew");
}

function unread(given: Given, settings: readonly Setting[], subject: Subject): Unused[] {
  const rules = given.get(BATTLE.rules);
  if (counts(subject, rules)) return [];
  const why = `${rules.name} rules take no account of ${subject.noun}`;
  return unusedAmong(given, settings, { why, fix: fixFor(subject, rules) }, subject.plain);
}

/** A weapon may have dice of its own in place of the beam die. */
function withoutBeams(given: Given, settings: readonly Setting[], mounts: readonly Mount[]): Unused[] {
  const reason = { why: "these weapons throw only dice of their own", fix: "change the weapons' dice" };
  const throwsBeams = mounts.some(({ weapon }) => weapon.dice.some((dice) => typeof dice === "number" && dice > 0));
  return throwsBeams || !counts(BEAM, given.get(BATTLE.rules)) ? [] : unusedAmong(given, settings, reason, BEAM.plain);
}

function onlyFleetBook(given: Given, setting: Setting, noun: string): Unused[] {
  const { name, fleetBook } = given.get(BATTLE.rules);
  const reason = { why: `${name} rules have no ${noun}`, fix: "use fleet-book" };
  return fleetBook ? [] : unusedAmong(given, [setting], reason);
}

export const unusedInSalvo = (given: Given): Unused[] => [
  ...unread(given, [SALVO.crew], CREW),
  ...unread(given, [SALVO.beam], BEAM),
  ...withoutBeams(given, [SALVO.beam], given.get(SALVO.weapons)),
  ...unread(given, [SALVO.ecm], ECM),
  ...unread(given, [SALVO.attacker], { noun: "the attacker's race", reads: ["beam", "crew", "grade"] }),
  ...unread(given, [SALVO.defender], { noun: "the defender's race", reads: ["ecm"] }),
  ...unread(given, [SALVO.coasting], COASTING),
  ...unread(given, [SALVO.rear], { noun: "an attack from the rear", reads: ["rear"] }),
  ...unread(given, [SALVO.screens], { noun: "screens", reads: ["screens"] }),
  ...onlyFleetBook(given, SALVO.armour, "armour"),
];

const allOf = <T>({ both, red, blue }: Sided<T>): Setting[] => [both, red, blue];

function ofTheOtherMovement(given: Given): Unused[] {
  const sided = <T>(setting: Sided<T>, reason: Reason): Unused[] =>
    unusedAmong(given, allOf(setting), reason, [setting.usual.default]);
  if (given.get(BATTLE.movement) === "line") {
    const reason = { why: "nobody manoeuvres under line movement", fix: "set movement to vector" };
    return [...sided(SIDE.pilot, reason), ...sided(SIDE.speed, reason)];
  }
  const reason = { why: "the pilots decide how ships move under vector movement", fix: "set movement to line" };
  return [...unusedAmong(given, [BATTLE.closing, BATTLE.closest], reason), ...sided(SIDE.coasting, reason)];
}

function overruledBySides(given: Given): Unused[] {
  return Object.values(SIDE).flatMap(({ both, red, blue, usual }) => {
    const reason = { why: `both sides have their own`, fix: `leave out ${red.name} or ${blue.name}` };
    const isOverruled = red.name in given.values && blue.name in given.values;
    return isOverruled ? unusedAmong(given, [both], reason, [usual.default, given.values[red.name]]) : [];
  });
}

/** A ship's own crew or race wins over its side's. `fleets` are red's ships and blue's. */
function overruledByShips(given: Given, fleets: readonly (readonly Ship[])[]): Unused[] {
  return (["crew", "race"] as const).flatMap((key) => {
    const setting = SIDE[key] as Sided<unknown>;
    return allOf(setting).flatMap((it) => {
      const isSetBy = (side: "red" | "blue"): boolean =>
        it === (setting[side].name in given.values ? setting[side] : setting.both);
      const ships = distinct(SIDES.flatMap((side, at) => (isSetBy(side) ? fleets[at] : [])));
      const owns = ships.map(({ own }) => own?.[key] && it.write(own[key]));
      if (ships.length === 0 || owns.some((own) => own === undefined || own === given.values[it.name])) return [];
      const names = listed(distinct(ships.map(({ name }) => name)));
      const why = `${names} ${ships.length > 1 ? "have their" : "has its"} own ${key}`;
      return unusedAmong(given, [it], { why, fix: `make a variant with ${key}: none` }, RACE.plain);
    });
  });
}

/** A price list has no fixed fleets, and so nothing to go by. */
const beamsUnused = (given: Given, fleets: readonly (readonly Ship[])[]): Unused[] =>
  [fleets.flat(), ...fleets].flatMap((ships, at) => {
    const mounts = distinct(ships).flatMap((ship) => ship.mounts);
    return ships.length ? withoutBeams(given, [allOf(SIDE.beam)[at]], mounts) : [];
  });

const kitUnread = (given: Given): Unused[] => [
  ...unread(given, allOf(SIDE.crew), CREW),
  ...unread(given, allOf(SIDE.race), RACE),
  ...unread(given, allOf(SIDE.beam), BEAM),
  ...unread(given, allOf(SIDE.ecm), ECM),
];

/** Multipliers apply under any rules, so a setting that moves a price counts. */
function movesAPrice(given: Given, name: string, fleets: readonly (readonly Ship[])[]): boolean {
  const without = given.with({ [name]: undefined });
  return SIDES.some((side, at) =>
    distinct(fleets[at]).some((ship) => priceFor(given, side)(ship) !== priceFor(without, side)(ship)),
  );
}

/** For a battle, a price list or a design search. Only a battle has its `fleets` fixed. */
export function unusedInBattle(given: Given, fleets: readonly (readonly Ship[])[] = [[], []]): Unused[] {
  return [
    ...ofTheOtherMovement(given),
    ...(given.get(BATTLE.movement) === "line" ? unread(given, allOf(SIDE.coasting), COASTING) : []),
    ...kitUnread(given).filter(({ name }) => !movesAPrice(given, name, fleets)),
    ...beamsUnused(given, fleets),
    ...overruledBySides(given),
    ...overruledByShips(given, fleets),
    ...onlyFleetBook(given, BATTLE.pricing, "CPV"),
  ];
}

/** What the ships bring or pay for that the rules take no account of, as clauses for the answer's sentence. */
export function kitCaveats(given: Given, fleets: readonly (readonly Ship[])[]): string[] {
  const rules = given.get(BATTLE.rules);
  const owns = distinct(fleets.flat()).flatMap(({ own }) => own ?? []);
  const lost = [
    ...(!counts(RACE, rules) && owns.some(({ race }) => race && race !== NO_RACE) ? [RACE.noun] : []),
    ...(!counts(CREW, rules) && owns.some(({ crew }) => crew && crew !== NO_RACE.crew) ? [CREW.noun] : []),
  ];
  const paidFor = kitUnread(given).filter(({ name, isPlain }) => !isPlain && movesAPrice(given, name, fleets));
  return distinct([
    ...lost.map((noun) => `${rules.name} rules take no account of ${noun}`),
    ...paidFor.map(({ why }) => why),
  ]);
}

/** Where some of a side's ships keep their own crew or race against the side's. */
export const ownKitNotes = (given: Given, fleets: readonly (readonly Ship[])[]): string[] =>
  SIDES.flatMap((side, at) => {
    const [crew, race] = [chosenFor(given, side, SIDE.crew), chosenFor(given, side, SIDE.race)];
    return distinct(fleets[at]).flatMap(({ name, own }) => {
      const keeps = (what: string): string => `${name} keeps its own ${what}, whatever its side's.`;
      return [
        ...(crew && own?.crew && crew !== own.crew ? [keeps(`crew, ${own.crew}`)] : []),
        ...(race && own?.race && race.name !== own.race.name ? [keeps(`race, ${own.race.name}`)] : []),
      ];
    });
  });
