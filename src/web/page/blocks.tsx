// A report's blocks as elements. Users' text is only ever a text node.
import type { JSX } from "preact";
import { type Block, badgeOf, printable, type TableBlock, type VerdictBlock } from "../../core/blocks.js";
import { Figure } from "./chart.js";

/** In letters. A cell this long is not squeezed to a word a line. */
const LONG = 30;

export function Table({ head, rows, figures }: TableBlock): JSX.Element {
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
                  {printable(cell)}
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
  onCell?(cell: number): void;
}

function elementOf(block: Block, onCell: Props["onCell"]): JSX.Element | null {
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
      return <Figure chart={block.chart} onCell={onCell} />;
    case "table":
      return <Table {...block} />;
    case "links":
      return null;
  }
}

export const Blocks = ({ blocks, onCell }: Props): JSX.Element => (
  <>{blocks.map((block) => elementOf(block, onCell))}</>
);
