import { join } from "node:path";
import { badgeOf, type VerdictBlock } from "../core/blocks.js";
import { groupBy } from "../core/lists.js";
import { hanging } from "../report/formats/terminal.js";
import { isTuning, OURS } from "../report/pages/record.js";
import { verdictBlock } from "../report/pages/verdicts.js";
import { leadingAndRest, summaryOf } from "../report/words/headlines.js";
import { flipsOf } from "../report/words/retries.js";
import type { Plan } from "../study/run/plan.js";
import type { Result } from "../study/run/run.js";

/** What `run` prints of one study, with a line left for where to look. */
const MOST_LINES = 19;
const COMPANION_LINES = 2;

const claimLines = ({ says, whose, ...badge }: Pick<VerdictBlock, "verdict" | "flips" | "says" | "whose">): string[] =>
  hanging(`${badgeOf(badge)}:`, whose && whose !== OURS ? `${says} (${whose})` : says);

/** A report's title and place, and then as much as fits: headlines, their caveats, and the other claims. */
function reportLines(result: Result, folder: string, room: number): string[] {
  const [leading, supporting] = leadingAndRest(result);
  // A verdict under a tuning's answer would pass for one on today's rules.
  const rest = isTuning(result) ? [] : supporting;
  const headlines = leading.map((it) => verdictBlock(result, it));
  const parts = headlines.length
    ? headlines.map((it) => [claimLines(it), hanging("", it.answer), hanging("", it.caveats.join(" "))])
    : [[hanging("", summaryOf(result))]];
  // Every headline has its say before any has its figure, and its figure before any has its caveats.
  const kept = parts.map((): string[] => []);
  let left = room - 1;
  for (const rank of [0, 1, 2]) {
    for (const [at, { [rank]: lines = [] }] of parts.entries()) {
      const fits = lines.length <= left && (rank === 0 || kept[at].length > 0);
      const taken = fits ? lines : rank + at === 0 ? lines.slice(0, left) : [];
      kept[at].push(...taken);
      left -= taken.length;
    }
  }
  const others = rest.flatMap((it) => claimLines({ verdict: it.verdict, flips: flipsOf(it), says: it.claim.says }));
  const tally = [...groupBy(rest, ({ verdict }) => verdict)].map(([verdict, all]) => `${verdict} ${all.length}`);
  const more = others.length <= left ? others : left > 0 ? hanging("", `Other claims: ${tally.join(", ")}.`) : [];
  return [`${result.scenario.title} (${join(folder, "report.html")})`, ...kept.flat(), ...more];
}

/** What `run` prints as each report is written: a screenful for a study, or with `brief` for all the studies. */
export class Digest {
  private readonly studies: Map<string, Plan[]>;
  private readonly printed = new Map<string, number>();

  constructor(
    private readonly plans: readonly Plan[],
    private readonly brief: boolean,
  ) {
    this.studies = groupBy(plans, ({ scenario }) => scenario.study);
  }

  linesFor(result: Result, folder: string): string[] {
    const { study, name } = result.scenario;
    const all = (this.studies.get(study) ?? []).map(({ scenario }) => scenario.name);
    const isMain = name === (all.includes(study) ? study : all[0]);
    if (this.brief) return isMain ? this.headline(result) : [];

    const used = this.printed.get(study) ?? 0;
    const toCome = all.length - 1 - all.indexOf(name);
    const share = Math.max(MOST_LINES / 2, MOST_LINES - used - toCome * COMPANION_LINES);
    const room = Math.floor(
      Math.min(MOST_LINES - used, isMain ? share : Math.max(COMPANION_LINES, (MOST_LINES - used) / (toCome + 1))),
    );
    const lines = room < COMPANION_LINES ? [] : reportLines(result, folder, room);
    this.printed.set(study, used + lines.length);
    return lines;
  }

  lastLine(frontPage: string): string {
    const reports = this.plans.length > 1 ? `All ${this.plans.length} reports, with their` : "The front page, with";
    return `${reports} charts and caveats: ${frontPage}`;
  }

  private headline(result: Result): string[] {
    const [[first]] = leadingAndRest(result);
    if (!first)
      return [
        ...hanging(isTuning(result) ? "Tuned:" : "Figures:", result.scenario.title),
        ...hanging("", summaryOf(result)),
      ];
    const block = verdictBlock(result, first);
    return [...claimLines(block), ...hanging("", block.answer)];
  }
}
