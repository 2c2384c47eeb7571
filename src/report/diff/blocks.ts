// A comparison for people: the answer, the verdicts, each report's changes, and what could not be seen.
import { type Block, list, section, text } from "../../core/blocks.js";
import { distinct, total } from "../../core/lists.js";
import { capitalised, counted, grouped, listed } from "../../core/words.js";
import { type Changes, type ClaimChange, type Comparison, differs, hasChanges } from "./compare.js";
import { changeBlocks } from "./tables.js";

/** The rows of figures that the changed reports share, and the least that each gets. */
const ROWS = 20;
const LEAST_ROWS = 5;

function answerOf(comparison: Comparison): string {
  const { reports, added, removed } = comparison;
  const sum = (count: (report: Changes) => number): number => total(reports.map(count));
  const claims = (test: (claim: ClaimChange) => unknown): number => sum((it) => it.claims.filter(test).length);
  const [compared, moved] = [sum((it) => it.compared), sum((it) => it.moves.length)];
  const luck = reports.some(({ blindSpot }) => blindSpot) ? " by more than luck" : "";
  const figures = `${moved ? grouped(moved) : "none"} of ${counted(compared, "figure")} moved${luck}`;
  if (!differs(comparison))
    return `No change: ${sum((it) => it.after.verdicts.length) ? "the verdicts are the same, and " : ""}${figures}.`;
  const part = (count: number, noun: string, verb: string): string[] =>
    count ? [`${counted(count, noun)} ${verb}`] : [];
  const parts = [
    part(
      claims((it) => it.before && it.after),
      "verdict",
      "changed",
    ),
    part(distinct(reports.flatMap(({ settings }) => settings.map(({ name }) => name))).length, "setting", "changed"),
    compared ? [figures] : [],
    part(
      claims((it) => !it.before),
      "claim",
      "added",
    ),
    part(
      claims((it) => !it.after),
      "claim",
      "removed",
    ),
    part(
      sum((it) => it.added.length),
      "cell",
      "added",
    ),
    part(
      sum((it) => it.removed.length),
      "cell",
      "removed",
    ),
    part(added.length, "report", "added"),
    part(removed.length, "report", "removed"),
  ];
  return `${capitalised(parts.flat().join("; "))}.`;
}

function claimText({ says, before, after }: ClaimChange, report: Changes): string {
  if (!before || !after) return `${after ? `New claim (${after})` : `Claim removed (was: ${before})`}: ${says}`;
  const quiet = !hasChanges({ ...report, claims: [] }) && report.blindSpot > 0;
  const doubt = quiet ? " (No figure clearly moved, so this may be luck or the number of trials.)" : "";
  return `${capitalised(before)} → ${after}: ${says}${doubt}`;
}

function notesOn({ reports }: Comparison, most: number): string[] {
  const blind = 100 * Math.max(0, ...reports.map(({ blindSpot }) => blindSpot));
  const size = blind < 50 ? `a move of up to about ${Number(blind.toPrecision(2))} in 100` : "almost any move";
  const unjudged = distinct(reports.flatMap((it) => it.unjudged.map(({ name }) => name)));
  const isCut = reports.some(({ moves }) => moves.length > most);
  return [
    blind > 0 && `With these trials, luck could hide ${size} in a chance. More trials show smaller moves.`,
    unjudged.length > 0 &&
      `Not compared where simulated, since they have no margin: ${listed(unjudged)}. Exact runs compare them too.`,
    isCut && "The CSV and JSON formats list every change.",
  ].filter((note) => note !== false);
}

export function diffBlocks(comparison: Comparison, inFolders: boolean): Block[] {
  const { reports, added, removed } = comparison;
  const changed = reports.filter(hasChanges);
  const most = Math.max(LEAST_ROWS, Math.floor(ROWS / Math.max(1, changed.length)));
  const verdicts = changed
    .flatMap((report) => report.claims.map((claim) => ({ report, claim, turn: claim.before && claim.after ? 0 : 1 })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ report, claim }) => (inFolders ? `${report.name}: ` : "") + claimText(claim, report));
  const same = inFolders && differs(comparison) ? reports.length - changed.length : 0;
  const others = [
    added.length > 0 && `Added: ${added.join(", ")}.`,
    removed.length > 0 && `Removed: ${removed.join(", ")}.`,
    same > 0 && `No change in ${counted(same, "report")}.`,
  ].filter((line) => line !== false);
  return [
    text(answerOf(comparison)),
    ...section("Verdicts", verdicts.length ? [list(verdicts)] : []),
    ...changed.flatMap((it) => (inFolders ? section(it.name, changeBlocks(it, most)) : changeBlocks(it, most))),
    ...section("Reports", others.length ? [list(others)] : []),
    ...notesOn(comparison, most).map(text),
  ];
}
