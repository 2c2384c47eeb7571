import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface TypedProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  onChange(text: string): void;
}

/** While it has the focus it shows what was typed, and not the tidied text that comes back. */
export function Typed({ label, text, placeholder, onChange }: TypedProps): JSX.Element {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  return (
    <input
      type="text"
      aria-label={label}
      value={typed ?? text}
      placeholder={placeholder}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onChange(value.trim());
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

interface Props extends TypedProps {
  readonly least: number;
  readonly most: number;
}

/** A number with buttons either side. It is text, so that a span such as 0..3 can be typed too. */
export function Stepper({ least, most, ...typed }: Props): JSX.Element {
  const now = Number(typed.text || typed.placeholder || least);
  const step = (by: number, word: string, sign: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${word} ${typed.label}`}
      disabled={!(now + by >= least && now + by <= most)}
      onClick={() => typed.onChange(`${now + by}`)}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      {step(-1, "Lower", "−")}
      <Typed {...typed} />
      {step(1, "Raise", "+")}
    </div>
  );
}
