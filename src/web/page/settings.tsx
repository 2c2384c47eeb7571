// Every control of a question, or of a scenario's setup.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { distinct } from "../../core/lists.js";
import { grouped } from "../../core/words.js";
import type { Field, Form, Labelled, Pairs } from "../protocol.js";
import { textsOf } from "../texts/scenario.js";
import { Setting } from "./controls.js";
import { pairs, pressValue, setPairs } from "./editing.js";
import { faultySetting } from "./faults.js";
import { view, visits } from "./view.js";
import { answer, areOffersCurrent, planned, remark, setUnfolded } from "./work.js";

const textField = (name: string, label: string, help: string, usual = ""): Field => ({
  name,
  label,
  help,
  usual,
  control: { type: "text" },
  isMain: false,
  isRequired: false,
  isList: false,
});

const optionsOf = ({ trials }: Form, isQuestion: boolean): Field[] => [
  textField(
    "trials",
    "Trials",
    `How many times to throw or fight each case${isQuestion ? ". Giving it makes exact odds a simulation" : ""}`,
    grouped(trials),
  ),
  textField("seed", "Seed", "Another seed gives other luck", "1"),
  textField("against", "Measure against", "One of the values compared, such as rules=classic"),
  textField("solve", "Find the nearest to", "A figure and its target, such as p_red=0.5"),
  ...(isQuestion
    ? [
        textField(
          "vary",
          "Vary a definition",
          "Any value of a ship, unit, game or ruleset, such as ships.destroyer.screens=0..2",
        ),
      ]
    : []),
];

const TABLE = ["rows", "columns", "metric"];

function Layout({ own }: { own: Form }): JSX.Element | null {
  const textOf = (name: string): string => textsOf(pairs.value, name)[0] ?? "";
  const swept = planned.value?.swept ?? [];
  if (swept.length === 0 && !TABLE.some(textOf)) return null;
  const select = (name: string, label: string, none: string, choices: readonly Labelled[]): JSX.Element => (
    <label>
      {label}
      <select
        value={textOf(name)}
        onChange={({ currentTarget: { value } }) => pressValue(name, ...(value ? [value] : []))}
      >
        <option value="">{none}</option>
        {textOf(name) && !choices.some((it) => it.name === textOf(name)) && <option>{textOf(name)}</option>}
        {choices.map((it) => (
          <option key={it.name} value={it.name}>
            {it.label}
          </option>
        ))}
      </select>
    </label>
  );
  const metrics = own.metrics.filter(({ name }) => answer.value?.metrics.includes(name));
  const besides = (other: string): Labelled[] =>
    metrics.length ? swept.filter(({ name }) => name !== textOf(other)) : [];
  const said = TABLE.includes(remark.value?.name ?? "") ? remark.value : undefined;
  return (
    <fieldset class="setting layout">
      <legend>Table and chart</legend>
      {select("metric", "Figure", "the usual one", metrics)}
      {select("rows", "Table rows", "no table", besides("columns"))}
      {select("columns", "Table columns", "none", besides("rows"))}
      {said && <p class={said.isRefusal ? "remark refusal" : "remark"}>{said.text}</p>}
    </fieldset>
  );
}

const swapped = (all: Pairs, [one, other]: readonly [string, string]): Pairs =>
  all.map(([name, text]) => {
    const swap = (key: string): string =>
      key
        .split("_")
        .map((word) => (word === one ? other : word === other ? one : word))
        .join("_");
    if (["rows", "columns"].includes(name)) return [name, swap(text)];
    if (["against", "solve"].includes(name)) return [name, text.replace(/\w+(?= *=)/g, swap)];
    return [name.includes(".") ? name : swap(name), text];
  });

/** `hidden` names the settings that are given elsewhere. */
export function Settings({ own, hidden = [] }: { own: Form; hidden?: readonly string[] }): JSX.Element {
  const [now, isQuestion] = [pairs.value, view.value.type === "question"];
  const isSet = ({ name }: Field): boolean => textsOf(now, name).length > 0;
  const setting = (field: Field): JSX.Element => (
    <Setting key={`${visits.value} ${own.kind} ${field.name}`} field={field} texts={textsOf(now, field.name)} />
  );
  const options = optionsOf(own, isQuestion);
  const known = [...own.fields, ...options].map(({ name }) => name);
  // A link may hold anything, and whatever it holds must be there to change or remove.
  const strays = distinct(now.map(([name]) => name)).filter((name) => ![...known, ...TABLE].includes(name));
  const fields = own.fields.filter((it) => isSet(it) || !hidden.includes(it.name));
  const folded = (title: string, some: readonly Field[]): JSX.Element => {
    const count = some.filter(isSet).length;
    const open = (it: HTMLDetailsElement | null): void => {
      if (it && some.some(({ name }) => name === faultySetting.value)) it.open = true;
    };
    return (
      <details
        ref={open}
        hidden={some.length === 0}
        onToggle={({ currentTarget }) => some !== options && setUnfolded(currentTarget.open)}
      >
        <summary>
          {title}
          {count ? ` (${count} set)` : ""}
        </summary>
        {some.map(setting)}
      </details>
    );
  };
  useEffect(() => () => setUnfolded(false), []);
  const { sides } = own;
  return (
    <div class="settings" data-offers={areOffersCurrent.value ? "current" : "old"}>
      {fields
        .filter(({ isMain }) => isMain)
        .flatMap((field) => [
          isQuestion && sides && field.name === sides[1] && (
            <button type="button" key="swap" class="swap" onClick={() => setPairs(swapped(now, sides), sides[0], true)}>
              ⇅ Swap sides
            </button>
          ),
          setting(field),
        ])}
      {strays.map((name) => setting(textField(name, name, name.includes(".") ? "The values to try" : "")))}
      <Layout own={own} />
      {folded(
        "More settings",
        fields.filter(({ isMain }) => !isMain),
      )}
      {folded("Trials and other options", options)}
    </div>
  );
}
