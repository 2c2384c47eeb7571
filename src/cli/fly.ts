import { type Block, heading, table, text } from "../core/blocks.js";
import { whileReading } from "../core/errors.js";
import { withinLimit } from "../core/limits.js";
import type { Rows } from "../core/rows.js";
import type { BattleEvent } from "../games/full-thrust/battle/replay/story.js";
import { FULL_THRUST_RULEBOOK } from "../games/full-thrust/files/definitions/rulesets.js";
import { SHIPYARD } from "../games/full-thrust/files/definitions/shipyard.js";
import { CLOCK } from "../games/full-thrust/rules/movement/clock.js";
import { type Fix, fly, parseOrders, showOrders } from "../games/full-thrust/rules/movement/vector-orders.js";
import { entryOf } from "../input/entry.js";
import { described, record, scalar, sentence } from "../input/shape.js";
import type { Host } from "../study/load/host.js";
import { catalogFor } from "../study/load/question.js";
import { type Command, type Invocation, only, optionFlags } from "./command.js";
import { interruptibly } from "./interrupt.js";
import { type Style, show } from "./output.js";

const name = scalar((word) => word);

const SHAPES = {
  ship: described("The ship or fighter (required)", name),
  orders: described("Orders, with a semicolon between turns (required)", sentence),
  rules: described("A ruleset, for its free_rotation (default: classic)", name),
  ...only("include", "format", "csv_style", "out"),
};

const COLUMNS = ["turn", "x", "y", "speed", "facing", "orders"];

type Turn = Fix & { readonly turn: number; readonly orders: string };

async function writeTrack(
  out: string,
  ship: string,
  turns: readonly Turn[],
  rows: Rows,
  log: Block,
  style: Style,
  { warn }: Host,
): Promise<string> {
  const [{ filesOf }, { Store }, { writeReport }, { mapOf }] = await Promise.all([
    import("../report/pages/report.js"),
    import("../node/store.js"),
    import("../node/reports.js"),
    import("../games/full-thrust/questions/battle/map.js"),
  ]);
  const store = new Store(out);
  await store.check([{ name: "fly", files: filesOf(["summary.csv"], ["track"]) }]);
  const start = { turn: 0, x: 0, y: 0, speed: 0, facing: CLOCK, orders: "" };
  const events = [start, ...turns].map((turn): BattleEvent => ({ ...turn, event: "move", unit: 0 }));
  const title = `The track of ${ship}`;
  const chart = mapOf("track", title, { units: [{ name: ship, ship, side: "blue", boxes: 0 }], events });
  const page: Block[] = [
    heading(title, 1),
    { type: "chart", chart },
    log,
    text("Vectored Thrust is by Stuart Murray."),
  ];
  const inputs = { ship, orders: turns.map(({ orders }) => orders) };
  const report = {
    name: "fly",
    title,
    verdicts: [],
    page,
    tables: { "summary.csv": rows },
    csvStyle: style.csv_style,
    record: { inputs },
  };
  return interruptibly(() => writeReport(store, report, warn));
}

async function run({ flags }: Invocation, host: Host): Promise<number> {
  const options = record(SHAPES, ["ship", "orders"]).read(entryOf(flags), "");
  const { catalog } = await catalogFor(options, host);
  const ship = whileReading("ship", undefined, () => catalog.from(SHIPYARD).ships.get(options.ship));
  const rules = whileReading("rules", undefined, () =>
    catalog.rulesets(FULL_THRUST_RULEBOOK).get(options.rules ?? "classic"),
  );
  const turns = whileReading("orders", undefined, () => {
    // A semicolon after the last order ends that turn, and does not start another.
    const written = options.orders.replace(/(?<=[^;\s])\s*;$/, "").split(";");
    withinLimit("turns", written.length);
    const orders = written.map(parseOrders);
    return fly(ship, orders, rules).map((fix, at): Turn => ({ turn: at + 1, ...fix, orders: showOrders(orders[at]) }));
  });

  const rows = { columns: COLUMNS, rows: turns.map((turn) => ({ ...turn })) };
  const inches = (length: number): string => `${Number(length.toFixed(2)) + 0}`;
  const lines = turns.map(({ turn, orders, x, y, speed, facing }) => [
    `${turn}`,
    orders,
    ...[x, y, speed].map(inches),
    `${facing}`,
  ]);
  const log = table(["turn", "orders", "x", "y", "speed", "facing"], lines, 2);
  if (options.out) host.warn(`Report: ${await writeTrack(options.out, ship.name, turns, rows, log, options, host)}`);
  await show(
    options,
    () => rows,
    () => [log],
  );
  return 0;
}

export const FLY: Command = {
  name: "fly",
  summary: "Fly written orders with vector movement",
  flags: optionFlags(SHAPES),
  examples: ['--ship starfury --orders "MD6; RS3 MD3"', '--ship destroyer --orders "MD6; RP2 MD4; ; F6" --out track'],
  epilogue:
    "Orders: MDn main drive; RPn and RSn rotate; PPn, PSn and PRn push; Fn turns to clock point n without thrust.",
  run,
};
