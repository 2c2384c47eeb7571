// The values that a control offers. The page shows them, and the worker tries each against the rest of the question.
import { doubtfulIn } from "../input/thousands.js";
import type { Field } from "./protocol.js";

export const DICE = ["d4", "d6", "d8", "d10", "d12"];

/** Stands for leaving a setting out. */
export const UNSET = "";

const MOST_NUMBER_CHOICES = 7;

export function choicesOf({ control, usual, isList }: Field): readonly string[] | undefined {
  if (control.type === "switch") return ["false", "true"];
  if (control.type === "die") return usual.startsWith("none") ? ["none", ...DICE] : DICE;
  if ("choices" in control) return control.choices;
  if (control.type !== "number" || isList || !control.whole || control.most - control.least >= MOST_NUMBER_CHOICES)
    return undefined;
  return Array.from({ length: control.most - control.least + 1 }, (_, at) => `${control.least + at}`);
}

/** A span such as 0..3, d4..d8 or MDC/1..5 stands for all the choices between its ends. */
export function spreadOver(values: readonly string[], choices: readonly string[]): string[] {
  return values.flatMap((value) => {
    const [first, last = ""] = value.split("..");
    const from = choices.indexOf(first);
    const to = Math.max(choices.indexOf(last), choices.indexOf(first.replace(/\d+$/, last)));
    return last && from >= 0 && to >= from ? choices.slice(from, to + 1) : value;
  });
}

/** Undefined for text that is no number, such as a span. An empty box steps from its usual value, or to its least. */
export function stepped(text: string, usual: string, least: number, by: number): string | undefined {
  const now = Number(text || usual || Number.NaN);
  if (Number.isNaN(now)) return text || by < 0 ? undefined : `${least}`;
  return `${Number((now + by).toPrecision(12))}`;
}

/** The page prints 1,200, so that is one number. A list such as 100,200 stays a list. */
export const withoutThousands = (text: string): string =>
  text.replace(/^\d{1,3}(,\d{3})+(?![\d,])/, (number) =>
    /^\d,|^\d+(,0\d\d)+$/.test(number) || doubtfulIn(number) ? number.replaceAll(",", "") : number,
  );

/** A typed list. One that could hold thousands stays whole, so that reading the file asks which was meant. */
export const splitAtCommas = (text: string): string[] => (doubtfulIn(text) ? [text] : text.split(","));

/** The page's own commas must not raise that question. */
export const joinedByCommas = (items: readonly string[]): string => items.join(doubtfulIn(`${items}`) ? ", " : ",");

/** Values that differ from the last enough for a comparison to show something, the best first. */
export function othersFor({ control }: Field, now: readonly string[]): string[] {
  const last = now.at(-1) ?? "";
  if (control.type === "counted") {
    const count = Number(/^\d+/.exec(last)?.[0] ?? 1);
    return last ? [last.replace(/^\d*/, (typed) => `${count + 1}${typed ? "" : " "}`)] : [];
  }
  if (control.type !== "number") return [];
  if (!last) return [`${control.least}`];
  const from = Number(/[\d.]+$/.exec(last.replace(/.*\.\./, ""))?.[0] ?? control.least);
  // One more inch or point seldom changes anything.
  const step = from < 10 && control.whole ? 1 : Math.max(1, Math.round(from / 2));
  return [from + step, from - step, from + 1, from - 1]
    .filter((it) => it >= control.least && it <= control.most)
    .map((it) => `${Number(it.toPrecision(12))}`)
    .filter((it) => !now.includes(it));
}
