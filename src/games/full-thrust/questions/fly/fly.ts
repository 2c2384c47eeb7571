import { type Block, heading, table, text } from "../../../../core/blocks.js";
import { whileReading } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { described, record, scalar, sentence } from "../../../../input/shape.js";
import type { Tool } from "../../../../study/contract/tool.js";
import type { BattleEvent } from "../../battle/replay/story.js";
import { FULL_THRUST_RULEBOOK } from "../../files/definitions/rulesets.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { CLOCK } from "../../rules/movement/clock.js";
import type { Fix, Orders } from "../../rules/movement/movement.js";
import { movementOf } from "../../rules/movement/movements.js";

const name = scalar((word) => word);

const SETTINGS = {
  ship: described("The ship or fighter (required)", name),
  orders: described("Orders, with a semicolon between turns (required)", sentence),
  rules: described("A ruleset, for its free_rotation (default: classic)", name),
};

const MOVEMENT = movementOf({ movement: "vector" });
const ORDERS = MOVEMENT.orders as Orders;
const TRACK = "track";

type Turn = Fix & { readonly turn: number };

function logOf(turns: readonly Turn[]): Block {
  const inches = (length: number): string => `${Number(length.toFixed(2)) + 0}`;
  const lines = turns.map((it) => [`${it.turn}`, it.orders, ...[it.x, it.y, it.speed].map(inches), `${it.facing}`]);
  return table(["turn", "orders", "x", "y", "speed", "facing"], lines, 2);
}

async function pageOf(title: string, ship: string, turns: readonly Turn[]): Promise<Block[]> {
  const { mapOf } = await import("../battle/map.js");
  const start = { turn: 0, x: 0, y: 0, speed: 0, facing: CLOCK, orders: "" };
  const events = [start, ...turns].map((turn): BattleEvent => ({ ...turn, event: "move", unit: 0 }));
  const chart = mapOf(TRACK, title, { units: [{ name: ship, ship, side: "blue", boxes: 0 }], events });
  return [heading(title, 1), { type: "chart", chart }, logOf(turns), text(`${MOVEMENT.credit}`)];
}

export const FLY: Tool = {
  name: "fly",
  summary: "Fly written orders with vector movement",
  settings: SETTINGS,
  examples: ['--ship starfury --orders "MD6; RS3 MD3"', '--ship destroyer --orders "MD6; RP2 MD4; ; F6" --out track'],
  epilogue: `Orders: ${ORDERS.help}.`,
  answer(entry, catalog) {
    const typed = record(SETTINGS, ["ship", "orders"]).read(entry, "");
    const ship = whileReading("ship", undefined, () => catalog.from(SHIPYARD).ships.get(typed.ship));
    const rulesets = catalog.rulesets(FULL_THRUST_RULEBOOK);
    const rules = whileReading("rules", undefined, () => rulesets.get(typed.rules ?? "classic"));
    const turns = whileReading("orders", undefined, () => {
      // A semicolon after the last order ends that turn, and does not start another.
      const written = typed.orders.replace(/(?<=[^;\s])\s*;$/, "").split(";");
      withinLimit("turns", written.length);
      return ORDERS.fly(ship, written, rules).map((fix, at): Turn => ({ turn: at + 1, ...fix }));
    });
    const title = `The track of ${ship.name}`;
    return {
      title,
      inputs: { ship: ship.name, orders: turns.map(({ orders }) => orders) },
      rows: { columns: ["turn", "x", "y", "speed", "facing", "orders"], rows: turns.map((turn) => ({ ...turn })) },
      blocks: [logOf(turns)],
      chartNames: [TRACK],
      page: () => pageOf(title, ship.name, turns),
    };
  },
};
