import { describe, expect, test } from "vitest";
import { catalogWith } from "../../../../testing/plans.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { VECTOR_ORDERS } from "./vector-orders.js";

const catalog = catalogWith();
const [{ ships }, rulesets] = [catalog.from(SHIPYARD), catalog.allRulesets];
const classic = rulesets.get("classic");
const flown = (ship, orders, rules = classic) =>
  VECTOR_ORDERS.fly(ships.get(ship), orders.split(";"), 0, rules)
    .map(({ orders: _, ...fix }) => fix)
    .at(-1);
const ROOT_3 = Math.sqrt(3);

test.each([
  ["starfury", "MD6; RS3 MD3", 3, 12, Math.sqrt(45), 3],
  ["starfury", "MD6; ; ", 0, 18, 6, 12],
  ["starfury", "MD2; F7; MD2", -1, 6 - ROOT_3, Math.hypot(1, 2 - ROOT_3), 7],
  ["narn-fighter", "MD1 RP2", 0, 1, 1, 10],
  ["narn-fighter", "RP2 MD2", -ROOT_3, 1, 2, 10],
  ["destroyer", "MD6 PS3; PP1 PR2", 5, 10, Math.sqrt(20), 12],
  ["destroyer", "md0 f3; PS2", 0, -2, 2, 3],
])("%s flies %s", (ship, orders, x, y, speed, facing) => {
  const close = (value) => expect.closeTo(value, 12);
  expect(flown(ship, orders)).toEqual({ x: close(x), y: close(y), speed: close(speed), facing });
});

test.each([
  ["starfury", "MD7", /main drive budget is 6/],
  ["starfury", "MD6; RS3 MD4", /turn 2.*agile fighter's budget.* 6, and these orders use 7/],
  ["narn-fighter", "RS1 MD4", /half its thrust, 4, and these orders use 5/],
  ["destroyer", "RS2 PP2", /thruster budget is half its thrust, 3/],
  ["destroyer", "MD1 F6", /applies no thrust/],
  ["destroyer", "F13", /not a facing/],
  ["destroyer", "GO3", /not an order/],
])("%s may not fly %s", (ship, orders, cause) => {
  expect(() => flown(ship, orders)).toThrow(cause);
});

test("a ruleset can keep free rotation for units at rest", () => {
  const rules = { ...classic, freeRotation: "at-rest" };
  expect(flown("starfury", "F3; MD2; PR2; F9", rules).facing).toBe(9);
  expect(() => flown("starfury", "MD1; F3", rules)).toThrow(/free rotation/);
});

describe("under the Fleet Book", () => {
  const rules = rulesets.get("fleet-book");
  const track = (thrust, orders, speed = 0) =>
    VECTOR_ORDERS.fly({ ...ships.get("fb-destroyer"), thrust }, orders.split(";"), speed, rules);

  test("one thruster point rotates to any facing, and thrusters come on top of the main drive", () => {
    expect(track(2, "RS6 MD2")).toMatchObject([{ x: 0, y: -2, speed: 2, facing: 6 }]);
    expect(track(6, "MD6 PS2 RP5")).toMatchObject([{ x: 2, y: 6, speed: 6, facing: 7 }]);
  });

  test("a move is made in full, and then the speed is rounded and the course kept", () => {
    // The first move is √20, or 4.47 inches, and the next 4 along the same line.
    const share = 1 + 4 / Math.sqrt(20);
    expect(track(4, "MD4 PS2;")).toMatchObject([
      { x: 2, y: 4, speed: 4 },
      { x: expect.closeTo(2 * share, 12), y: expect.closeTo(4 * share, 12), speed: 4 },
    ]);
    // √13 is 3.61.
    expect(track(4, "PP2", 3)).toMatchObject([{ x: -2, y: 3, speed: 4 }]);
  });

  test.each([
    [6, "RS1 MD1 RP1", /one rotation and one push/],
    [6, "PS1 PR1", /one rotation and one push/],
    [5, "RS1 PP2", /half its thrust, 2, and these orders use 3/],
    [1, "RS1", /half its thrust, 0/],
    [4, "MD5", /main drive budget is 4/],
    [6, "F3", /free rotation/],
    [6, "MD1; F3", /turn 2.*free rotation/],
  ])("thrust %i may not fly %s", (thrust, orders, cause) => {
    expect(() => track(thrust, orders)).toThrow(cause);
  });

  test("an advanced drive flies like any other", () => {
    const movesWith = (advancedDrive) =>
      VECTOR_ORDERS.moves({ abilities: [], fleetBook: { advancedDrive } }, { thrust: 4, speed: 1 }, rules).map((move) =>
        move.show(12),
      );
    expect(movesWith(true)).toContain("RS6 MD4");
    expect(movesWith(true)).toEqual(movesWith(false));
  });
});
