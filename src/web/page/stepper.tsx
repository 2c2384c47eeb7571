import type { JSX } from "preact";
import { useAsTyped } from "./as-typed.js";

interface TypedProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  onChange(text: string): void;
  onKeyDown?(event: KeyboardEvent): void;
}

export function Typed({ label, text, placeholder, onChange, onKeyDown }: TypedProps): JSX.Element {
  const [typed, keep] = useAsTyped(text, text, (it) => it.trim());
  return (
    <input
      type="text"
      aria-label={label}
      value={typed}
      placeholder={placeholder}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget: { value } }) => {
        keep(value);
        onChange(value.trim());
      }}
      onKeyDown={onKeyDown}
    />
  );
}

interface Props extends TypedProps {
  readonly least: number;
  readonly most: number;
}

const ARROWS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A number with buttons either side. It is text, so that a span such as 0..3 can be typed too. */
export function Stepper({ least, most, ...typed }: Props): JSX.Element {
  const now = Number(typed.text || typed.placeholder || least);
  const mayStep = (by: number): boolean => now + by >= least && now + by <= most;
  const stepByKey = (event: KeyboardEvent): void => {
    const by = ARROWS[event.key];
    if (!by || !mayStep(by)) return;
    event.preventDefault();
    typed.onChange(`${now + by}`);
  };
  const step = (by: number, word: string, sign: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${word} ${typed.label}`}
      disabled={!mayStep(by)}
      onClick={() => typed.onChange(`${now + by}`)}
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
