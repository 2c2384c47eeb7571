import { stalemateText } from "../../balance/sides/remarks.js";
import { SIDES } from "../../balance/sides/sides.js";
import { capitalised } from "../../core/words.js";
import { abreast, type Frame, type Playback, type Pose } from "../../study/contract/playback.js";
import { HP } from "../engine/rules.js";
import { hasField } from "./forces.js";
import { endingOf, sentenceOf, type Told, turnsOf } from "./narration.js";

/** Without a field, the sides are drawn so many inches apart. */
const APART = 18;

export function playbackOf(story: Told, notable: Playback["notable"]): Playback {
  const { units, game, names } = story;
  const apart = hasField(game) ? story.skirmish.range : APART;
  const poses = units.map(({ side, stats }, at): Pose => {
    const [first, count] = [units.findIndex((it) => it.side === side), units.filter((it) => it.side === side).length];
    return { ...abreast(side, at - first, count, apart), boxesLeft: stats[HP] as number, lost: [] };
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
