import { wordKey } from "../../core/words.js";
import type { Cells } from "../../study/sweep/cells.js";
import { sweptApart } from "../groups.js";

const LONGEST_NAME = 60;

/** The first list is `prices.yaml`. Each other is named for what sets it apart. */
export function priceFileNames(cells: Cells): string[] {
  const names: string[] = [];
  for (const [at, [cell]] of cells.groups(sweptApart(cells)).entries()) {
    const values = sweptApart(cells).map((name) => wordKey(cells.brief(name, cells.valueOf(cell, name))));
    const name = at
      ? `prices-${values
          .join("-")
          .replace(/[^a-z0-9]+/g, "-")
          .slice(0, LONGEST_NAME)}`
      : "prices";
    names.push(`${names.includes(`${name}.yaml`) ? `${name}-${at + 1}` : name}.yaml`);
  }
  return names;
}
