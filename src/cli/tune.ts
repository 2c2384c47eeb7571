import { InputError } from "../core/errors.js";
import { listed } from "../core/words.js";
import { answerBlocks, answerRows } from "../report/pages/answer.js";
import { verdictBlock } from "../report/pages/verdicts.js";
import { caveatNotes } from "../report/words/caveats.js";
import { claimsCommand } from "./claims.js";
import { FOR_MORE } from "./output.js";
import { planAllToRun } from "./running.js";

export const TUNE = claimsCommand({
  name: "tune",
  summary: "Find the values that make a scenario's claims hold; exit 1 if none do",
  words: { usage: "[scenario]", most: 1 },
  takes: "a scenario file or a shipped study",
  flags: ["tune", "candidates", "out", "verbose"],
  examples: ["my-study.yaml", "my-study.yaml --tune rulesets.fma.hull_dice.escort=d6..d12 --out results"],
  epilogue: "With --out, the report holds tuned.yaml, which --include loads.",
  async plans(words, options, host) {
    const plans = (await planAllToRun(words, options, host)).filter(({ scenario }) => scenario.options.tune?.length);
    const names = plans.map(({ scenario }) => scenario.name);
    if (names.length === 0)
      throw new InputError(
        `${words[0]} lists no value that may change. Add some under tune, or give --tune PATH=VALUES, as in --tune rulesets.fma.hull_dice.escort=d6..d12.`,
      );
    if (names.length > 1) throw new InputError(`tune takes one scenario. Name ${listed(names, "or")}.`);
    return plans;
  },
  rows([result], host) {
    for (const note of caveatNotes(result)) host.warn(note);
    return answerRows(result);
  },
  blocks: ([result], { verbose }) => [
    ...answerBlocks(result, verbose, FOR_MORE),
    ...result.verdicts.filter(({ retries }) => retries?.length).map((it) => verdictBlock(result, it)),
  ],
});
