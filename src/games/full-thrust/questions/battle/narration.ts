import { SIDES } from "../../../../balance/sides/sides.js";
import { type Block, heading, list, text } from "../../../../core/blocks.js";
import { groupBy } from "../../../../core/lists.js";
import type { Row, Rows } from "../../../../core/rows.js";
import { capitalised, counted, grouped, listed } from "../../../../core/words.js";
import { tenths } from "../../../../report/words/numbers.js";
import type { BattleEvent, Story } from "../../battle/replay/story.js";
import { effectOf, ordnanceSentence } from "./ordnance-words.js";

const FATES = {
  destroyed: "is destroyed",
  "pilot lost": "loses its pilot in a check, and is out of the fight",
  withdrawn: "can no longer fire, and withdraws",
  "left the table": "has left the table, and is out of the fight",
  struck: "strikes its colours, and is out of the fight",
  escaped: "reaches the far edge, and is through",
};

export function sentenceOf(story: Story, event: BattleEvent): string {
  const { units } = story;
  const who = capitalised("unit" in event ? units[event.unit].name : "side" in event ? event.side : "");
  switch (event.event) {
    case "range":
      return `The range is ${tenths(event.range)}".`;
    case "break":
      return `${who} has lost too much of its fleet, and breaks.`;
    case "convoy":
      return `${who} ${event.isThrough ? "has got" : "has failed to get"} over half of its convoy through.`;
    case "score":
      return `The turns have run out. Red scores ${counted(event.red, "point")}, and blue ${grouped(event.blue)}.`;
    case "move": {
      const where = `${tenths(event.x)}, ${tenths(event.y)}, at speed ${tenths(event.speed)}, facing ${event.facing}`;
      return event.turn === 0
        ? `${who} starts at ${where}.`
        : `${who} ${event.orders ? `orders ${event.orders}` : "gives no orders"}: to ${where}.`;
    }
    case "fire":
      return `${who} fires ${event.weapons} at ${units[event.target].name} at ${tenths(event.range)}" (${event.dice}): ${effectOf(event)}.`;
    case "spent":
      return `${who} has ${event.shotsLeft ? counted(event.shotsLeft, "more shot") : "no more shots"} with ${event.weapons}.`;
    case "check":
      return `${who} makes a ${event.check}, and loses ${listed(event.lost) || "nothing"}.`;
    case "repair":
      return `${who} repairs one ${event.system}.`;
    case "lost":
      return `${who} ${FATES[event.fate]}.`;
    default:
      return ordnanceSentence(story, event);
  }
}

export function endingOf({ result, turns, events }: Story): string {
  if (result === "stalemate") return `stalemate, which counts as ${counted(turns, "turn")}`;
  if (result !== "mutual") return `${result} wins on turn ${turns}`;
  const isFought = events.every(({ event }) => event !== "break" && event !== "convoy");
  return `${isFought ? "mutual destruction" : "a draw"} on turn ${turns}`;
}

export function narration(story: Story): Block[] {
  const turns = [...groupBy(story.events, (event) => event.turn)].flatMap(([turn, events]) => [
    heading(turn ? `Turn ${turn}` : "Set-up", 3),
    list(events.map((event) => sentenceOf(story, event))),
  ]);
  const last = story.events.findLast(({ event }) => event !== "score")?.turn ?? 0;
  const stopped =
    last < story.turns ? [text(`It stops after turn ${last}, since no shot can ever do damage again.`)] : [];
  const table = story.table && `The table is ${story.table.length}" by ${story.table.width}", with its middle at 0, 0.`;
  const flew = story.flew.map((says, side) => `${capitalised(SIDES[side])} ${says}.`);
  const opening = story.flew.length ? [text([table, ...flew].filter(Boolean).join(" "))] : [];
  return [...opening, ...turns, ...stopped, text(`Result of trial ${story.trial}: ${endingOf(story)}.`)];
}

const COLUMNS = [
  "trial",
  "turn",
  "event",
  "unit",
  "target",
  "orders",
  "x",
  "y",
  "speed",
  "facing",
  "weapons",
  "range",
  "damage",
  "boxes_left",
  "result",
  "says",
];

/** One row for each thing that happened, and a last one for the result. */
export function storyRows(story: Story): Rows {
  const { trial, units, attackers, turns, result } = story;
  const targetOf = (event: BattleEvent): string | null => {
    if ("target" in event) return units[event.target].name;
    if (event.event === "dogfight") return attackers[event.enemy].name;
    return event.event === "defence" ? attackers[event.attacker].name : null;
  };
  const rows = story.events.map(
    (event): Row => ({
      ...(event as unknown as Row),
      trial,
      unit: "unit" in event ? units[event.unit].name : "attacker" in event ? attackers[event.attacker].name : null,
      target: targetOf(event),
      boxes_left: "boxesLeft" in event ? event.boxesLeft : null,
      says: sentenceOf(story, event),
    }),
  );
  return {
    columns: COLUMNS,
    rows: [...rows, { trial, turn: turns, event: "result", result, says: `${capitalised(endingOf(story))}.` }],
  };
}
