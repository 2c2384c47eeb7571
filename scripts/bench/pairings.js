// The pairings on which pilots are judged: packs, duels and mixed fleets, of near-equal points but for the last few.

export const SHIPS = {
  kiter: { mass: 12, thrust: 8, weapons: "A" },
  slug: { mass: 40, thrust: 2, weapons: "5B" },
  slow: { extends: "destroyer", thrust: 2 },
  quick: { extends: "destroyer", thrust: 8 },
  lancer: { mass: 26, thrust: 6, weapons: "2PT+B", screens: 1 },
  "fb-raider": { edition: "fleet-book", mass: 40, thrust: 6, firecons: 2, weapons: "beam3 + PT + 2 beam1" },
  "fb-gunship": {
    edition: "fleet-book",
    mass: 50,
    thrust: 5,
    advanced_drive: true,
    armour: 4,
    firecons: 2,
    weapons: "2 kgun3 + kgun1",
  },
};

const pair = (red, blue, rules, more = {}) => ({ red, blue, rules, ...more });
const underBoth = (red, blue) => ["classic", "fma"].map((rules) => pair(red, blue, rules));

const FLEETS = [
  ...underBoth("10 corvette", "battleship"),
  ...underBoth("5 destroyer", "battleship"),
  ...underBoth("heavy-cruiser", "heavy-cruiser"),
  pair("7 frigate", "battleship", "classic"),
  pair("2 light-cruiser", "battlecruiser", "fma"),
  pair("3 destroyer", "3 destroyer", "fma"),
  pair("2 destroyer", "light-cruiser", "classic"),
  pair("2 lancer", "2 escort-cruiser", "classic"),
  pair("battleship + 3 destroyer", "2 heavy-cruiser + 4 frigate", "fma"),
  pair("battlecruiser + light-cruiser + 2 corvette", "heavy-cruiser + 4 destroyer + corvette", "classic"),
  pair("4 fb-destroyer", "fb-battleship", "fleet-book"),
  pair("fb-heavy-cruiser", "2 fb-raider", "fleet-book"),
  pair("2 fb-gunship + fb-frigate", "fb-heavy-cruiser + fb-light-cruiser", "fleet-book"),
];

export const EVEN_PAIRINGS = [
  ...["cinematic", "vector"].flatMap((movement) => FLEETS.map((fleets) => ({ ...fleets, movement }))),
  pair("4 destroyer", "battlecruiser", "fma", { movement: "vector", table: "72x48" }),
  pair("4 destroyer", "battlecruiser", "classic", { movement: "cinematic", table: "open" }),
  pair("starfury", "narn-fighter", "classic", { movement: "vector" }),
  pair("3 starfury", "3 starfury", "classic", { movement: "vector" }),
];

const KITE = { table: "open", range: 60, turn_limit: 200 };

/** Red has only its thrust to win by. */
export const THRUST_PAIRINGS = [
  pair("3 quick", "3 slow", "fma", { movement: "cinematic" }),
  ...["cinematic", "vector"].map((movement) => pair("kiter", "slug", "classic", { ...KITE, movement })),
];
