/** Our choices about how any game is played, by the question that they bear on. */
export const SKIRMISH_RULINGS = {
  attack: [
    "In `attack`, a go is all of a unit's attacks, each as the last left things. Those after a kill are thrown at the target as it last stood, so damage includes overkill.",
  ],
  skirmish: [
    "The field is a line, so speed and reach count, and flanks and terrain do not.",
    "A side's most dangerous units go first. Groups are formed at the start, and a unit's initiative is read at the start of each turn.",
    "A group spreads its shots evenly over the enemies that it could change. A shot at a fresh wreck still costs the attacker whatever it would have.",
    "Under simultaneous fire, what a unit's attack does to its own stats is added to what the enemy did to them, but takes no stat other than hp below 0.",
    "Under `cheapest`, an owner gives up the less dangerous of two units that cost the same, or that have no cost.",
  ],
  price: [
    "`price` and `exploit` fight thousands of pairings, so `best` does not try other styles in each: every unit keeps to the range that suits it.",
    "Where a rule goes by points, as `cheapest` and `breaks_at` do, it goes by today's.",
  ],
};
