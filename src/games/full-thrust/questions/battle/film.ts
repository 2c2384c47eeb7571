import { stalemateText } from "../../../../balance/sides/remarks.js";
import { groupBy } from "../../../../core/lists.js";
import { capitalised } from "../../../../core/words.js";
import {
  abreast,
  type Frame,
  type Marker,
  type Playback,
  type Pose,
  type Spot,
} from "../../../../study/contract/playback.js";
import type { BattleEvent, Story } from "../../battle/replay/story.js";
import { CLOCK } from "../../rules/movement/clock.js";
import { endingOf, sentenceOf } from "./narration.js";

function inLine({ units }: Story, unit: number, range: number): Pick<Pose, "x" | "y" | "angle"> {
  const sisters = [...units.keys()].filter((at) => units[at].side === units[unit].side);
  return abreast(Number(units[unit].side !== units[0].side), sisters.indexOf(unit), sisters.length, range);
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
      return poses.map((pose, unit) => (pose.fate ? pose : { ...pose, ...inLine(story, unit, event.range) }));
    case "move":
      return changed(event.unit, { x: event.x, y: event.y, angle: (event.facing * 360) / CLOCK });
    case "fire":
    case "strike":
    case "stray":
      return poses[event.target].fate
        ? [...poses]
        : changed(event.target, { boxesLeft: event.boxesLeft, ...(event.armour && { armourLeft: event.armour.left }) });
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

/** A turn's missiles and groups, and all its shots. `groups` holds those that are flying, from one turn to the next. */
function attacksIn(
  { units, attackers }: Story,
  events: readonly BattleEvent[],
  poses: readonly Pose[],
  groups: Map<number, Marker>,
): Pick<Frame, "markers" | "shots"> {
  const shown = new Map(groups);
  const shots: Frame["shots"][number][] = [];
  for (const event of events) {
    if (event.event === "fire")
      shots.push({
        from: poses[event.unit],
        to: poses[event.target],
        hue: units[event.unit].side,
        isHit: event.damage > 0,
      });
    if (!("attacker" in event)) continue;
    const { name, side: hue } = attackers[event.attacker];
    if (event.event === "fly" || event.event === "launch") {
      const marker = { name: capitalised(name), hue, x: event.x, y: event.y };
      shown.set(event.attacker, event.event === "launch" ? { ...marker, radius: event.radius } : marker);
      if (event.event === "fly") groups.set(event.attacker, marker);
    }
    const own = shown.get(event.attacker);
    const shoot = (from: Spot | undefined, to: Spot | undefined, side: Marker["hue"], isHit: boolean): unknown =>
      from && to && shots.push({ from, to, hue: side, isHit });
    if (event.event === "strike") shoot(own, poses[event.target], hue, event.damage > 0);
    if (event.event === "dogfight") shoot(own, shown.get(event.enemy), hue, event.kills > 0);
    if (event.event === "defence") shoot(poses[event.unit], own, units[event.unit].side, event.kills > 0);
    if (event.event === "home") groups.delete(event.attacker);
    if ("fighters" in event && event.fighters === 0)
      groups.delete(event.event === "dogfight" ? event.enemy : event.attacker);
  }
  return { markers: [...shown.values()], shots };
}

function endingText(story: Story): string {
  if (story.result !== "stalemate") return `${capitalised(endingOf(story))}.`;
  const last = story.events.findLast(({ event }) => event !== "score")?.turn ?? 0;
  return stalemateText(last, story.turns);
}

export function playbackOf(story: Story, notable: Playback["notable"], caption: string): Playback {
  const [first] = story.events;
  const range = first?.event === "range" ? first.range : undefined;
  let poses = story.units.map(
    ({ boxes }, unit): Pose => ({ ...inLine(story, unit, range ?? 0), boxesLeft: boxes, lost: [] }),
  );
  const setUp: Frame[] = range === undefined ? [] : [{ title: "Set-up", poses, shots: [], lines: [] }];
  const groups = new Map<number, Marker>();
  const frames = [...groupBy(story.events, ({ turn }) => turn)].map(([turn, events]): Frame => {
    poses = events.reduce((now, event) => after(story, now, event), poses);
    return {
      title: turn ? `Turn ${turn}` : "Set-up",
      poses,
      ...attacksIn(story, events, poses, groups),
      lines: events.map((event) => sentenceOf(story, event)),
    };
  });
  return {
    trial: story.trial,
    notable,
    pieces: story.units.map(({ name, side, boxes, armour, arcs }) => ({
      name: capitalised(name),
      hue: side,
      boxes,
      armour,
      arcs,
    })),
    table: story.table ? [story.table.width, story.table.length] : undefined,
    frames: [...setUp, ...frames],
    ending: endingText(story),
    caption,
  };
}
