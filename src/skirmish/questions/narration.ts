// A skirmish's story in words, in rows, and as a film.
import { stalemateText } from "../../balance/sides/remarks.js";
import { SIDES } from "../../balance/sides/sides.js";
import { type Block, heading, list, text } from "../../core/blocks.js";
import { groupBy } from "../../core/lists.js";
import type { Row, Rows } from "../../core/rows.js";
import { capitalised, counted } from "../../core/words.js";
import type { Frame, Playback, Pose } from "../../study/contract/playback.js";
import { HP } from "../engine/rules.js";
import type { Skirmish } from "../engine/setup.js";
import type { Changed, SkirmishEvent, Story } from "../engine/story.js";
import type { UnitGame } from "../units/game.js";
import { hasField } from "./forces.js";

export interface Told extends Story {
  readonly game: UnitGame;
  readonly skirmish: Skirmish;
  /** For each unit, such as "red cutter 2". */
  readonly names: readonly string[];
}

function sentenceOf({ game, names, skirmish }: Told, event: SkirmishEvent): string {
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

const turnsOf = ({ events }: Story): [number, SkirmishEvent[]][] => [...groupBy(events, ({ turn }) => turn)];

export function narration(story: Told): Block[] {
  const turns = turnsOf(story);
  const styles = story.styles.map((says, side) => `${capitalised(SIDES[side])} ${says}.`);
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

/** Each side is drawn abreast, in a line about this long. Without a field, the sides are drawn so far apart. */
const DRAWN = { length: 20, widestGap: 4, apart: 18 };

export function playbackOf(story: Told, notable: Playback["notable"]): Playback {
  const { units, game, names } = story;
  const apart = hasField(game) ? story.skirmish.range : DRAWN.apart;
  const poses = units.map(({ side, stats }, at): Pose => {
    const [first, count] = [units.findIndex((it) => it.side === side), units.filter((it) => it.side === side).length];
    const [towards, gap] = [1 - 2 * side, Math.min(DRAWN.widestGap, DRAWN.length / count)];
    return {
      x: (-towards * apart) / 2,
      y: gap * ((count - 1) / 2 - (at - first)),
      angle: 90 * towards,
      boxesLeft: stats[HP] as number,
      lost: [],
    };
  });
  const change = (unit: number, to: Partial<Pose>): void => {
    poses[unit] = { ...poses[unit], ...to };
  };
  const setUp: Frame = { title: "Set-up", poses: [...poses], shots: [], lines: [] };
  const frames = turnsOf(story).map(([turn, events]): Frame => {
    for (const it of events) {
      if (it.event === "move") change(it.unit, { x: poses[it.unit].x + it.inches * (1 - 2 * units[it.unit].side) });
      if (it.event === "lost") change(it.unit, { fate: it.hasFled ? "fled" : "destroyed" });
      if ("own" in it && it.own[0][HP] !== it.own[1][HP])
        change(it.unit, {
          boxesLeft: poses[it.unit].boxesLeft + (it.own[1][HP] as number) - (it.own[0][HP] as number),
        });
      if (it.event === "attack" && it.struck) change(it.target, { boxesLeft: it.struck[1][HP] as number });
    }
    // A hit that only takes a shield is still drawn as a hit.
    const shots = events.flatMap((it) =>
      it.event === "attack"
        ? {
            from: poses[it.unit],
            to: poses[it.target],
            hue: SIDES[units[it.unit].side],
            isHit: it.struck !== undefined && it.struck[0] !== it.struck[1],
          }
        : [],
    );
    return { title: `Turn ${turn}`, poses: [...poses], shots, lines: events.map((event) => sentenceOf(story, event)) };
  });
  return {
    trial: story.trial,
    notable,
    pieces: units.map(({ side, stats }, at) => ({
      name: capitalised(names[at]),
      hue: SIDES[side],
      boxes: stats[HP] as number,
    })),
    strength: "hp",
    isStrip: true,
    frames: [setUp, ...frames],
    ending:
      story.result === "stalemate" ? stalemateText(frames.length, story.turns) : `${capitalised(endingOf(story))}.`,
    caption: hasField(game)
      ? "The field is a line, so only the distance from left to right counts."
      : "This game has no ranges, so where the units stand means nothing.",
  };
}
