import { heading, text } from "../core/blocks.js";
import { InputError } from "../core/errors.js";
import { rowsOf } from "../core/rows.js";
import { counted } from "../core/words.js";
import { verdictBlocks, verdictRows } from "../report/pages/verdicts.js";
import { plainTable } from "../report/tables/summary.js";
import { withOneMethod } from "../study/run/plan.js";
import { claimsCommand } from "./claims.js";
import { planAll } from "./running.js";

export const CHECK = claimsCommand({
  name: "check",
  summary: "Print each claim's verdict; exit 1 unless every claim holds",
  words: { usage: "[scenario..]", most: Number.POSITIVE_INFINITY },
  takes: "a scenario file, a folder or a shipped study",
  flags: [],
  examples: ["jackpot", "my-study.yaml --format json"],
  async plans(words, options, host) {
    const all = await planAll(words, options, host);
    const plans = all.filter(({ claims }) => claims.length).map(withOneMethod);
    if (plans.length === 0)
      throw new InputError(`there are no claims to check in ${words.join(", ")}. Add some under claims.`);
    for (const { claims, scenario } of all) if (claims.length === 0) host.warn(`${scenario.name} has no claims.`);
    return plans;
  },
  rows: (results) => rowsOf(results.flatMap(verdictRows)),
  blocks(results, { format }) {
    const verdicts = results.flatMap((result) => result.verdicts);
    const holding = verdicts.filter(({ verdict }) => verdict === "holds").length;
    return [
      ...(format === "markdown"
        ? [plainTable({ columns: ["scenario", "says", "verdict", "evidence"], rows: results.flatMap(verdictRows) })]
        : results.flatMap((result) => [heading(result.scenario.title), ...verdictBlocks(result)])),
      text(`${holding} of ${counted(verdicts.length, "claim")} upheld.`),
    ];
  },
});
