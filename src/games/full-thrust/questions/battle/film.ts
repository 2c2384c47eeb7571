import { groupBy } from "../../../../core/lists.js";
import { capitalised } from "../../../../core/words.js";
import type { Frame, Playback, Pose } from "../../../../study/contract/playback.js";
import type { BattleEvent, Story } from "../../battle/replay/story.js";
import { CLOCK } from "../../rules/movement/clock.js";
import { endingOf, sentenceOf } from "./narration.js";

/** Line movement has only a range, so each side is drawn abreast in a line about this long. */
const LINE = { length: 20, widestGap: 4 };

function abreast({ units }: Story, unit: number, range: number): Pick<Pose, "x" | "y" | "angle"> {
  const sisters = [...units.keys()].filter((at) => units[at].side === units[unit].side);
  const gap = Math.min(LINE.widestGap, LINE.length / sisters.length);
  const towards = units[unit].side === units[0].side ? 1 : -1;
  return {
    x: (-towards * range) / 2,
    y: gap * ((sisters.length - 1) / 2 - sisters.indexOf(unit)),
    angle: towards * 90,
  };
}

/** A drive's last loss is the one that a repair undoes, whatever it was called. */
function mended(lost: readonly string[], system: string): readonly string[] {
  const at = lost.findLastIndex((it) => it === system || (system === "drive hit" && /thrust$|drive$/.test(it)));
  return lost.filter((_, place) => place !== at);
}

function after(story: Story, poses: readonly Pose[], event: BattleEvent): Pose[] {
  const changed = (unit: number, change: Partial<Pose>): Pose[] => poses.with(unit, { ...poses[unit], ...change });
  switch (event.event) {
    case "range":
      return poses.map((pose, unit) => (pose.fate ? pose : { ...pose, ...abreast(story, unit, event.range) }));
    case "move":
      return changed(event.unit, { x: event.x, y: event.y, angle: (event.facing * 360) / CLOCK });
    case "fire":
    case "strike":
    case "stray":
      return poses[event.target].fate ? [...poses] : changed(event.target, { boxesLeft: event.boxesLeft });
    case "check":
      return changed(event.unit, { lost: [...poses[event.unit].lost, ...event.lost] });
    case "repair":
      return changed(event.unit, { lost: mended(poses[event.unit].lost, event.system) });
    case "lost":
      return changed(event.unit, { fate: event.fate });
    default:
      return [...poses];
  }
}

export function playbackOf(story: Story, notable: Playback["notable"], caption: string): Playback {
  const [first] = story.events;
  const range = first?.event === "range" ? first.range : undefined;
  let poses = story.units.map(
    ({ boxes }, unit): Pose => ({ ...abreast(story, unit, range ?? 0), boxesLeft: boxes, lost: [] }),
  );
  const setUp: Frame[] = range === undefined ? [] : [{ title: "Set-up", poses, shots: [], lines: [] }];
  const frames = [...groupBy(story.events, ({ turn }) => turn)].map(([turn, events]): Frame => {
    poses = events.reduce((now, event) => after(story, now, event), poses);
    return {
      title: turn ? `Turn ${turn}` : "Set-up",
      poses,
      shots: events.flatMap((it) => (it.event === "fire" ? { from: it.unit, to: it.target, damage: it.damage } : [])),
      lines: events.map((event) => sentenceOf(story, event)),
    };
  });
  return {
    trial: story.trial,
    notable,
    pieces: story.units.map(({ name, side, boxes }) => ({ name: capitalised(name), side, hue: side, boxes })),
    table: story.table ? [story.table.width, story.table.length] : undefined,
    frames: [...setUp, ...frames],
    ending: `${capitalised(endingOf(story))}.`,
    caption,
  };
}
