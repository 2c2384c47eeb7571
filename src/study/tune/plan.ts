import { InputError } from "../../core/errors.js";
import { total } from "../../core/lists.js";
import { kindsOf } from "../contract/game.js";
import type { Plan, ProgressHooks } from "../run/plan.js";
import { effectOf } from "../run/vary.js";
import { Candidates, judgedCells } from "./candidates.js";
import { type Choice, Space } from "./space.js";

/** Today's plan, with all that may change in it checked. */
export interface TuningPlan extends Plan {
  readonly space: Space;
  /** The most candidates to try. A larger space is searched. */
  readonly most: number;
}

/** By default a tuning tries so many candidates for each listed value, or what so many cells allow, within limits. */
const BUDGETS = {
  exact: { forEachValue: 20, cells: 100_000, most: 5000 },
  simulate: { forEachValue: 10, cells: 2000, most: 1000 },
  analysis: { forEachValue: 2, cells: 0, most: 100 },
};

function usualMost({ method, isAnalysis, cells }: Plan, { tunables }: Space): number {
  const budget = BUDGETS[isAnalysis ? "analysis" : method];
  const wanted = budget.forEachValue * total(tunables.map(({ values }) => values.length));
  return Math.min(budget.most, Math.max(wanted, Math.floor(budget.cells / cells.all.length)));
}

/** Refuses a path that no claim can feel. It may count only beside other changes, so it is tried beside several. */
async function checkAllCount(plan: Plan, space: Space, hooks: ProgressHooks): Promise<void> {
  const candidates = new Candidates(plan, space, { pause: hooks.pause });
  const effectsOf = async (choice: Choice): Promise<string | undefined> => {
    const own = await candidates.planFor(choice);
    if (!own) return undefined;
    const { kind } = own.scenario;
    return judgedCells(own)
      .map((cell) => effectOf(kind.resolve(own.cells.settingsOf(cell)), kind))
      .join("\n");
  };
  const { tunables, today } = space;
  const bases = [today, tunables.map(({ values }) => values.length - 1), tunables.map(() => 0)];
  const counts = async (at: number): Promise<boolean> => {
    const { length } = tunables[at].values;
    // A lone value may be today's, and is then as it should be.
    if (length === 1 && today[at] === 0) return true;
    for (const base of bases) {
      const usual = await effectsOf(base.with(at, today[at]));
      for (const value of new Set([0, length - 1, length >> 1]))
        if (value !== today[at] && (await effectsOf(base.with(at, value))) !== usual) return true;
    }
    return false;
  };
  for (const [at, { name, place }] of tunables.entries()) {
    if (await counts(at)) continue;
    throw new InputError(
      `tuning ${name} changes nothing here, since no claim's cells use it. Check its name against the question and the claims, or leave it out.`,
      place,
    );
  }
}

/** Checks all that can be checked before any trial is run. */
export async function tuningPlanOf(plan: Plan, hooks: ProgressHooks = {}): Promise<TuningPlan> {
  const { options, games, kind } = plan.scenario;
  const place = options.tune?.[0]?.place;
  if (plan.claims.length === 0)
    throw new InputError("a tuning needs claims, which are its goal. Add some to the scenario, under claims.", place);
  if (options.solve) throw new InputError("a tuning's goal is its claims, so it takes no solve. Remove one.", place);
  const space = new Space(plan, kindsOf(games).get(kind.name));
  await checkAllCount(plan, space, hooks);
  return { ...plan, space, most: options.candidates?.value ?? usualMost(plan, space) };
}
