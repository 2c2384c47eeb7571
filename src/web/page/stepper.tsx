import type { JSX } from "preact";
import { stepped, withoutThousands } from "../choices.js";
import { useAsTyped } from "./as-typed.js";

interface TypedProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  /** For a sentence, which needs more room. */
  readonly isLong?: boolean;
  onChange(text: string): void;
  onKeyDown?(event: KeyboardEvent): void;
}

const tidied = (text: string): string => text.trim().replaceAll("\n", " ");

export function Typed({ label, text, placeholder, isLong, onChange, onKeyDown }: TypedProps): JSX.Element {
  const [typed, keep] = useAsTyped(text, text, tidied);
  const shared = {
    "aria-label": label,
    value: typed,
    placeholder,
    onInput({ currentTarget: { value } }: { currentTarget: { value: string } }) {
      keep(value);
      onChange(tidied(value));
    },
  };
  if (isLong) return <textarea rows={2} {...shared} />;
  return (
    <input type="text" autocomplete="off" autocapitalize="off" spellcheck={false} onKeyDown={onKeyDown} {...shared} />
  );
}

interface Props extends TypedProps {
  readonly least: number;
  readonly most: number;
  /** Values that do not fit the rest of the question, each with the reason. */
  readonly unfit?: ReadonlyMap<string, string>;
  onPress(text: string): void;
}

const ARROWS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A number with buttons either side. It is text, so that a span such as 0..3 can be typed too. */
export function Stepper({ least, most, unfit, onPress, ...typed }: Props): JSX.Element {
  const after = (by: number): string => stepped(withoutThousands(typed.text), typed.placeholder ?? "", least, by) ?? "";
  const mayStep = (by: number): boolean =>
    after(by) !== "" && Number(after(by)) >= least && Number(after(by)) <= most && !unfit?.has(after(by));
  const stepByKey = (event: KeyboardEvent): void => {
    const by = ARROWS[event.key];
    if (!by || !mayStep(by)) return;
    event.preventDefault();
    onPress(after(by));
  };
  const step = (by: number, word: string, sign: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${word} ${typed.label}`}
      disabled={!mayStep(by)}
      title={unfit?.get(after(by))}
      onClick={() => onPress(after(by))}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      {step(-1, "Lower", "−")}
      <Typed {...typed} onKeyDown={stepByKey} />
      {step(1, "Raise", "+")}
    </div>
  );
}
