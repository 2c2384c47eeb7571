import { type Block, heading, table, text } from "../../../../core/blocks.js";
import { InputError, whileReading } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { parseInches } from "../../../../core/values.js";
import { listed, Names } from "../../../../core/words.js";
import { described, record, scalar, sentence } from "../../../../input/shape.js";
import type { Tool } from "../../../../study/contract/tool.js";
import type { BattleEvent } from "../../battle/replay/story.js";
import { FULL_THRUST_RULEBOOK } from "../../files/definitions/rulesets.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { CLOCK } from "../../rules/movement/clock.js";
import type { Fix, Orders } from "../../rules/movement/movement.js";
import { MOVEMENTS } from "../../rules/movement/movements.js";
import { checkEditions } from "../battle/editions.js";
import { editionDefaults } from "../shared/editions.js";

const name = scalar((word) => word);

const WITH_ORDERS = MOVEMENTS.filter(({ orders }) => orders);
const NAMES = Names.of("movement", WITH_ORDERS);
const USUAL = "vector";

const SETTINGS = {
  ship: described("The ship or fighter (required)", name),
  orders: described("Orders, with a semicolon between turns (required)", sentence),
  movement: described(
    `${listed(NAMES.names(), "or")} (default: ${USUAL})`,
    scalar((text) => NAMES.get(text)),
  ),
  speed: described("The starting speed, on course 12 (default: 0)", scalar(parseInches)),
  rules: described("A ruleset, for its free_rotation (default: classic, or fleet-book for its ships)", name),
};

const TRACK = "track";

type Turn = Fix & { readonly turn: number };

function logOf(turns: readonly Turn[]): Block {
  const inches = (length: number): string => `${Number(length.toFixed(2)) + 0}`;
  const lines = turns.map((it) => [`${it.turn}`, it.orders, ...[it.x, it.y, it.speed].map(inches), `${it.facing}`]);
  return table(["turn", "orders", "x", "y", "speed", "facing"], lines, 2);
}

async function pageOf(
  title: string,
  ship: string,
  turns: readonly Turn[],
  speed: number,
  credit: string,
): Promise<Block[]> {
  const { mapOf } = await import("../battle/map.js");
  const start = { turn: 0, x: 0, y: 0, speed, facing: CLOCK, orders: "" };
  const events = [start, ...turns].map((turn): BattleEvent => ({ ...turn, event: "move", unit: 0 }));
  const chart = mapOf(TRACK, title, { units: [{ name: ship, ship, side: "blue", boxes: 0 }], events, table: null });
  return [heading(title, 1), { type: "chart", chart }, logOf(turns), text(credit)];
}

export const FLY: Tool = {
  name: "fly",
  summary: "Fly written orders, with vector or cinematic movement",
  settings: SETTINGS,
  examples: [
    '--ship starfury --orders "MD6; RS3 MD3"',
    '--ship destroyer --orders "MD6; RP2 MD4; ; F6" --out track',
    '--ship destroyer --movement cinematic --speed 6 --orders "+2 P1; -1; S2"',
    '--ship battleship --movement cinematic --speed 10 --orders "-2 S2; -4"',
  ],
  epilogue: WITH_ORDERS.map(({ name, orders }) => `Orders under ${name}: ${orders?.help}.`).join(" "),
  answer(entry, catalog) {
    const typed = record(SETTINGS, ["ship", "orders"]).read(entry, "");
    const ship = whileReading("ship", undefined, () => catalog.from(SHIPYARD).ships.get(typed.ship));
    const rulesets = catalog.rulesets(FULL_THRUST_RULEBOOK);
    const rules = whileReading("rules", undefined, () =>
      rulesets.get(typed.rules ?? `${editionDefaults([ship]).rules ?? "classic"}`),
    );
    checkEditions([ship], rules);
    const { movement = NAMES.get(USUAL), speed = 0 } = typed;
    const orders = movement.orders as Orders;
    if (orders.hasWholeSpeeds(rules) && !Number.isInteger(speed))
      throw new InputError("speed: these rules keep speeds in whole inches.");
    if (typed.rules && orders.facesCourse)
      throw new InputError("rules would do nothing, since a ship's edition decides how it turns. Leave it out.");
    const turns = whileReading("orders", undefined, () => {
      // A semicolon after the last order ends that turn, and does not start another.
      const written = typed.orders.replace(/(?<=[^;\s])\s*;$/, "").split(";");
      withinLimit("turns", written.length);
      return orders.fly(ship, written, speed, rules).map((fix, at): Turn => ({ turn: at + 1, ...fix }));
    });
    const title = `The track of ${ship.name}`;
    return {
      title,
      inputs: { ship: ship.name, movement: movement.name, speed, orders: turns.map((it) => it.orders) },
      rows: { columns: ["turn", "x", "y", "speed", "facing", "orders"], rows: turns.map((turn) => ({ ...turn })) },
      blocks: [logOf(turns)],
      chartNames: [TRACK],
      page: () => pageOf(title, ship.name, turns, speed, movement.credit ?? "Full Thrust is by Ground Zero Games."),
    };
  },
};
