// The plain JavaScript baseline: what a designer's own script would do.
const die = (sides) => 1 + Math.floor(Math.random() * sides);

const fill = (count, chit) => new Array(count).fill(chit);
const pot = [33, 30, 22, 15].flatMap(fill).concat(fill(12, "special"), fill(5, "boom"), fill(2, "firer"));

const ROLLS = {
  salvo() {
    const defence = die(6) + 2;
    let damage = die(12) > defence ? 5 : 0;
    for (let i = 0; i < 5; i++) if (die(8) > defence) damage++;
    return damage;
  },
  dirtside() {
    const defence = Math.max(die(8), die(8));
    return Number(die(6) > defence) + Number(die(8) > defence);
  },
  torpedoes() {
    const defence = die(6);
    const crew = Number(die(8) > defence);
    let damage = 0;
    for (let i = 0; i < 2; i++) {
      const hit = crew + Number(die(12) > defence);
      if (hit) damage += die(hit === 2 ? 8 : 4);
    }
    return damage;
  },
  chits() {
    let total = 0;
    let [special, boom, firer] = [false, false, false];
    for (let i = 0; i < 3; i++) {
      const at = i + die(pot.length - i) - 1;
      const chit = pot[at];
      pot[at] = pot[i];
      pot[i] = chit;
      if (chit === "special") special = true;
      else if (chit === "boom") boom = true;
      else if (chit === "firer") firer = true;
      else total += chit;
    }
    if (firer) return 0;
    return boom || total > 3 ? 3 : total === 3 ? 2 : Number(special);
  },
};

const [name, trials] = process.argv.slice(2);
const roll = ROLLS[name];
const counts = new Float64Array(32);
const before = process.cpuUsage();
for (let left = Number(trials); left > 0; left--) counts[roll()]++;
const { user, system } = process.cpuUsage(before);
console.log((user + system) / 1e6, counts.reduce((sum, count, value) => sum + value * count, 0) / trials);
