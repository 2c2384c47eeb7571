// A control for any setting, from its declaration.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { distinct } from "../../core/lists.js";
import type { Field } from "../protocol.js";
import { useAsTyped } from "./as-typed.js";
import { Counted } from "./counted.js";
import { Editor, type Mistake } from "./editor.js";
import { keepFocus } from "./focus.js";
import { Stepper, Typed } from "./stepper.js";
import { setValue } from "./view.js";
import { fault, planned } from "./work.js";

const DICE = ["d4", "d6", "d8", "d10", "d12"];
const MOST_CHIPS = 8;
const MOST_NUMBER_CHIPS = 7;
const WORDS: Readonly<Record<string, string>> = { true: "yes", false: "no" };

/** The values of a setting that has few enough for a button each. */
function chipsOf({ control, usual, isList }: Field): readonly string[] | undefined {
  if (control.type === "switch") return ["false", "true"];
  if (control.type === "die") return usual.startsWith("none") ? ["none", ...DICE] : DICE;
  if (control.type === "several") return control.choices;
  if (control.type === "choice") return control.choices.length <= MOST_CHIPS ? control.choices : undefined;
  if (control.type !== "number" || isList || !control.whole || control.most - control.least >= MOST_NUMBER_CHIPS)
    return undefined;
  return Array.from({ length: control.most - control.least + 1 }, (_, at) => `${control.least + at}`);
}

/** A span such as 0..3 or d4..d8 presses all the buttons between its ends. */
function pressedBy(values: readonly string[], chips: readonly string[]): string[] {
  return values.flatMap((value) => {
    const [from, to] = value.split("..").map((end) => chips.indexOf(end));
    return from >= 0 && to >= from ? chips.slice(from, to + 1) : value;
  });
}

interface ChipsProps {
  readonly field: Field;
  readonly chips: readonly string[];
  readonly values: readonly string[];
  readonly usual: string;
  readonly isMany: boolean;
}

function Chips({ field, chips, values, usual, isMany }: ChipsProps): JSX.Element {
  const pressed = pressedBy(values.length ? values : usual.split(", ").filter((it) => chips.includes(it)), chips);
  const all = distinct([...chips, ...pressed]);
  const press = (chip: string): void => {
    const toggled = pressed.includes(chip) ? pressed.filter((it) => it !== chip) : [...pressed, chip];
    // The first of a list is its base, so a list keeps the order in which it was chosen.
    const next = !isMany ? [chip] : field.isList ? toggled : all.filter((it) => toggled.includes(it));
    if (next.length > 0 || !field.isRequired) setValue(field.name, ...(next.length ? [next.join(",")] : []));
  };
  return (
    <div class="chips">
      {all.map((chip) => (
        <button type="button" key={chip} aria-pressed={pressed.includes(chip)} onClick={() => press(chip)}>
          {WORDS[chip] ?? chip}
        </button>
      ))}
    </div>
  );
}

interface OneProps {
  readonly field: Field;
  readonly text: string;
  readonly at: number;
  readonly usual: string;
  readonly mistake: Mistake | undefined;
  onChange(text: string): void;
}

function OneValue({ field: { control, name, ...field }, text, at, usual, mistake, onChange }: OneProps): JSX.Element {
  const shared = { label: at ? `${field.label} ${at + 1}` : field.label, text, onChange };
  switch (control.type) {
    case "counted":
      return <Counted {...shared} {...control} total={planned.value?.totals[name]?.[at]} />;
    case "formula":
      return <Editor {...shared} language="formula" mistake={mistake} />;
    case "number":
      return <Stepper {...shared} least={control.least} most={control.most} placeholder={usual} />;
    case "choice":
      return (
        <select aria-label={shared.label} value={text} onChange={(event) => onChange(event.currentTarget.value)}>
          {!field.isRequired && <option value="">{usual}</option>}
          {distinct([text, ...control.choices])
            .filter(Boolean)
            .sort((a, b) => control.choices.indexOf(a) - control.choices.indexOf(b))
            .map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
        </select>
      );
    case "dice":
      return (
        <div class="pool">
          <Typed {...shared} />
          <div class="chips">
            {DICE.map((die) => (
              <button
                type="button"
                key={die}
                aria-label={`${shared.label}: add a ${die}`}
                onClick={() => onChange(`${text} ${die}`.trim())}
              >
                +{die}
              </button>
            ))}
          </div>
        </div>
      );
    default:
      return <Typed {...shared} placeholder={usual} />;
  }
}

/** The message of the fault, if it is about this setting. Such a message starts with the setting's name. */
function faultIn({ name }: Field): string | undefined {
  const message = fault.value?.message ?? "";
  return message.startsWith(`${name}: `) ? message.slice(name.length + 2) : undefined;
}

/** With several formulas, only the line that a message quotes tells which one it is about. */
function mistakeIn(text: string, isAlone: boolean): Mistake | undefined {
  const [, line, column, message, shown = ""] =
    /line (\d+), column (\d+): (.*)(?:\n {2}(.*))?/.exec(fault.value?.message ?? "") ?? [];
  const isOwn = isAlone || text.includes(shown.replaceAll("…", ""));
  return line && isOwn ? { line: Number(line), column: Number(column), message } : undefined;
}

export function Setting({ field, texts }: { field: Field; texts: readonly string[] }): JSX.Element {
  const { name, label, help, control, isList, isRequired } = field;
  const isVerbatim = control.type === "formula";
  const isWhole = isList || control.type === "text";
  const values = isVerbatim ? texts : texts.flatMap((text) => text.split(",")).map((text) => text.trim());
  const chips = chipsOf(field);
  const [wantsMany, setWantsMany] = useState(false);
  const isMany = isList || wantsMany || (chips ? pressedBy(values, chips) : values).length > 1;
  const usual = (values.length === 0 && planned.value?.effective[name]) || field.usual;
  const read = isWhole ? [texts.join(",")] : values.length ? values : [""];
  const [typed, keep] = useAsTyped<readonly string[]>(texts.join(","), read, (it) => it.join(","));
  const rows = isVerbatim ? read : typed;
  const write = (next: readonly string[]): void => {
    keep(next);
    const kept = isRequired || next.some(Boolean) ? next : [];
    setValue(name, ...(isVerbatim || kept.length === 0 ? kept : [kept.join(",")]));
  };
  const compare = (): void => {
    if (!chips) write([rows[0] || usual, ...rows.slice(1), another(field, rows.at(-1) || usual)]);
    else if (isMany) write(pressedBy(values, chips).slice(0, 1));
    setWantsMany(!isMany);
  };
  const message = faultIn(field);
  return (
    <fieldset class={message ? "setting wrong" : "setting"} tabIndex={-1}>
      <legend title={help}>{label}</legend>
      <span class="tools">
        {!isRequired && texts.length > 0 && (
          <button type="button" class="quiet" aria-label={`Reset ${label}`} onClick={keepFocus(() => setValue(name))}>
            Reset
          </button>
        )}
        {!isWhole && (
          <button
            type="button"
            class="quiet"
            aria-label={`Compare ${label}`}
            aria-pressed={chips ? isMany : undefined}
            onClick={compare}
          >
            Compare
          </button>
        )}
      </span>
      {chips ? (
        <Chips field={field} chips={chips} values={values} usual={usual} isMany={isMany} />
      ) : (
        rows.map((text, at) => (
          <div class={rows.length > 1 ? "value among" : "value"} key={at}>
            <OneValue
              field={field}
              text={text}
              at={at}
              usual={usual}
              mistake={isVerbatim ? mistakeIn(text, rows.length === 1) : undefined}
              onChange={(next) => write(rows.with(at, next))}
            />
            {rows.length > 1 && (
              <button
                type="button"
                class="icon"
                aria-label={`Stop comparing ${label} ${at + 1}`}
                onClick={keepFocus(() => write(rows.toSpliced(at, 1)))}
              >
                ×
              </button>
            )}
          </div>
        ))
      )}
      {chips && wantsMany && pressedBy(values, chips).length < 2 && <p class="help">Press each one to compare.</p>}
      {message ? (
        <p class="mistake">{message.split("\n")[0]}</p>
      ) : (
        (!field.isMain || isList) && <p class="help">{help}</p>
      )}
    </fieldset>
  );
}

/** A second value that differs from the first, so that a comparison shows at once. */
function another({ control }: Field, last: string): string {
  if (control.type === "number") {
    const now = Number.isNaN(Number(last)) ? control.least : Number(last);
    // One more inch seldom changes anything.
    const step = control.whole ? 1 : Math.max(1, Math.round(now / 2));
    return `${now + step <= control.most ? now + step : now - step}`;
  }
  if (control.type === "choice") return control.choices[(control.choices.indexOf(last) + 1) % control.choices.length];
  if (control.type !== "counted") return last;
  return /^\d/.test(last) ? last.replace(/^\d+/, (count) => `${Number(count) + 1}`) : `2 ${last}`;
}
