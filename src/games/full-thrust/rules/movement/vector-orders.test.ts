import { expect, test } from "vitest";
import { catalogWith } from "../../../../testing/plans.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { VECTOR_ORDERS } from "./vector-orders.js";

const catalog = catalogWith();
const [{ ships }, rulesets] = [catalog.from(SHIPYARD), catalog.allRulesets];
const classic = rulesets.get("classic");
const flown = (ship, orders, rules = classic) =>
  VECTOR_ORDERS.fly(ships.get(ship), orders.split(";"), rules)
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
