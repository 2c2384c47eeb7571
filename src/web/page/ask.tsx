import type { JSX } from "preact";
import { distinct } from "../../core/lists.js";
import { grouped, listed } from "../../core/words.js";
import type { View } from "../link.js";
import type { Field, Form, Pairs } from "../protocol.js";
import { Setting } from "./controls.js";
import { adopt, drafts, saveDraft } from "./drafts.js";
import { go, setPairs, setValue, view } from "./view.js";
import { contents, form, planned } from "./work.js";

type Question = View & { type: "question" };

/** What was last asked of each kind, so that a look at another loses nothing. */
const lastAsked = new Map<string, Pairs>();

function Kinds({ now }: { now: Question }): JSX.Element {
  const kinds = contents.value?.kinds ?? [];
  const forms = kinds.filter(({ name }) => name === (form.value?.kind ?? now.kind));
  const chosen = forms.findLast(({ marks }) => now.pairs.some(([name]) => marks.includes(name))) ?? forms[0];
  if (chosen?.name === now.kind) lastAsked.set(chosen.title, now.pairs);
  return (
    <fieldset class="setting kinds">
      <legend>What do you want to know?</legend>
      <div class="chips">
        {kinds.map(({ name, title, opening }) => (
          <button
            type="button"
            key={title}
            aria-pressed={title === chosen?.title}
            onClick={() => go({ ...now, kind: name, pairs: lastAsked.get(title) ?? opening })}
          >
            {title}
          </button>
        ))}
      </div>
      <p class="help">{chosen?.summary}</p>
    </fieldset>
  );
}

const option = (name: string, label: string, help: string, usual: string): Field => ({
  name,
  label,
  help,
  usual,
  control: { type: "text" },
  isMain: false,
  isRequired: false,
  isList: false,
});

const optionsOf = ({ trials }: Form): Field[] => [
  option(
    "trials",
    "Trials",
    "How many times to throw or fight each case. Giving it makes exact odds a simulation",
    grouped(trials),
  ),
  option("seed", "Seed", "Another seed gives other luck", "1"),
  option("against", "Measure against", "One of the values compared, such as rules=classic", ""),
  option("solve", "Find the nearest to", "A figure and its target, such as p_red=0.5", ""),
  option(
    "vary",
    "Vary a definition",
    "Any value of a ship, unit, game or ruleset, such as ships.destroyer.screens=0..2",
    "",
  ),
];

const TABLE = ["rows", "columns", "metric"];

function Layout({ own, textOf }: { own: Form; textOf(name: string): string }): JSX.Element | null {
  const swept = planned.value?.swept ?? [];
  if (swept.length === 0 && !TABLE.some(textOf)) return null;
  const labelOf = (name: string): string => own.fields.find((it) => it.name === name)?.label ?? name;
  const settings = (now: string) =>
    distinct([...swept, now])
      .filter(Boolean)
      .map((name) => ({ name, label: labelOf(name) }));
  const select = (name: string, label: string, none: string, choices: Form["metrics"]): JSX.Element => (
    <label>
      {label}
      <select
        value={textOf(name)}
        onChange={({ currentTarget: { value } }) => setValue(name, ...(value ? [value] : []))}
      >
        <option value="">{none}</option>
        {choices.map((it) => (
          <option key={it.name} value={it.name}>
            {it.label}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <fieldset class="setting layout">
      <legend>Table and chart</legend>
      {select("metric", "Figure", "the usual one", own.metrics)}
      {select("rows", "Table rows", "no table", settings(textOf("rows")))}
      {select("columns", "Table columns", "none", settings(textOf("columns")))}
    </fieldset>
  );
}

function Files({ now }: { now: Question }): JSX.Element | null {
  const { guests } = now;
  if (guests) {
    const keep = (): void => {
      for (const draft of drafts.value) saveDraft({ ...draft, isUsed: false });
      adopt(guests, true);
      view.value = { ...now, guests: undefined };
    };
    return (
      <p class="aside">
        This link brought {listed(guests.map(({ name }) => name))}, in place of your own files.{" "}
        <button type="button" class="quiet" onClick={keep}>
          Keep and use
        </button>
        <button type="button" class="quiet" onClick={() => go({ ...now, guests: undefined })}>
          Do without
        </button>
      </p>
    );
  }
  if (drafts.value.length === 0) return null;
  return (
    <fieldset class="setting files">
      <legend>Use your files</legend>
      {drafts.value.map((draft) => (
        <label key={draft.name}>
          <input
            type="checkbox"
            checked={draft.isUsed}
            onChange={() => saveDraft({ ...draft, isUsed: !draft.isUsed })}
          />{" "}
          {draft.name}
        </label>
      ))}
    </fieldset>
  );
}

const swapped = (pairs: Pairs, [one, other]: readonly [string, string]): Pairs =>
  pairs.map(([name, text]) => {
    const swap = (key: string): string =>
      key
        .split("_")
        .map((word) => (word === one ? other : word === other ? one : word))
        .join("_");
    if (["rows", "columns"].includes(name)) return [name, swap(text)];
    if (["against", "solve"].includes(name)) return [name, text.replace(/\w+(?= *=)/g, swap)];
    return [name.includes(".") ? name : swap(name), text];
  });

export function Ask({ now }: { now: Question }): JSX.Element {
  const own = form.value;
  const textsOf = (name: string): string[] => now.pairs.flatMap(([key, text]) => (key === name ? text : []));
  const setting = (field: Field): JSX.Element => (
    <Setting key={`${own?.kind} ${field.name}`} field={field} texts={textsOf(field.name)} />
  );
  const isThisKind = own && (own.kind === now.kind || !contents.value?.kinds.some(({ name }) => name === now.kind));
  if (!own || !isThisKind) return <Kinds now={now} />;

  const options = optionsOf(own);
  const known = [...own.fields, ...options].map(({ name }) => name);
  // A link may hold anything, and whatever it holds must be there to change or remove.
  const strays = distinct(now.pairs.map(([name]) => name)).filter((name) => ![...known, ...TABLE].includes(name));
  const rest = own.fields.filter(({ isMain }) => !isMain);
  const countOf = (fields: readonly Field[]): string => {
    const count = fields.filter(({ name }) => textsOf(name).length > 0).length;
    return count ? ` (${count} set)` : "";
  };
  const { sides } = own;
  return (
    <>
      <Kinds now={now} />
      {own.fields
        .filter(({ isMain }) => isMain)
        .flatMap((field) => [
          sides && field.name === sides[1] && (
            <button type="button" key="swap" class="swap" onClick={() => setPairs((pairs) => swapped(pairs, sides))}>
              ⇅ Swap sides
            </button>
          ),
          setting(field),
        ])}
      {strays.map((name) => setting(option(name, name, "From the link", "")))}
      <Layout own={own} textOf={(name) => textsOf(name)[0] ?? ""} />
      <Files now={now} />
      {rest.length > 0 && (
        <details>
          <summary>More settings{countOf(rest)}</summary>
          {rest.map(setting)}
        </details>
      )}
      <details>
        <summary>Trials and other options{countOf(options)}</summary>
        {options.map(setting)}
      </details>
    </>
  );
}
