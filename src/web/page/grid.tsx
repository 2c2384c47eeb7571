// Ships or units as a spreadsheet, with their points.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised, wordKey } from "../../core/words.js";
import { pasted, type TextTable } from "../texts/tables.js";
import { setText } from "./editing.js";
import { setRows, useRenaming } from "./following.js";
import { complain } from "./notices.js";
import { PriceLists } from "./overruled.js";
import { Picker } from "./picker.js";
import { Typed } from "./stepper.js";
import { defined, fault, isCurrent, status } from "./work.js";

/** In letters. */
const WIDTH = { least: 3, most: 26 };

interface Props {
  readonly table: TextTable;
  /** The key of its sort, such as `ships`. */
  readonly sort: string;
  readonly noun: string;
  /** The columns that may be added. */
  readonly columns: readonly string[];
}

/** Up and down, as in a spreadsheet. */
function moveByKey(event: KeyboardEvent): void {
  const cell = (event.target as HTMLElement).closest("td");
  const row = cell?.parentElement;
  const next =
    event.key === "ArrowUp"
      ? row?.previousElementSibling
      : ["ArrowDown", "Enter"].includes(event.key)
        ? row?.nextElementSibling
        : null;
  if (!cell || !next) return;
  event.preventDefault();
  next.children[cell.cellIndex]?.querySelector("input")?.select();
}

export function Grid({ table, sort, noun, columns }: Props): JSX.Element {
  // A column is in a YAML file only once it has a value.
  const [shown, setShown] = useState<readonly string[]>([]);
  const [edited, setEdited] = useState("");
  const isIn = (all: readonly string[], name: string): boolean => all.some((it) => wordKey(it) === wordKey(name));
  const head = [...table.head, ...shown.filter((it) => !isIn(table.head, it))];
  const rows = table.rows.map((cells) => [...cells, ...head.slice(cells.length).map(() => "")]);
  // Nor may columns change places under the user's fingers.
  const order = [...head.keys()].sort(
    (a, b) =>
      Number(b === table.names) - Number(a === table.names) ||
      (shown.indexOf(head[a]) >>> 0) - (shown.indexOf(head[b]) >>> 0),
  );
  const inOrder = order.map((at) => head[at]);
  const names = rows.map((cells) => cells[table.names].trim());
  const rename = useRenaming(sort, names);
  const write = (text: () => string, set = (it: string) => setRows(it, sort, names)): void => {
    setShown(inOrder);
    try {
      set(text());
    } catch (error) {
      complain(error);
    }
  };
  const nameIn = (row: number): string => rows[row][table.names];
  const add = (): void => {
    const last = rows.at(-1) ?? head.map(() => "");
    let number = rows.length + 1;
    while (rows.some((_, row) => nameIn(row) === `${noun}-${number}`)) number++;
    write(() => table.with(head, [...rows, last.with(table.names, `${noun}-${number}`)]));
  };
  const paste = (event: ClipboardEvent, row: number, at: number): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    write(() => pasted(table, head, text, row, order.slice(order.indexOf(at))));
  };
  const pointsOf = (row: number): string | undefined =>
    isCurrent("defined") || status.value === "working" ? defined.value?.points.get(wordKey(nameIn(row))) : undefined;
  const listOf = (row: number): string | undefined => defined.value?.pricedIn.get(wordKey(nameIn(row)));
  const styleOf = (row: number, column: string): string | undefined => {
    if (fault.value && !isCurrent("defined") && edited === `${row} ${column}`) return "wrong";
    return listOf(row) && /^(cost|points)$/.test(wordKey(column)) ? "overruled" : undefined;
  };
  const widths = head.map((name, at) =>
    Math.min(WIDTH.most, Math.max(WIDTH.least, name.length - 2, ...rows.map((cells) => cells[at].length))),
  );
  const spare = columns.filter((it) => !isIn(head, it));
  return (
    <section class="sheet" aria-label={`${capitalised(noun)}s`}>
      <div class="table">
        <table onKeyDown={moveByKey}>
          <thead>
            <tr>
              {order.flatMap((at) => [
                <th key={at}>{head[at].replaceAll("_", " ")}</th>,
                at === table.names && (
                  <th key="points" class="figure">
                    Points
                  </th>
                ),
              ])}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {order.flatMap((at) => [
                  <td
                    key={head[at] || at}
                    class={styleOf(row, head[at])}
                    style={{ "--letters": widths[at] }}
                    onPaste={(event) => paste(event, row, at)}
                  >
                    <Typed
                      label={`${at === table.names ? `${capitalised(noun)} ${row + 1}` : nameIn(row)}: ${head[at]}`}
                      text={cells[at].trim()}
                      onChange={(text) => {
                        setEdited(`${row} ${head[at]}`);
                        write(
                          () => table.with(head, rows.with(row, cells.with(at, text))),
                          at === table.names ? (it) => rename(it, row, text) : setText,
                        );
                      }}
                    />
                  </td>,
                  at === table.names && (
                    <td key="its points" class={isCurrent("defined") ? "figure points" : "figure points stale"}>
                      {pointsOf(row)}
                    </td>
                  ),
                ])}
                <td>
                  {rows.length > 1 && (
                    <button
                      type="button"
                      class="icon"
                      aria-label={`Remove ${nameIn(row)}`}
                      onClick={() => write(() => table.without(row))}
                    >
                      ×
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <PriceLists files={rows.flatMap((_, row) => listOf(row) ?? [])} />
      <div class="toolbar">
        <button type="button" onClick={add}>
          Add a {noun}
        </button>
        {spare.length > 0 && (
          <Picker
            label="Add a column"
            shown="Add a column"
            style=""
            choices={spare}
            chosen={[]}
            onPick={(names) => setShown([...inOrder, ...names])}
          />
        )}
      </div>
      <p class="help">Paste rows from a spreadsheet into any cell. If you copy their headings too, they go by those.</p>
    </section>
  );
}
