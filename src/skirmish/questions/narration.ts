import { SIDES } from "../../balance/sides/sides.js";
import { type Block, heading, list, text } from "../../core/blocks.js";
import { distinct, groupBy } from "../../core/lists.js";
import type { Row, Rows } from "../../core/rows.js";
import { capitalised, counted, listed } from "../../core/words.js";
import { HP } from "../engine/rules.js";
import type { Skirmish } from "../engine/setup.js";
import type { Changed, SkirmishEvent, Story } from "../engine/story.js";
import type { UnitGame } from "../units/game.js";
import { hasField } from "./forces.js";

// A skirmish's story in words, and in rows.

export interface Told extends Story {
  readonly game: UnitGame;
  readonly skirmish: Skirmish;
  /** For each unit, such as "red cutter 2". */
  readonly names: readonly string[];
  /** The same as they were defined, such as "cutter". */
  readonly sorts: readonly string[];
}

export function sentenceOf({ game, names, skirmish }: Told, event: SkirmishEvent): string {
  const who = capitalised("unit" in event ? names[event.unit] : SIDES[event.side]);
  const changes = ([before, after]: Changed): string => game.sayChange(before, after).join(", ");
  switch (event.event) {
    case "turn":
      return skirmish.fire === "simultaneous" ? "Both sides go at once." : `${who} goes first.`;
    case "break":
      return `${who} has lost too much, and breaks.`;
    case "move":
      return `${who} ${event.inches > 0 ? "advances" : "falls back"} ${Math.abs(event.inches)}".`;
    case "upkeep":
      return `${who}: ${changes(event.own)}.`;
    case "lost":
      return `${who} ${event.hasFled ? "flees" : "is destroyed"}.`;
    default: {
      const { struck, own, range, target } = event;
      const effect = !struck
        ? "it is already lost"
        : changes(struck) || ((struck[1][HP] as number) > 0 ? "no effect" : "a kill");
      const cost = changes(own) && ` For the attacker: ${changes(own)}.`;
      return `${who} attacks ${names[target]}${hasField(game) ? ` at ${range}"` : ""}: ${effect}.${cost}`;
    }
  }
}

export function endingOf({ result, turns }: Story): string {
  if (result === "stalemate") return `stalemate, which counts as ${counted(turns, "turn")}`;
  return `${result === "mutual" ? "both sides are lost" : `${result} wins`} on turn ${turns}`;
}

export const turnsOf = ({ events }: Story): [number, SkirmishEvent[]][] => [...groupBy(events, ({ turn }) => turn)];

function limitsOf({ units, sorts }: Told, side: number): string {
  const limits = units.flatMap(({ keptTo, side: own }, at) =>
    own === side && keptTo !== undefined ? `each ${sorts[at]} ${keptTo ? `to ${keptTo}" a turn` : "still"}` : [],
  );
  return limits.length ? ` It kept ${listed(distinct(limits))}.` : "";
}

export function narration(story: Told): Block[] {
  const turns = turnsOf(story);
  const styles = story.styles.map((says, side) => `${capitalised(SIDES[side])} ${says}.${limitsOf(story, side)}`);
  return [
    ...(hasField(story.game) ? [text([`The sides start ${story.skirmish.range}" apart.`, ...styles].join(" "))] : []),
    ...turns.flatMap(([turn, events]) => [
      heading(`Turn ${turn}`, 3),
      list(events.map((event) => sentenceOf(story, event))),
    ]),
    ...(turns.length < story.turns
      ? [text(`It stops after turn ${turns.length}, since nothing can ever change again.`)]
      : []),
    text(`Result of trial ${story.trial}: ${endingOf(story)}.`),
  ];
}

const COLUMNS = ["trial", "turn", "event", "unit", "target", "inches", "range", "damage", "hp_left", "result", "says"];

const damageOf = (struck: Changed | undefined): number =>
  struck ? Math.max(0, (struck[0][HP] as number) - (struck[1][HP] as number)) : 0;

/** One row for each thing that happened, and a last one for the result. */
export function storyRows(story: Told): Rows {
  const { trial, names, turns, result } = story;
  const rows = story.events.map(
    (it): Row => ({
      trial,
      turn: it.turn,
      event: it.event,
      unit: "unit" in it ? names[it.unit] : null,
      ...(it.event === "move" && { inches: it.inches }),
      ...(it.event === "attack" && {
        target: names[it.target],
        range: hasField(story.game) ? it.range : null,
        damage: damageOf(it.struck),
        hp_left: Math.max(0, (it.struck?.[1][HP] ?? 0) as number),
      }),
      says: sentenceOf(story, it),
    }),
  );
  return {
    columns: COLUMNS,
    rows: [...rows, { trial, turn: turns, event: "result", result, says: `${capitalised(endingOf(story))}.` }],
  };
}
