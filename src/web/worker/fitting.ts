// Which choices fit the rest of a question, and how to change the rest when one does not.
import { Forbidden, InputError } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import type { Values } from "../../core/rows.js";
import { grouped } from "../../core/words.js";
import type { Kind, Resolved } from "../../study/contract/kind.js";
import type { Scenario } from "../../study/load/scenario.js";
import { type ProgressHooks, planOf } from "../../study/run/plan.js";
import { settingsReader } from "../../study/settings/cell-settings.js";
import { sweep } from "../../study/sweep/sweep.js";
import { choicesOf, othersFor, spreadOver, stepped, UNSET } from "../choices.js";
import type { Field, Form, Offer, Pairs, Planned } from "../protocol.js";
import { textsOf, withTexts } from "../texts/scenario.js";
import { sorted, withPairsOf } from "./asking.js";
import { kindOf } from "./form.js";

/** A choice is judged by the first so many cells. Whatever that misses is mended when it is pressed. */
const MOST_CELLS = 24;

/** Plans a scenario without its exact odds, which are the slow part. */
export const planQuickly = (scenario: Scenario, hooks: ProgressHooks): ReturnType<typeof planOf> =>
  planOf(
    {
      ...scenario,
      claims: undefined,
      options: { ...scenario.options, method: { value: "simulate", place: undefined } },
    },
    { pause: hooks.pause },
  );

/** A question's own settings, against which other values are tried. */
export class Fitting {
  private readonly openings: readonly Pairs[];
  /** The settings that say what the question is about, such as its fleets. */
  private readonly subjects: readonly string[];
  /** The reasons that say a setting would do nothing. That is no cause to change the question's subject. */
  private readonly idle = new Set<string>();

  constructor(
    private readonly scenario: Scenario,
    private readonly kind: Kind,
    private readonly pairs: Pairs,
    private readonly hooks: ProgressHooks,
  ) {
    this.openings = (kind.form?.openingsFor?.(scenario.catalog) ?? []).map((it) => Object.entries(it));
    const required = kind.settings.flatMap(({ name, required }) => (required ? name : []));
    this.subjects = distinct([...required, ...(kind.chosenBy ?? []), ...this.openings.flat().map(([name]) => name)]);
  }

  /** The nearest question that works with this setting as it now is. */
  async mended(name: string): Promise<Pairs | undefined> {
    const order = distinct(this.pairs.map(([key]) => key)).filter((it) => it !== name);
    const isEarly = (key: string): number => Number(this.subjects.includes(key) || this.leads(key));
    for (const core of this.cores(name, textsOf(this.pairs, name))) {
      if (!(await this.works(core))) continue;
      let now = core;
      // One setting may count only once another is back, so there is a second round.
      const byWeight = order.toSorted((a, b) => isEarly(b) - isEarly(a));
      for (const key of [...byWeight, ...byWeight]) {
        const next = withTexts(now, key, ...textsOf(this.pairs, key));
        if (`${next}` !== `${now}` && (await this.works(next))) now = next;
      }
      const placeOf = ([key]: Pairs[number]): number => this.pairs.findIndex(([it]) => it === key) >>> 0;
      return now.toSorted((a, b) => placeOf(a) - placeOf(b));
    }
    return undefined;
  }

  async offers({ fields, sides = ["", ""] }: Form, planned: Planned, ofMain: boolean): Promise<Map<string, Offer>> {
    const offers = new Map<string, Offer>();
    const hasOnePrice = planned.swept.every(({ name }) => sides.includes(name));
    for (const field of fields.filter(({ name, isMain }) => isMain === ofMain && !name.includes(".")))
      offers.set(field.name, await this.offer(field, planned.effective[field.name] ?? field.usual, hasOnePrice));
    return offers;
  }

  private leads(name: string): boolean {
    return this.kind.form?.leading?.includes(name) ?? false;
  }

  /** Questions with nothing but this setting and a subject: the present one first, and then each opening. */
  private cores(name: string, texts: readonly string[]): Pairs[] {
    const own = this.pairs.filter(([key]) => this.subjects.includes(key));
    const led = [...own, ...this.pairs.filter(([key]) => this.leads(key) && !this.subjects.includes(key))];
    const others = this.leads(name) || this.subjects.includes(name) ? [own, ...this.openings] : [];
    return [led, ...others].map((core) => withTexts(core, name, ...texts));
  }

  async works(pairs: Pairs): Promise<boolean> {
    if (kindOf(this.scenario, pairs) !== this.kind) return false;
    try {
      await planQuickly(withPairsOf(this.scenario, pairs), this.hooks);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** A cell in which the setting counts, or why there is none. Other settings that it leaves idle can be dropped. */
  private tried(pairs: Pairs, name: string, isThorough = false): Resolved | string {
    const { catalog, cases = [] } = this.scenario;
    try {
      const { setup } = sorted(pairs);
      const kind = this.kind.builtFor?.([setup, ...cases], catalog) ?? this.kind;
      const read = settingsReader(catalog);
      const swept = sweep(kind, catalog, setup, cases);
      const step = Math.ceil(swept.length / MOST_CELLS);
      const firstOf = (given: Values): Values => kind.cellsOf?.(read(given))[0] ?? given;
      let found: Resolved | string = "";
      for (const given of swept.filter((_, at) => at % step === 0 || at === swept.length - 1)) {
        let now: Resolved | string;
        try {
          const resolved = kind.resolve(read(firstOf(given)));
          const why = resolved.unused?.find((it) => it.name === name && !it.isPlain)?.why;
          if (why) this.idle.add(why);
          now = why ?? resolved;
        } catch (error) {
          if (!(error instanceof Forbidden)) throw error;
          now = error.message;
        }
        if (typeof found === "string") found = now;
        if (typeof found !== "string" && !isThorough) break;
      }
      return found;
    } catch (error) {
      if (error instanceof InputError) return error.message.replace(`${name}: `, "");
      throw error;
    }
  }

  private async offer(field: Field, usual: string, hasOnePrice: boolean): Promise<Offer> {
    const { name, control, isList } = field;
    const offer = { unfit: new Map<string, string>(), apart: new Set<string>(), hints: new Map<string, string>() };
    const choices = choicesOf(field);
    const typed = textsOf(this.pairs, name).flatMap((it) => it.split(","));
    const isValue = choices ? choices.includes(usual) : !Number.isNaN(Number(usual || Number.NaN));
    const unasked = isValue ? [usual] : isList ? usual.split(", ").filter((it) => choices?.includes(it)) : [];
    const now = typed.length ? spreadOver(typed, choices ?? []) : unasked;
    const as = (text: string, isThorough = false): Resolved | string =>
      this.tried(withTexts(this.pairs, name, text), name, isThorough);
    const fits = (it: Resolved | string): it is Resolved => typeof it !== "string";
    const fitsBeside = (value: string): boolean =>
      fits(as(control.type === "counted" && now.length ? `${now[0]} + ${value}` : [...now, value].join(), true));
    const isFree = this.leads(name) || this.subjects.includes(name);
    const fitsElsewhere = (value: string): boolean =>
      this.cores(name, [value]).some((core, at) => {
        const beside = isList ? textsOf(this.openings[at - 2] ?? [], name) : [];
        return fits(this.tried(withTexts(core, name, [...beside, value].join()), name));
      });
    const fact = this.kind.stated?.facts.find((it) => it.endsWith(`_${name}`));
    const steps =
      control.type === "number"
        ? (typed.length ? typed : [""]).flatMap((it) =>
            [-1, 1].flatMap((by) => stepped(it, usual, control.least, by) ?? []),
          )
        : [];
    // In a list that is still empty, the first choice stands for those that it may come to hold.
    const held = isList && now.length === 0 ? (choices ?? []).slice(0, 1).filter((it) => fits(as(it))) : now;
    for (const value of choices ?? steps) {
      await this.hooks.pause?.();
      const alone = as(isList ? [...held, value].join() : value);
      if (!fits(alone)) {
        if ((isList && fits(as(value))) || (isFree && !this.idle.has(alone) && fitsElsewhere(value)))
          offer.apart.add(value);
        else offer.unfit.set(value, alone);
        continue;
      }
      if (!isList && (isFree || control.type === "counted") && !fitsBeside(value)) offer.apart.add(value);
      const points = fact && hasOnePrice && alone.facts[fact];
      if (points) offer.hints.set(value, `${grouped(Math.round(points))} ${this.kind.stated?.unit}`);
    }
    for (const value of choices && control.type !== "counted" ? [] : othersFor(field, now)) {
      const alone = as(value);
      if (!fits(alone)) offer.unfit.set(value, alone);
    }
    const without = typed.length ? this.cores(name, []).map((core) => this.tried(core, name)) : [];
    if (without.length && !without.some(fits)) offer.unfit.set(UNSET, `${without[0]}`);
    return offer;
  }
}
