import { expect, test } from "vitest";
import { CINEMATIC } from "../../../../testing/oracles/plain-battle/cinematic.js";
import { CINEMATIC_ORDERS } from "./cinematic-orders.js";

const DRIVES = {
  "2nd-edition": undefined,
  "Fleet Book": { advancedDrive: false },
  advanced: { advancedDrive: true },
};

const shipWith = (drive, thrust) => ({ name: "tug", thrust, abilities: [], fleetBook: DRIVES[drive] });
const track = (drive, thrust, orders, speed = 0) =>
  CINEMATIC_ORDERS.fly(shipWith(drive, thrust), orders.split(";"), speed);
const close = (value) => expect.closeTo(value, 9);
const COS_30 = Math.sqrt(3) / 2;

/** The last move, by a ship that comes to its course while halted, and then gets up speed. */
function moveFrom(course, speed, order) {
  const [, from, to] = track("advanced", 12, `S${course}; +${speed}; ${order}`);
  expect(from).toMatchObject({ facing: course, speed });
  return { ...to, x: to.x - from.x, y: to.y - from.y };
}

test('course 3, speed 10, port 3 is 5" on course 2 and then 5" on course 12', () => {
  expect(moveFrom(3, 10, "P3")).toMatchObject({ x: close(5 * COS_30), y: close(2.5 + 5), speed: 10, facing: 12 });
});

test('course 7, speed 6, +5 and starboard 1 is 5" on course 7 and then 6" on course 8', () => {
  const [x, y] = [close(-2.5 - 6 * COS_30), close(-5 * COS_30 - 3)];
  expect(moveFrom(7, 6, "+5 S1")).toMatchObject({ x, y, speed: 11, facing: 8 });
});

test("no order is straight on, and a halted ship may turn", () => {
  expect(track("2nd-edition", 4, ";-;-3;S2", 3)).toMatchObject([
    { x: 0, y: 3, speed: 3, facing: 12 },
    { x: 0, y: 6, speed: 3, facing: 12 },
    { x: 0, y: 6, speed: 0, facing: 12 },
    { x: 0, y: 6, speed: 0, facing: 2 },
  ]);
});

test.each([
  ["2nd-edition", [0, 1, 1, 2, 2, 3, 3, 4, 4]],
  ["Fleet Book", [0, 1, 1, 1, 2, 2, 3, 3, 4]],
  ["advanced", [0, 1, 2, 3, 4, 5, 6, 7, 8]],
])("a %s drive of thrust 0 to 8 turns %j points at most", (drive, limits) => {
  for (const [thrust, most] of limits.entries()) {
    expect(track(drive, thrust, `S${most} +${thrust - most}`)).toMatchObject([{ facing: most || 12 }]);
    expect(() => track(drive, thrust, `P${most + 1}`)).toThrow(/illegal for tug/);
    expect(() => track(drive, thrust, `S${most} -${thrust - most + 1}`, 20)).toThrow(`it has thrust ${thrust}`);
  }
});

test("only an ordinary Fleet Book drive of thrust 1 must wait a turn between turns", () => {
  expect(track("Fleet Book", 1, "S1; +1; S1").at(-1).facing).toBe(2);
  expect(() => track("Fleet Book", 1, "S1; P1")).toThrow(/turn 2.*two turns running/);
  for (const ship of [
    ["2nd-edition", 1],
    ["advanced", 1],
    ["Fleet Book", 2],
  ])
    expect(track(...ship, "S1; S1").at(-1).facing).toBe(2);
});

test.each(["+2 P1", "p1 +2", "+2,P1", "+ 2 p 1", "+2P1", "P1+2", " +2\u00a0P1 "])("%j is +2 P1", (text) => {
  expect(track("2nd-edition", 4, text)).toMatchObject([{ orders: "+2 P1", speed: 2, facing: 11 }]);
});

test("a word processor's dash is a minus", () => {
  expect(track("2nd-edition", 4, "–1; −1", 5).at(-1).speed).toBe(3);
});

test.each([
  ["-3", /speed is 2, and cannot go below 0/],
  ["S3", /may turn 2 points at most/],
  ["+1 +1", /two changes of speed/],
  ["P1 S1", /two turns/],
  ["MD2", /"MD2" is not an order/],
  ["2", /not an order/],
  ["+1.5", /not an order/],
  ["P", /not an order/],
  ["+1234567", /not an order|it has thrust 4/],
])("%s is refused", (text, cause) => {
  expect(() => track("2nd-edition", 4, text, 2)).toThrow(cause);
});

test.each(Object.keys(DRIVES))(
  "every move that a pilot is offered for a %s drive is legal, and ends where it says",
  (drive) => {
    for (const thrust of [0, 1, 2, 3, 5, 8, 13])
      for (const speed of [0, 1, 4, 9])
        for (const hasJustTurned of [false, true]) {
          const moves = CINEMATIC_ORDERS.moves(shipWith(drive, thrust), { thrust, speed, hasJustTurned });
          expect(moves.map(({ isPowered }) => isPowered)).toEqual(moves.map((_, at) => at > 0));
          for (const move of moves) {
            const design = { design: DRIVES[drive], hasAdvancedDrive: drive === "advanced", thrust, driveHits: 0 };
            const ship = { ...design, x: 0, y: 0, facing: 0, speed, hasJustTurned };
            const order = CINEMATIC.read(move.show(12));
            expect(CINEMATIC.isLegal(ship, order)).toBe(true);
            CINEMATIC.fly(ship, order);
            const said = [
              move.abeam,
              move.ahead + speed,
              move.gainAbeam,
              move.gainAhead + speed,
              move.speed,
              move.turn,
            ];
            const flown = [ship.x, ship.y, ship.vx, ship.vy, ship.speed, (ship.facing + 12) % 12];
            expect(Math.max(...said.map((figure, at) => Math.abs(figure - flown[at])))).toBeLessThan(1e-9);
          }
        }
  },
);
