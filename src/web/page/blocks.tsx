// A report's blocks as elements. Users' text is only ever a text node.
import type { JSX } from "preact";
import { type Block, badgeOf, printable, type TableBlock, type VerdictBlock } from "../../core/blocks.js";
import { viewOf } from "../link.js";
import { Figure } from "./chart.js";
import { openOver } from "./view.js";

/** In letters. A cell this long is not squeezed to a word a line. */
const LONG = 30;

export function Table({ head, rows, figures, cells, onCell }: TableBlock & Pick<Props, "onCell">): JSX.Element {
  const style = (at: number): string | undefined => (figures[at] ? "figure" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be reachable by keyboard
    <div class="table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((name, at) =>
              name ? (
                <th key={at} class={style(at)}>
                  {printable(name)}
                </th>
              ) : (
                <td key={at} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            <tr key={line}>
              {row.map((cell, at) => (
                <td key={at} class={style(at) ?? (cell.length > LONG ? "long" : undefined)}>
                  {onCell && typeof cells?.[line][at] === "number" ? (
                    <button type="button" tabIndex={-1} onClick={() => onCell(cells[line][at] as number)}>
                      {printable(cell)}
                    </button>
                  ) : (
                    printable(cell)
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Verdict({ verdict, flips, says, whose, answer, caveats, details, table, leads }: VerdictBlock): JSX.Element {
  const folded = [...(leads ? [] : caveats), ...details];
  return (
    <div class={`verdict ${verdict}${leads ? " leads" : ""}`}>
      <p class="says">
        <strong>{badgeOf({ verdict, flips })}</strong> {says} {whose && <span class="whose">{whose}</span>}
      </p>
      <p>{answer}</p>
      {leads && caveats.length > 0 && <p class="caveat">{caveats.join(" ")}</p>}
      {folded.length > 0 && (
        <details>
          <summary>Detail</summary>
          <p>{folded.join(" ")}</p>
          {table && <Table {...table} />}
        </details>
      )}
    </div>
  );
}

interface Props {
  readonly blocks: readonly Block[];
  /** What is the same in every cell, for a chart that leaves the page. */
  readonly settings?: string;
  onCell?(cell: number): void;
}

function elementOf(block: Block, { onCell, settings }: Props): JSX.Element | null {
  switch (block.type) {
    case "heading":
      return block.level === 3 ? <h3>{block.text}</h3> : <h2>{block.text}</h2>;
    case "text":
      return <p>{block.text}</p>;
    case "command":
      return <pre>{block.text}</pre>;
    case "list":
      return (
        <ul>
          {block.items.map((item, at) => (
            <li key={at}>{item}</li>
          ))}
        </ul>
      );
    case "fold":
      return (
        <details>
          <summary>{block.title}</summary>
          <Blocks blocks={block.blocks} />
        </details>
      );
    case "verdict":
      return <Verdict {...block} />;
    case "chart":
      return <Figure chart={block.chart} onCell={onCell} settings={settings} />;
    case "table":
      return <Table {...block} onCell={onCell} />;
    case "links":
      return (
        <p>
          {block.links.map(({ text, html }) => (
            <button
              type="button"
              key={html}
              onClick={() => openOver({ watch: viewOf(`#&${html.slice(1)}`).look.watch })}
            >
              {text}
            </button>
          ))}
        </p>
      );
  }
}

export const Blocks = (props: Props): JSX.Element => <>{props.blocks.map((block) => elementOf(block, props))}</>;
