import type { JSX } from "preact";
import { withoutThousands } from "../choices.js";
import type { Field, Offer } from "../protocol.js";
import { useAsTyped } from "./as-typed.js";
import { keepFocus } from "./focus.js";
import { Picker } from "./picker.js";
import { Stepper } from "./stepper.js";

interface Part {
  readonly count: string;
  readonly name: string;
}

interface Props {
  readonly label: string;
  readonly text: string;
  readonly choices: readonly string[];
  readonly groups: Field["groups"];
  readonly offer: Offer | undefined;
  /** Whether it is the setting's only value. */
  readonly isAlone: boolean;
  readonly total?: string;
  /** Whether the total is that of an earlier question. */
  readonly isOld: boolean;
  onChange(text: string): void;
  onPress(text: string): void;
}

/** A count may be a span or a budget. Whatever is not understood stays as it is, for the engine to judge. */
function partsOf(text: string, choices: readonly string[]): Part[] {
  return (text ? text.split("+") : []).map((term) => {
    const [, count = "", name] = /^(\d[\d.]*(?: ?pts)?)? *(.*)$/is.exec(term.trim()) as string[];
    return choices.includes(term.trim()) ? { count: "1", name: term.trim() } : { count: count || "1", name };
  });
}

function textOf(parts: readonly Part[]): string {
  const isTerse = parts.every(({ count, name }) => /^[A-Z]+$/.test(name) && !/[a-z]/i.test(count));
  const terms = parts.map(({ count, name }) =>
    ["1", ""].includes(count) ? name : `${withoutThousands(count)}${isTerse ? "" : " "}${name}`,
  );
  return terms.join(isTerse ? "+" : " + ");
}

/** So many of each of several things: a fleet, or a salvo's weapons. */
export function Counted({ label, text, total, isAlone, isOld, onChange, onPress, ...list }: Props): JSX.Element {
  const [parts, keep] = useAsTyped(text, partsOf(text, list.choices), textOf);
  const change = (at: number, to: Partial<Part>, tell: Props["onChange"]): void => {
    const next = parts.with(at, { ...parts[at], ...to });
    keep(next);
    tell(textOf(next));
  };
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
            onChange={(it) => change(at, { count: it }, onChange)}
            onPress={(it) => change(at, { count: it }, onPress)}
          />
          <Picker
            {...list}
            label={`${label}: kind ${at + 1}`}
            shown={name}
            chosen={[name]}
            isBeside={parts.length > 1 || !isAlone}
            onPick={([it]) => change(at, { name: it }, onPress)}
          />
          {parts.length > 1 && (
            <button
              type="button"
              class="icon"
              aria-label={`${label}: remove ${name}`}
              onClick={keepFocus(() => onPress(textOf(parts.toSpliced(at, 1))))}
            >
              ×
            </button>
          )}
        </div>
      ))}
      <div class="row">
        <Picker
          {...list}
          label={`${label}: add another kind`}
          shown="+ Add"
          style="quiet"
          chosen={[]}
          isBeside
          onPick={([name]) => onPress(textOf([...parts, { count: "1", name }]))}
        />
        {total && <span class={isOld ? "total stale" : "total"}>{total}</span>}
      </div>
    </div>
  );
}
