import { beforeAll, expect, test } from "vitest";
import { storiesOf } from "../../../testing/battles.js";
import { makeMistake } from "../../../testing/comparing.js";
import { THOROUGH } from "../../../testing/helpers.js";
import { ARCS } from "../../../testing/oracles/plain-battle/arcs.js";
import { CINEMATIC } from "../../../testing/oracles/plain-battle/cinematic.js";
import { DEFINITIONS } from "../../../testing/oracles/plain-battle/compare.js";
import { faultIn } from "../../../testing/oracles/plain-battle/referee.js";
import { TABLE } from "../../../testing/oracles/plain-battle/table.js";
import { VECTOR } from "../../../testing/oracles/plain-battle/vector.js";

const SECOND = { rules: "fma", red: "crab + light-cruiser + frigate", blue: "broadsider + destroyer" };
const BOOK = { rules: "fleet-book", red: "nimble-lancer + sidewinder", blue: "slow-sidewinder + shell + picket" };
const FIGHTERS = { rules: "classic", red: "2 starfury + strafer", blue: "vt-frigate + narn-fighter" };
const CROWD = { rules: "fma", red: "11 frigate + 2 crab", blue: "battleship + 6 corvette", table: "36x14" };

const FIGHTS = ["cinematic", "vector"].flatMap((movement) =>
  [
    // Each `best` costs a tournament, so in the quick run the editions take turns.
    { ...SECOND, pilot: THOROUGH || movement === "vector" ? "best" : "pursue" },
    { ...BOOK, pilot: THOROUGH || movement === "cinematic" ? "best" : "pursue" },
    { ...BOOK, red_pilot: "joust", blue_pilot: "pursue", table: "40x30", speed: 9, fire: "simultaneous" },
    { ...CROWD, red_pilot: "standoff", blue_pilot: "evade", range: 31, turn_limit: 6 },
    { ...FIGHTERS, red_pilot: THOROUGH ? "best" : "standoff", blue_pilot: "chase" },
  ].map((fight) => ({ movement, turn_limit: 15, ...fight })),
);

let told = [];

beforeAll(async () => {
  told = await Promise.all(FIGHTS.map((fight) => storiesOf(fight, THOROUGH ? 300 : 12, DEFINITIONS)));
});

const faultsIn = (at) => told[at].flatMap((story) => faultIn(story, FIGHTS[at]) ?? []);

test.each(FIGHTS.map((it, at) => [it.movement, it.red, it.pilot ?? it.red_pilot, at]))(
  "under %s movement, every move, shot and ending of %s under %s keeps the rules",
  (_movement, _red, _pilot, at) => {
    expect(told[at].some(({ events }) => events.some(({ event }) => event === "fire"))).toBe(true);
    expect(faultsIn(at)).toEqual([]);
  },
);

const { legsOf, mostTurn } = CINEMATIC;
const { ofFour } = ARCS;
const { sight } = TABLE;
const seeing = (wrong) => ({ sight: (ship, target) => ({ ...sight(ship, target), ...wrong }) });

// Each is made in the referee's own rules, so it also shows that the replays put that rule to use.
test.each([
  ["the larger half of a turn first", "wrong move", CINEMATIC, { legsOf: (...move) => legsOf(...move).toReversed() }],
  ["2nd-edition turns rounded down", "illegal", CINEMATIC, { mostTurn: (it) => mostTurn({ ...it, design: {} }) }],
  ["no advanced drive", "illegal", CINEMATIC, { mostTurn: (it) => mostTurn({ ...it, hasAdvancedDrive: false }) }],
  ["no turn at thrust 1", "illegal", CINEMATIC, { mostTurn: (it) => mostTurn({ ...it, hasJustTurned: true }) }],
  ["no drive after one hit", "illegal", TABLE, { thrustOf: ({ thrust, driveHits }) => (driveHits ? 0 : thrust) }],
  ["a Fleet Book rotation paid by the point", "illegal", VECTOR, { costOfTurn: (points) => points }],
  ["Fleet Book speeds left unrounded", "wrong move", VECTOR, { keepsWholeSpeed: () => false }],
  ["one rank", "wrong set-up", TABLE, { ranksFor: () => 1 }],
  ["a table without edges", "wrong fate", TABLE, { isOff: () => false }],
  ["port for starboard", "out of range or arc", ARCS, { ofFour: (bearing) => ofFour(-bearing) }],
  ["fire aft under thrust", "held its fire", TABLE, { firesAft: (ship) => Boolean(ship.design) }],
  ["no coasting", "wrong hull die", TABLE, seeing({ coasting: false })],
  ["no shift from the rear", "wrong hull die", TABLE, seeing({ fromRear: false })],
])("the referee tells the rules from %s", (_, fault, part, wrong) => {
  makeMistake(part, wrong);
  expect(FIGHTS.some((_fight, at) => faultsIn(at).some((it) => it.includes(fault)))).toBe(true);
});
