import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SHOWS, type Show, type Spread } from "../protocol.js";
import { Table } from "./blocks.js";
import { Figure } from "./chart.js";
import { look } from "./view.js";

const LABELS: Readonly<Record<Show, string>> = {
  distribution: "Exactly",
  "at-least": "At least",
  "at-most": "At most",
};

export const openCell = (cell: number | undefined): void => {
  look.value = { ...look.value, cell };
};

export function Distribution({ charts, table, measures, measure, isOrdered }: Spread): JSX.Element {
  return (
    <div class="spread">
      <div class="toolbar">
        {isOrdered && (
          <fieldset class="chips joined" aria-label="Which chance to show">
            {SHOWS.map((show) => (
              <button
                type="button"
                key={show}
                aria-pressed={show === look.value.show}
                onClick={() => (look.value = { ...look.value, show })}
              >
                {LABELS[show]}
              </button>
            ))}
          </fieldset>
        )}
        {measures.length > 1 && (
          <select
            aria-label="The distribution of"
            value={measure}
            onChange={(event) => (look.value = { ...look.value, measure: event.currentTarget.value })}
          >
            {measures.map(({ name, label }) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        )}
      </div>
      {charts.map((chart, at) => (
        <Figure key={at} chart={chart} />
      ))}
      {table && (
        <details>
          <summary>The chance of each value</summary>
          <Table {...table} />
        </details>
      )}
    </div>
  );
}

/** One cell's distribution, over the page, so that it is seen wherever its chart was. */
export function Opened(spread: Spread): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="opened" onClose={() => openCell(undefined)}>
      <div class="toolbar">
        <h2 id="opened">{spread.title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <Distribution {...spread} />
    </dialog>
  );
}
