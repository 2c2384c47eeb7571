import { attempt } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import { capitalised, grouped, wordKey } from "../../core/words.js";
import { entryOf, pairsIn } from "../../input/entry.js";
import type { KindForm, KindInput, KindWork } from "../../study/contract/kind.js";
import { formFor } from "../../study/contract/shared-name.js";
import type { Catalog } from "../../study/definitions/catalog.js";
import { FORMULAS } from "../../study/definitions/formulas.js";
import type { OwnRule } from "../../study/definitions/own-rule.js";
import type { Scenario } from "../../study/load/scenario.js";
import type { Plan } from "../../study/run/plan.js";
import type { Setting } from "../../study/settings/settings.js";
import { showValue } from "../../study/sweep/cells.js";
import { choicesOf, settingsShape } from "../../study/sweep/sweep.js";
import type { Field, Form, Pairs, Planned } from "../protocol.js";
import { textsOf } from "../texts/scenario.js";
import { sorted } from "./asking.js";
import { fileOf } from "./workspace.js";

const MAIN_BY_DEFAULT = 6;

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

/** The user's own things go under the name of their file, and sizes such as MDC/3 under their weapon. */
function groupsOf(choices: readonly string[], { definitions }: Scenario): string[] {
  const own = definitions.definables.flatMap((it) => definitions.of(it));
  const files = new Map(own.map((it) => [wordKey(it.name), fileOf(it)]));
  return choices.map((name) => files.get(wordKey(name)) ?? /^(.+)\//.exec(name)?.[1] ?? "");
}

/** Two games may each have a form of one kind. */
export const kindOf = ({ kind, cases = [] }: Scenario, pairs: Pairs): Scenario["kind"] =>
  formFor(kind, [...pairs.map(([name]) => name), ...cases.flatMap(pairsIn).map(({ key }) => key)]);

export function formOf(scenario: Scenario, pairs: Pairs): Form {
  const { catalog, cases = [] } = scenario;
  const plain = kindOf(scenario, pairs);
  const kind = plain.builtFor ? attempt(() => plain.builtFor?.([sorted(pairs).setup, ...cases], catalog)) : plain;
  return { ...describedAs(plain, kind ?? plain, pairs, scenario), isPartial: !kind };
}

function describedAs(plain: KindForm, kind: KindWork & KindInput, pairs: Pairs, scenario: Scenario): Form {
  const { catalog } = scenario;
  const first = plain.settings.filter(({ required }, at) => required || at < MAIN_BY_DEFAULT).map(({ name }) => name);
  const brought = kind.settings.filter(({ name }) => !plain.settings.some((it) => it.name === name));
  const main = [...(plain.form?.main ?? first), ...brought.map(({ name }) => name)];
  // Without the last of these, the question would be another game's.
  const marks = (kind.chosenBy ?? []).filter((name) => textsOf(pairs, name).length > 0);
  const fieldOf = (setting: Setting): Field => {
    const control = setting.control(catalog);
    return {
      name: setting.name,
      label: capitalised(setting.label ?? setting.name.replace(/_/g, " ")),
      help: setting.help,
      control,
      groups: "choices" in control ? groupsOf(control.choices, scenario) : undefined,
      usual: setting.defaultHelp ?? `${setting.default ?? ""}`,
      isMain: main.includes(setting.name),
      isRequired: setting.required === true || `${marks}` === setting.name,
      isVerbatim: setting.isVerbatim,
      isList: setting.isList === true,
    };
  };
  const rank = ({ name }: Field): number => (main.includes(name) ? main.indexOf(name) : main.length);
  return {
    kind: kind.name,
    fields: [...kind.settings.map(fieldOf).sort((a, b) => rank(a) - rank(b)), ...ruleParams(pairs, catalog)],
    metrics: kind.metrics.map(({ name, label, type }) => ({ name, label, isChance: type === "probability" })),
    trials: kind.trials,
    sides: plain.form?.sides,
    formulas: kind.source ? catalog.from(FORMULAS).names() : [],
  };
}

/** A fleet's points are the fact that ends in its setting's name. A span of fleets has a span of points. */
function totalsOf({ cells }: Plan, pairs: Pairs): Planned["totals"] {
  const { facts = [], unit } = cells.kind.stated ?? {};
  const totals = distinct(pairs.map(([name]) => name)).flatMap((name) => {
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
    return [[name, `${textsOf(pairs, name)}`.split(",").map(pointsOf)]];
  });
  return Object.fromEntries(totals);
}

export function plannedOf(plan: Plan, pairs: Pairs, unjudged: Planned["unjudged"]): Planned {
  const { cells } = plan;
  const same = cells.kind.settings.flatMap(({ name }) => {
    const values = cells.valuesOf(name);
    return values.length === 1 && values[0] !== null ? [[name, showValue(values[0])]] : [];
  });
  const swept = cells.swept.map((name) => ({
    name,
    label: capitalised(cells.labelOf(name)),
    values: cells.valuesOf(name).map(showValue),
  }));
  return { swept, effective: Object.fromEntries(same), totals: totalsOf(plan, pairs), unjudged };
}
