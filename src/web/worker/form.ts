import { attempt } from "../../core/errors.js";
import { distinct, groupBy } from "../../core/lists.js";
import { capitalised, grouped, wordKey } from "../../core/words.js";
import { type Entry, entryOf, pairsIn } from "../../input/entry.js";
import type { Kind, KindForm, KindInput, KindWork } from "../../study/contract/kind.js";
import { formFor } from "../../study/contract/shared-name.js";
import type { Catalog } from "../../study/definitions/catalog.js";
import { FORMULAS } from "../../study/definitions/formulas.js";
import { OPTIONS } from "../../study/definitions/options.js";
import type { OwnRule } from "../../study/definitions/own-rule.js";
import type { Plan } from "../../study/run/plan.js";
import { trialCounts } from "../../study/run/run.js";
import type { Setting } from "../../study/settings/settings.js";
import { showValue } from "../../study/sweep/cells.js";
import { choicesOf, settingsShape } from "../../study/sweep/sweep.js";
import type { AsQuestion, Field, Form, Pairs, Planned } from "../protocol.js";

const MAIN_BY_DEFAULT = 6;

/** Sorts what was typed into a scenario's `setup` and its options. A name with a dot in it is a path to vary. */
export function sorted(pairs: Pairs): { setup: Entry; options: Entry } {
  const mapOf = (some: Pairs): Entry => ({
    type: "map",
    pairs: [...groupBy(some, ([name]) => name)].map(([key, same]) => ({
      key,
      value: entryOf(same.length > 1 ? same.map(([, text]) => text) : same[0][1]),
    })),
  });
  const asOption = ([name, text]: Pairs[number]): Pairs =>
    name.includes(".") ? [["vary", `${name}=${text}`]] : Object.hasOwn(OPTIONS, name) ? [[name, text]] : [];
  return { setup: mapOf(pairs.filter((it) => asOption(it).length === 0)), options: mapOf(pairs.flatMap(asOption)) };
}

/** The other way round. Its claims and charts stay behind, since a form has none. */
export function asQuestion({ scenario, cells, trials, seed }: Plan): AsQuestion | undefined {
  const { kind, setup, source, definitions } = scenario;
  if (scenario.options.tune?.length) return undefined;
  if (setup?.type !== "map" || pairsIn(source).some(({ key }) => wordKey(key) === "cases")) return undefined;
  const given = new Set(setup.pairs.map(({ key }) => wordKey(key)));
  const isGiven = ({ name }: Setting): boolean => given.has(wordKey(name));
  const names = kind.settings.filter(isGiven).flatMap(({ name, sets }) => sets ?? name);
  const pairs = distinct([...names, ...cells.paths]).flatMap((name): Pairs => {
    const texts = cells.valuesOf(name).flatMap((value) => (value === null ? [] : `${value}`));
    const isVerbatim = kind.settings.some((it) => it.name === name && it.isVerbatim);
    return (isVerbatim || texts.length === 0 ? texts : [texts.join(",")]).map((text) => [name, text]);
  });
  const count: Pairs = trialCounts({ cells, trials }).length > 1 ? [] : [["trials", `${trials}`]];
  const luck: Pairs = trials ? [...count, ["seed", `${seed}`]] : [];
  return { kind: kind.name, pairs: [...pairs, ...luck], needsFile: definitions.written().length > 0 };
}

export function openingOf({ form, settings }: KindForm, catalog: Catalog): Pairs {
  if (form) return Object.entries(form.opening);
  return settings
    .filter(({ required }) => required)
    .map(({ name, control }) => {
      const own = control(catalog);
      return [name, "choices" in own ? own.choices[0] : own.type === "number" ? `${own.least}` : "d6"];
    });
}

/** The params of the chosen rulesets' formulas, each as a path to vary. */
function ruleParams(pairs: Pairs, catalog: Catalog): Field[] {
  const names = pairs.flatMap(([name, text]) => (name === "rules" ? text.split(",") : []));
  return distinct(names.flatMap((name) => catalog.allRulesets.find(name.trim()) ?? [])).flatMap((rules) =>
    Object.values(rules)
      .flatMap((it: Partial<OwnRule> | undefined) => (it?.text && it.params) || [])
      .map(([param, value]): Field => {
        const isDie = typeof value === "object";
        return {
          name: `rulesets.${rules.name}.params.${param}`,
          label: `${capitalised(param)}, in ${rules.name}`,
          help: `A param of the formula of ${rules.name}`,
          control:
            typeof value === "number"
              ? { type: "number", least: -100, most: 100, whole: true }
              : { type: isDie ? "die" : "text" },
          usual: isDie ? `d${value.sides}` : `${value}`,
          isMain: true,
          isRequired: false,
          isList: false,
        };
      }),
  );
}

/** Undefined when its settings depend on a formula that cannot be read. */
export function formOf(named: Kind, pairs: Pairs, catalog: Catalog): Form | undefined {
  const plain = formFor(
    named,
    pairs.map(([name]) => name),
  );
  const kind = plain.builtFor ? attempt(() => plain.builtFor?.([sorted(pairs).setup], catalog)) : plain;
  return kind && describedAs(plain, kind, pairs, catalog);
}

export function describedAs(plain: KindForm, kind: KindWork & KindInput, pairs: Pairs, catalog: Catalog): Form {
  const first = plain.settings.filter(({ required }, at) => required || at < MAIN_BY_DEFAULT).map(({ name }) => name);
  const brought = kind.settings.filter(({ name }) => !plain.settings.some((it) => it.name === name));
  const main = [...(plain.form?.main ?? first), ...brought.map(({ name }) => name)];
  const fieldOf = (setting: Setting): Field => ({
    name: setting.name,
    label: capitalised(setting.label ?? setting.name.replace(/_/g, " ")),
    help: setting.help,
    control: setting.control(catalog),
    usual: setting.defaultHelp ?? `${setting.default ?? ""}`,
    isMain: main.includes(setting.name),
    isRequired: setting.required === true,
    isList: setting.isList === true,
  });
  const rank = ({ name }: Field): number => (main.includes(name) ? main.indexOf(name) : main.length);
  return {
    kind: kind.name,
    fields: [...kind.settings.map(fieldOf).sort((a, b) => rank(a) - rank(b)), ...ruleParams(pairs, catalog)],
    metrics: kind.metrics.map(({ name, label }) => ({ name, label })),
    trials: kind.trials,
    sides: plain.form?.sides,
    formulas: kind.source ? catalog.from(FORMULAS).names() : [],
  };
}

/** A fleet's points are the fact that ends in its setting's name. A span of fleets has a span of points. */
function totalsOf({ cells }: Plan, pairs: Pairs): Planned["totals"] {
  const { facts = [], unit } = cells.kind.stated ?? {};
  const totals = pairs.flatMap(([name, text]) => {
    const fact = facts.find((it) => it.endsWith(`_${name}`));
    if (!fact) return [];
    const settings = [cells.dimensions.get(name)];
    const pointsOf = (typed: string): string => {
      const values = choicesOf(
        settingsShape(settings).read(entryOf({ [name]: typed }), ""),
        settings,
        cells.catalog,
      ).get(name);
      const points = distinct(
        cells.all.flatMap((cell) => (values?.includes(cell.given[name]) && cell.facts[fact]) || []),
      );
      const ends = distinct([Math.min(...points), Math.max(...points)]).map((it) => grouped(Math.round(it)));
      return points.length ? `${ends.join(" to ")} ${unit}` : "";
    };
    return [[name, text.split(",").map(pointsOf)]];
  });
  return Object.fromEntries(totals);
}

export function plannedOf(plan: Plan, pairs: Pairs): Planned {
  const { cells } = plan;
  const same = cells.kind.settings.flatMap(({ name }) => {
    const values = cells.valuesOf(name);
    return values.length === 1 && values[0] !== null ? [[name, showValue(values[0])]] : [];
  });
  return { swept: cells.swept, effective: Object.fromEntries(same), totals: totalsOf(plan, pairs) };
}
