// Dirtside's shot and its lasting damage, die by die and chit by chit, for `plainSkirmish`. It knows two guns.

const LADDER = [0, 4, 6, 8, 10, 12];
const BANDS = { "HKP/3": [18, 30, 42], "MDC/2": [12, 24, 36] };
const COLOURS = [["red", "yellow", "green"], ["red", "yellow"], ["red"]];

const numbered = (colour, counts) => counts.flatMap((count, value) => Array(count).fill({ colour, value }));
const POT = [
  ...numbered("red", [5, 20, 15, 10]),
  ...numbered("yellow", [3, 10, 7, 5]),
  ...numbered("green", [3, 10, 7, 5]),
  ...Object.entries({ boom: 5, mobility: 7, target: 5, firer: 2 }).flatMap(([special, count]) =>
    Array(count).fill({ special }),
  ),
];

/** Each gives the results of one hit, as words. */
const HITS = {
  chits(size, band, armour, d) {
    const pot = [...POT];
    const hand = Array.from({ length: size }, () => pot.splice(d(pot.length) - 1, 1)[0]);
    const specials = hand.flatMap(({ special }) => special ?? []);
    if (specials.includes("firer")) return ["firer"];
    const score = hand.reduce((sum, { colour, value }) => sum + (COLOURS[band].includes(colour) ? value : 0), 0);
    return [...specials, score > armour ? "boom" : score === armour ? "damaged" : "none"];
  },
  dice(size, band, armour, d) {
    const defence = Math.max(d(8), d(LADDER[armour]));
    return [["none", "damaged", "boom"][Number(d([8, 6, 4][band]) > defence) + Number(d(LADDER[size]) > defence)]];
  },
  bell(size, band, armour, d) {
    const lead = Math.max(d([10, 8, 6][band]), d(LADDER[size])) - d(LADDER[armour]);
    if (lead !== 0) return [lead > 0 ? "boom" : "none"];
    const tie = d(10);
    return [tie === 1 ? "firer" : tie <= 6 ? "damaged" : tie <= 8 ? "mobility" : "target"];
  },
};

function bandOf(my, { range }) {
  const band = BANDS[my.weapon].findIndex((edge) => range <= edge);
  return band < 0 ? 3 : band + (my.damaged ? 1 : 0);
}

/** Enhanced fire control is a d8, a step up at close range and a step down at long, and another for moving fast. */
const dieOf = (my, at) => LADDER[4 - bandOf(my, at) - Number(at.went > my.move / 2)];

export const plainDirtside = (rules) => ({
  ready: (my, d) => (my.down && d(6) >= (my.backups ? 3 : 6) ? { down: false } : {}),
  canChange: (my, _target, at) => !my.down && bandOf(my, at) < 3 && dieOf(my, at) > 0,
  attack(my, target, at, d) {
    const signature = d([12, 10, 8, 6, 4][target.size - 1]);
    const results = Array.from({ length: my.barrels ?? 1 }).flatMap(() =>
      d(dieOf(my, at)) > signature ? HITS[rules](Number(my.weapon.at(-1)), bandOf(my, at), target.armour, d) : [],
    );
    const has = (result) => results.includes(result);
    const move = has("mobility") ? 0 : has("damaged") && !target.damaged ? Math.floor(target.move / 2) : target.move;
    return {
      damage: Number(has("boom")),
      my: { down: has("firer") },
      target: { move, damaged: target.damaged || has("damaged"), down: target.down || has("target") },
    };
  },
});
