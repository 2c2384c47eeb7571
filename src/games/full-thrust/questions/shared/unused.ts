import type { Value } from "../../../../core/rows.js";
import { showDie } from "../../../../dice/roll/die.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Setting } from "../../../../study/settings/settings.js";
import { type Unused, unusedAmong } from "../../../../study/settings/unused.js";
import { editionOf } from "../../rules/editions/editions.js";
import { fireRuleOf } from "../../rules/fire/fire.js";
import type { SalvoGiven } from "../../rules/fire/rule.js";
import { TOTAL_GIVENS } from "../../rules/fire/total.js";
import { NO_RACE } from "../../rules/races.js";
import { D6, type FullThrustRules } from "../../rules/ruleset.js";
import type { Mount } from "../../rules/ships/weapons.js";
import { RULES } from "./settings.js";

interface Subject {
  readonly noun: string;
  /** It counts when the rules read any of these. */
  readonly reads: readonly SalvoGiven[];
  /** The values that ask for nothing. */
  readonly plain?: readonly Value[];
}

export const CREW: Subject = { noun: "crew quality", reads: ["crew", "grade"], plain: [NO_RACE.crew] };
export const BEAM: Subject = { noun: "the beam die", reads: ["beam"], plain: [showDie(NO_RACE.beam), showDie(D6)] };
export const ECM: Subject = { noun: "ECM", reads: ["ecm"], plain: ["none"] };
export const RACE: Subject = { noun: "race", reads: ["beam", "crew", "grade", "ecm"], plain: [NO_RACE.name] };
export const COASTING: Subject = { noun: "coasting", reads: ["coasting"], plain: [false] };

/** Where screens are a table of faces, every beam die is a d6, so reading it changes nothing. */
const worthReading = ({ reads }: Subject, rules: FullThrustRules): SalvoGiven[] =>
  reads.filter((given) => given !== "beam" || fireRuleOf(rules).screens !== "hits");

export const counts = (subject: Subject, rules: FullThrustRules): boolean =>
  worthReading(subject, rules).some((given) => fireRuleOf(rules).reads(given, rules));

/** What would make it count, keeping the user's own formulas where they can. */
function fixFor(subject: Subject, rules: FullThrustRules): string {
  const givens = worthReading(subject, rules);
  if (givens.length === 0) return "use fma or rules that extend it";
  const ofTotal = rules.total && givens.find((given) => TOTAL_GIVENS.includes(given));
  if (ofTotal) return `use ${ofTotal} in the total formula`;
  return `use ${rules.salvo || !editionOf(rules).hasFma ? "" : "fma or "}a salvo formula that reads ${givens[0]}`;
}

export function unread(given: CellSettings, settings: readonly Setting[], subject: Subject): Unused[] {
  const rules = given.get(RULES);
  if (counts(subject, rules)) return [];
  const why = `${rules.name} rules take no account of ${subject.noun}`;
  return unusedAmong(given, settings, { why, fix: fixFor(subject, rules) }, subject.plain);
}

/** A weapon may have dice of its own in place of the beam die. */
export function withoutBeams(given: CellSettings, settings: readonly Setting[], mounts: readonly Mount[]): Unused[] {
  const reason = { why: "these weapons throw only dice of their own", fix: "change the weapons' dice" };
  const throwsBeams = mounts.some(({ weapon }) => weapon.dice.some((dice) => typeof dice === "number" && dice > 0));
  return throwsBeams || !counts(BEAM, given.get(RULES)) ? [] : unusedAmong(given, settings, reason, BEAM.plain);
}

export function onlyFleetBook(given: CellSettings, setting: Setting, noun: string): Unused[] {
  const rules = given.get(RULES);
  const reason = { why: `${rules.name} rules have no ${noun}`, fix: "use fleet-book" };
  return editionOf(rules).name === "fleet-book" ? [] : unusedAmong(given, [setting], reason);
}
