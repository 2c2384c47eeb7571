import type { JSX } from "preact";
import { useAsTyped } from "./as-typed.js";
import { keepFocus } from "./focus.js";
import { Stepper } from "./stepper.js";

interface Part {
  readonly count: string;
  readonly name: string;
}

interface Props {
  readonly label: string;
  readonly text: string;
  readonly choices: readonly string[];
  readonly hints?: readonly string[];
  readonly total?: string;
  onChange(text: string): void;
}

/** A count may be a span or a budget. Whatever is not understood stays as it is, for the engine to judge. */
function partsOf(text: string, choices: readonly string[]): Part[] {
  return text.split("+").map((term) => {
    const [, count = "", name] = /^(\d[\d.]*(?: ?pts)?)? *(.*)$/is.exec(term.trim()) as string[];
    return choices.includes(term.trim()) ? { count: "1", name: term.trim() } : { count: count || "1", name };
  });
}

function textOf(parts: readonly Part[]): string {
  const isTerse = parts.every(({ count, name }) => /^[A-Z]+$/.test(name) && !/[a-z]/i.test(count));
  const terms = parts.map(({ count, name }) =>
    ["1", ""].includes(count) ? name : `${count}${isTerse ? "" : " "}${name}`,
  );
  return terms.join(isTerse ? "+" : " + ");
}

/** So many of each of several things: a fleet, or a salvo's weapons. */
export function Counted({ label, text, choices, hints = [], total, onChange }: Props): JSX.Element {
  const [parts, keep] = useAsTyped(text, partsOf(text, choices), textOf);
  const change = (at: number, to: Partial<Part>): void => {
    const next = parts.with(at, { ...parts[at], ...to });
    keep(next);
    onChange(textOf(next));
  };
  const options = choices.map((name, at) => (
    <option key={name} value={name}>
      {hints[at] ? `${name} (${hints[at]})` : name}
    </option>
  ));
  return (
    <div class="counted">
      {parts.map(({ count, name }, at) => (
        <div class="row" key={at}>
          <Stepper
            label={`${label}: how many ${name}`}
            text={count}
            placeholder="1"
            least={1}
            most={9999}
            onChange={(it) => change(at, { count: it })}
          />
          <select
            aria-label={`${label}: kind ${at + 1}`}
            value={name}
            onChange={(event) => change(at, { name: event.currentTarget.value })}
          >
            {!choices.includes(name) && <option value={name}>{name}</option>}
            {options}
          </select>
          {parts.length > 1 && (
            <button
              type="button"
              class="icon"
              aria-label={`${label}: remove ${name}`}
              onClick={keepFocus(() => onChange(textOf(parts.toSpliced(at, 1))))}
            >
              ×
            </button>
          )}
        </div>
      ))}
      <div class="row">
        <button
          type="button"
          class="quiet"
          aria-label={`${label}: add another kind`}
          onClick={() =>
            onChange(
              textOf([
                ...parts,
                { count: "1", name: choices.find((it) => parts.every(({ name }) => name !== it)) ?? choices[0] },
              ]),
            )
          }
        >
          + Add
        </button>
        {total && <span class="total">{total}</span>}
      </div>
    </div>
  );
}
