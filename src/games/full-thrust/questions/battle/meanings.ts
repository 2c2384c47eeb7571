// What a page says that each of these words means. docs/rules.md has the whole of it.

export const FIRE_MEANINGS = {
  alternate: "the sides take turns, a ship at a time, and damage applies at once",
  simultaneous: "every ship fires before any damage applies",
};

export const DOCTRINE_MEANINGS = {
  best: "a ship divides its fire in whichever way wastes least",
  concentrate: "a ship fires everything as one salvo at one target",
  split: "a ship fires one salvo each at as many targets as it can",
};

export const TARGETING_MEANINGS = {
  threat: "ships fire first at the enemy with most firepower for the boxes that it has left",
  weakest: "ships fire first at the enemy with fewest boxes left",
  "in-order": "ships take the enemy in the order of its list",
};

export const PILOT_MEANINGS = {
  best: "a pilot who looks two turns ahead, in whichever style wins most against this enemy",
  standoff: "a pilot who holds the longest range at which it can hurt the enemy",
  pursue: "a pilot who looks a turn ahead for the best exchange of fire",
  chase: "a pursuing pilot who never spins round while coasting",
  joust: "a pilot who points at the nearest enemy and burns straight at it",
  evade: "a pilot who runs away",
  drift: "a pilot who gives no orders",
};

export const VICTORY_MEANINGS = {
  "last-standing": "a battle that reaches its turn limit is a stalemate",
  points: "a battle that reaches its turn limit goes to the side that has sunk, crippled or damaged more points",
};

export const PRICING_MEANINGS = {
  npv: "the Fleet Book's own points, in which a bare hull costs its mass",
  cpv: "the players' revised points, in which a bare hull costs the square of its mass over 100",
};
