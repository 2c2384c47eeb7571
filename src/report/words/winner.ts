import { capitalised, listed } from "../../core/words.js";
import type { Estimate } from "../../statistics/statistics.js";
import type { Result } from "../../study/run/run.js";

/** Standard errors: the usual 95%. */
const CLEAR = 1.96;
/** A draw that is rarer than this is not worth a clause. */
const RARE = 0.005;

/** A half goes to the even side, so that 50.5% and 49.5% do not come to 101%. */
function percentOf(share: number): number {
  const percent = Number((100 * share).toFixed(6));
  return percent % 1 === 0.5 ? 2 * Math.round(percent / 2) : Math.round(percent);
}

/** Who wins a lone contest, without a full stop. Undefined where the figure is not a side's wins. */
export function winnerOf({ cells, figure, figures, source }: Result): string | undefined {
  const [[cell, other], { rivalry }] = [cells.all, figure.metric];
  if (other || !rivalry || figure.form !== "plain") return undefined;
  const chanceOf = (metric: string): Estimate => figures.get(metric).of(cell, source) as Estimate;
  const [first, second] = [figure.name, rivalry.rival]
    .map((name) => ({ side: cells.show("result", `${figures.get(name).metric.rivalry?.side}`), wins: chanceOf(name) }))
    .sort((a, b) => b.wins.value - a.wins.value);
  const [lead, decided] = [first.wins.value - second.wins.value, first.wins.value + second.wins.value];
  const isClear = lead > CLEAR * Math.sqrt((decided - lead ** 2) / first.wins.trials);
  const share = ({ value }: Estimate): string =>
    value === 0
      ? "none"
      : value === 1
        ? "all"
        : value < 0.01
          ? "under 1%"
          : value > 0.99
            ? "over 99%"
            : `${percentOf(value)}%`;
  const draws = rivalry.draws.flatMap(({ metric, noun }) =>
    chanceOf(metric).value < RARE ? [] : `${share(chanceOf(metric))} end in ${noun}`,
  );
  const opening =
    decided === 0
      ? "Neither side wins"
      : isClear
        ? `${capitalised(first.side)} is the favourite`
        : "It is too close to call";
  const wins =
    decided === 0
      ? []
      : [
          `${isClear ? "it" : first.side} wins ${share(first.wins)} of the fights`,
          `${second.side} ${share(second.wins)}`,
        ];
  return `${opening}: ${[wins, draws].flatMap((all) => (all.length ? listed(all) : [])).join(", while ")}`;
}
