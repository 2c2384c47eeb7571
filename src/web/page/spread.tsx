import type { JSX } from "preact";
import { SHOWS, type Show, type Spread } from "../protocol.js";
import { Table } from "./blocks.js";
import { Figure } from "./chart.js";
import { Dialog } from "./dialog.js";
import { look, lookAt, openOver } from "./view.js";

const LABELS: Readonly<Record<Show, string>> = {
  distribution: "Exactly",
  "at-least": "At least",
  "at-most": "At most",
};

export const openCell = (cell: number): void => openOver({ cell });

export function Distribution({ charts, table, measures, measure, isOrdered }: Spread): JSX.Element {
  return (
    <div class="spread">
      <div class="toolbar">
        {isOrdered && (
          <fieldset class="chips joined" aria-label="Which chance to show">
            {SHOWS.map((show) => (
              <button type="button" key={show} aria-pressed={show === look.value.show} onClick={() => lookAt({ show })}>
                {LABELS[show]}
              </button>
            ))}
          </fieldset>
        )}
        {measures.length > 1 && (
          <select
            aria-label="The distribution of"
            value={measure}
            onChange={(event) => lookAt({ measure: event.currentTarget.value })}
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
export function Opened({ canWatch, ...spread }: Spread & { canWatch: boolean }): JSX.Element {
  return (
    <Dialog title={spread.title} onClose={() => lookAt({ cell: undefined })}>
      {canWatch && (
        <button type="button" class="main" onClick={() => openOver({ watch: { cell: look.value.cell, turn: 0 } })}>
          Watch this one
        </button>
      )}
      <Distribution {...spread} />
    </Dialog>
  );
}
