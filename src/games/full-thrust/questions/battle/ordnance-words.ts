// What a replay says of missiles, plasma bolts, fighter groups and point defence.
import { capitalised, counted } from "../../../../core/words.js";
import { tenths } from "../../../../report/words/numbers.js";
import type { BattleEvent, Landed, OrdnanceEvent, Story } from "../../battle/replay/story.js";

export function effectOf({ damage, armour, boxesLeft }: Landed): string {
  const boxes = counted(boxesLeft, "box", "boxes");
  const left = armour ? `${armour.stopped} of it on armour, ${boxes} and ${armour.left} armour` : boxes;
  return damage ? `${damage} damage, ${left} left` : "no damage";
}

function strikeWords({ units, attackers }: Story, event: Extract<OrdnanceEvent, { event: "strike" }>): string {
  const [{ sort }, { came, hits }, target] = [attackers[event.attacker], event, units[event.target].name];
  if (sort === "group") return `attacks ${target} with ${counted(hits, "fighter")}: ${effectOf(event)}`;
  if (sort === "bolt")
    return hits
      ? `bursts on ${target} at strength ${hits}: ${effectOf(event)}`
      : `is put out before it reaches ${target}`;
  if (sort === "heavy") return hits ? `hits ${target}: ${effectOf(event)}` : `is shot down short of ${target}`;
  const stopped =
    came > hits
      ? `, of which ${hits === 0 && came > 1 ? "all" : came - hits} ${came - hits > 1 ? "are" : "is"} shot down`
      : "";
  return `finds ${target} with ${counted(came, "missile")}${stopped}${hits ? `: ${effectOf(event)}` : ""}`;
}

export function ordnanceSentence(story: Story, event: BattleEvent & OrdnanceEvent): string {
  const { units, attackers, flew } = story;
  const ship = "unit" in event ? capitalised(units[event.unit].name) : "";
  const { name = "", sort } = "attacker" in event ? attackers[event.attacker] : {};
  const it = capitalised(name);
  switch (event.event) {
    case "shroud":
      return `${ship} raises its shroud.`;
    case "launch": {
      const where = flew.length ? `, with its marker at ${tenths(event.x)}, ${tenths(event.y)}` : "";
      const left = event.shotsLeft === undefined ? "" : ` It has ${event.shotsLeft || "no"} more.`;
      return `${ship} launches ${name} at ${units[event.target].name}${where}.${left}`;
    }
    case "fly": {
      const where = `${tenths(event.x)}, ${tenths(event.y)}`;
      if (event.turn === 0) return `${it} starts at ${where}, with ${counted(event.fighters, "fighter")}.`;
      return `${it} ${event.isSecond ? "makes a second move" : "flies"} to ${where}.`;
    }
    case "home":
      return `${it} has ${event.isTired ? "no endurance left" : "nothing left that it can fight"}, and leaves.`;
    case "wasted":
      return `${it} finds no ship.`;
    case "dogfight": {
      const kills = event.kills ? `${event.kills} killed, ${event.fighters || "none"} left` : "no kills";
      return `${it} dogfights ${attackers[event.enemy].name} with ${counted(event.dice, "fighter")}: ${kills}.`;
    }
    case "defence": {
      const result = sort === "bolt" ? `${event.kills} off its strength` : counted(event.kills, "kill");
      return `${ship} fires ${event.dice} ${event.weapons} at ${name}: ${event.kills ? result : "no effect"}.`;
    }
    case "shot down":
      return `${it} loses ${counted(event.kills, "fighter")} to point defence, and has ${event.fighters || "none"} left.`;
    case "blast": {
      const fate = sort === "group" ? `loses ${counted(event.kills, "fighter")}` : "is destroyed";
      return `${it} is caught by ${attackers[event.enemy].name}, and ${fate}.`;
    }
    case "stray":
      return `${ship} hits ${units[event.target].name} with a stray shot: ${effectOf(event)}.`;
    case "strike":
      return `${it} ${strikeWords(story, event)}.`;
  }
}
