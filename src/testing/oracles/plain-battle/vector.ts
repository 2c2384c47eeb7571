// Vectored Thrust, and the Fleet Book's own vector rules. Orders are a list, each of a code and an amount.
import { along } from "./arcs.js";
import { remembered, total } from "./dice.js";
import { TABLE } from "./table.js";

/** Where each push goes, in clock points from the bow. `R` is a turn by thrusters, and `F` a free one. */
const PUSHES = { MD: 0, PS: 3, PR: 6, PP: 9 };
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];

const handlingOf = (ship) => ({
  thrust: TABLE.thrustOf(ship),
  isFighter: ship.hull === "fighter",
  isAgile: ship.abilities?.includes("agile"),
  isFleetBook: Boolean(ship.design),
});

function allows(handling, orders) {
  const amountsOf = (codes) => orders.filter(([code]) => codes.includes(code)).map(([, amount]) => Math.abs(amount));
  const [burns, turns, pushes, free] = [["MD"], ["R"], ["PS", "PR", "PP"], ["F"]].map(amountsOf);
  if (free.length > 0) return orders.length === 1 && VECTOR.turnsFreely(handling);
  if (handling.isFleetBook && (turns.length > 1 || pushes.length > 1)) return false;
  const drive = total(burns, Number);
  const thrusters = total(turns, (points) => VECTOR.costOfTurn(points, handling)) + total(pushes, Number);
  return drive <= handling.thrust && VECTOR.affords(handling, drive, thrusters);
}

/** What a pilot picks among: a turn alone, before or after a burn, or after the longest push. */
function ordersFor(handling) {
  const isLegal = (orders) => allows(handling, orders);
  const amounts = Array.from({ length: handling.thrust }, (_, at) => at + 1);
  const powered = TURNS.flatMap((points) => {
    const turn = points ? [["R", points]] : [];
    const burns = amounts.flatMap((amount) => [
      [...turn, ["MD", amount]],
      ...(points ? [[["MD", amount], ...turn]] : []),
    ]);
    const pushes = ["PR", "PP", "PS"].map((code) => amounts.map((it) => [[code, it], ...turn]).findLast(isLegal));
    return [turn, ...burns, ...pushes.filter(Boolean)];
  });
  return [[], ...TURNS.slice(1).map((points) => [["F", points]]), ...powered].filter(isLegal);
}

export const VECTOR = {
  none: [],

  read: (text, { facing }) =>
    [...text.matchAll(/([A-Z]+)(\d+)/g)].map(
      ([, code, amount]) =>
        ({ RS: ["R", +amount], RP: ["R", -amount], F: ["F", amount - facing] })[code] ?? [code, +amount],
    ),

  turnsFreely: ({ isFleetBook }) => !isFleetBook,

  costOfTurn: (points, { isFleetBook }) => (isFleetBook ? 1 : points),

  keepsWholeSpeed: (ship) => Boolean(ship.design),

  affords({ thrust, isFighter, isAgile }, drive, thrusters) {
    if (!isFighter) return thrusters <= thrust / 2;
    return thrusters === 0 || drive + thrusters <= (isAgile ? thrust : thrust / 2);
  },

  isLegal: (ship, orders) => allows(handlingOf(ship), orders),

  ordersFor(ship) {
    const handling = handlingOf(ship);
    const rules = [VECTOR.affords, VECTOR.turnsFreely, VECTOR.costOfTurn];
    return remembered([...rules, ...Object.values(handling)], () => ordersFor(handling));
  },

  fly(ship, orders) {
    ship.usedThrust = false;
    for (const [code, amount] of orders) {
      ship.usedThrust ||= code !== "F";
      if (code in PUSHES) {
        const push = along(ship.facing + PUSHES[code], amount);
        ship.vx += push.x;
        ship.vy += push.y;
      } else ship.facing += amount;
    }
    ship.coasting = orders.length === 0;
    ship.x += ship.vx;
    ship.y += ship.vy;
    const exact = Math.sqrt(ship.vx ** 2 + ship.vy ** 2);
    ship.speed = VECTOR.keepsWholeSpeed(ship) ? Math.round(exact + 1e-9) : exact;
    ship.vx *= exact && ship.speed / exact;
    ship.vy *= exact && ship.speed / exact;
  },
};
