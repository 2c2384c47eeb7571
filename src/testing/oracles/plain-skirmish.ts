// A skirmish played die by die, straight from the manual. It shares no code with the product. Its players are only those
// whose every choice the manual fixes: hold or advance, and in-order, cheapest or weakest.

export function diceFrom(seed) {
  let state = seed;
  const share = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return (sides) => 1 + Math.floor(share() * sides);
}

/**
 * A game has `canChange(my, target, at)`, `attack(my, target, at, d)` and perhaps `upkeep(my, at, d)` and `ready(my, d)`.
 * They return `{ my, target, damage, flees }`, where the first two hold new stats. `forces` list units in their order of going.
 */
export function plainSkirmish(game, forces, settings, d) {
  const { range = 24, fire = "alternate", first = "coin", group = 1, tactics = "hold", turn_limit = 50 } = settings;
  const sides = forces.map((force, side) =>
    force.map((stats) => ({
      side,
      kind: stats,
      x: side ? range : 0,
      stats: { hp: 1, move: 0, attacks: 1, initiative: 0, ...stats },
    })),
  );
  const groups = sides.map((units) => {
    const all = [];
    for (const unit of units) {
      if (all.at(-1)?.[0].kind === unit.kind && all.at(-1).length < group) all.at(-1).push(unit);
      else all.push([unit]);
    }
    return all;
  });
  const isIn = (unit) => !unit.isOut;
  const left = (side) => sides[side].filter(isIn);
  const situation = (side, turn) => ({
    turn,
    friends: left(side).length,
    enemies: left(1 - side).length,
    losses: sides[side].length - left(side).length,
  });
  const ending = (turn, out = [0, 1].map((side) => left(side).length === 0)) =>
    (out[0] || out[1]) && {
      result: out[0] ? (out[1] ? "mutual" : "blue") : "red",
      turn,
      losses: [0, 1].map((side) => situation(side).losses),
    };

  function advance(unit) {
    const gap = Math.min(...left(1 - unit.side).map(({ x }) => Math.abs(x - unit.x)));
    unit.went = tactics === "advance" ? Math.min(unit.stats.move, gap - 1) : 0;
    unit.x += unit.side ? -unit.went : unit.went;
  }

  function shoot(units, seen, own = (unit) => unit.stats) {
    const named = [];
    const at = (unit, target) => ({ ...seen(), range: Math.abs(unit.x - target.x), went: unit.went });
    const roll = ({ unit, target, stood }) => {
      const stats = isIn(target) ? target.stats : stood;
      if (!game.canChange(own(unit), stats, at(unit, target))) return;
      const done = game.attack(own(unit), stats, at(unit, target), d);
      for (const mine of new Set([own(unit), unit.stats])) Object.assign(mine, done.my);
      if (isIn(target)) Object.assign(target.stats, done.target, { hp: target.stats.hp - (done.damage ?? 0) });
      if (target.stats.hp <= 0) target.isOut = true;
    };
    for (const unit of units) {
      for (let count = own(unit).attacks; count > 0; count--) {
        const shotsAt = (target) => named.filter((shot) => shot.target === target).length;
        const order = (target) =>
          settings.targeting === "cheapest"
            ? target.stats.cost
            : settings.targeting === "weakest"
              ? target.stats.hp
              : 0;
        const [target] = left(1 - unit.side)
          .filter((it) => game.canChange(own(unit), it.stats, at(unit, it)))
          .sort((a, b) => shotsAt(a) - shotsAt(b) || order(a) - order(b));
        if (!target) break;
        if (group > 1) named.push({ unit, target, stood: { ...target.stats } });
        else roll({ unit, target });
      }
    }
    named.forEach(roll);
  }

  for (let turn = 1; turn <= turn_limit; turn++) {
    const counts = groups.map((all) => all.filter((units) => units.some(isIn)).length);
    const byCount = first === "fewer" && counts[0] !== counts[1];
    const starter = first === "red" ? 0 : first === "blue" ? 1 : byCount ? Number(counts[1] < counts[0]) : d(2) - 1;
    for (const unit of sides.flat()) Object.assign(unit, { went: 0, step: unit.stats.initiative });
    for (const step of [...new Set(sides.flat().map((unit) => unit.step))].sort((a, b) => b - a)) {
      const going = (units) => units.filter((unit) => isIn(unit) && unit.step === step);
      const queues = [starter, 1 - starter].map((side) => [...groups[side]]);
      if (fire === "simultaneous") {
        // Only one side may have units that move, so nobody meets in the middle.
        const all = queues.flat().map(going);
        all.flat().forEach(advance);
        const [before, seen] = [
          new Map(all.flat().map((unit) => [unit, { ...unit.stats }])),
          [0, 1].map((side) => situation(side, turn)),
        ];
        for (const units of all)
          shoot(
            units,
            () => seen[units[0].side],
            (unit) => before.get(unit),
          );
      } else {
        for (let mover = 0; queues.flat().length > 0 && !ending(turn); ) {
          let units = [];
          while (units.length === 0 && queues[mover].length > 0) units = going(queues[mover].shift());
          for (const unit of units) {
            Object.assign(unit.stats, game.ready?.(unit.stats, d));
            advance(unit);
          }
          shoot(units, () => situation(units[0].side, turn));
          if (fire === "alternate" || queues[mover].length === 0) mover = 1 - mover;
        }
      }
      if (ending(turn)) return ending(turn);
    }
    const upkeeps = sides
      .flat()
      .filter(isIn)
      .map((unit) => [unit, game.upkeep?.(unit.stats, { ...situation(unit.side, turn), went: unit.went }, d) ?? {}]);
    for (const [unit, { my, flees }] of upkeeps) {
      Object.assign(unit.stats, my);
      if (flees || unit.stats.hp <= 0) unit.isOut = true;
    }
    const points = (units) => units.reduce((sum, { stats }) => sum + (stats.cost ?? 1), 0);
    const broken = sides.map(
      (units, side) => 1 - points(left(side)) / points(units) >= (settings.breaks_at ?? 2) - 1e-9,
    );
    const end = ending(turn) || ending(turn, broken);
    if (end) return end;
  }
  return { ...ending(turn_limit, [true, true]), result: "stalemate" };
}
