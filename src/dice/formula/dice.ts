import { InputError } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { repeated } from "../../core/lists.js";
import type { Odds } from "../odds/odds.js";
import { type Die, d } from "../roll/die.js";
import type { Pool, Roll } from "../roll/nodes.js";
import { asPool, dicePool, joined, sliced, totalOf } from "../roll/pool.js";
import { asRoll } from "../roll/roll.js";
import { added, atLeast, isFixed, mapped, picked } from "./arithmetic.js";
import { Fault, faultingAt } from "./fault.js";
import { countsOf, listed } from "./lists.js";
import { forEach } from "./loops.js";
import type { Reader, Scope } from "./scope.js";
import { type Faces, type FaceTest, isOneDie, type Of, type Suffix } from "./syntax.js";
import { asCount, asNumber, chosen, eachMember } from "./types.js";
import { type Coding, type Thrown, thrown, type Value, wordsOf } from "./values.js";
import {
  chanceOf,
  compounded,
  dieOf,
  explosionOf,
  facesFrom,
  isPassed,
  rerolledOnce,
  rerolledUntil,
} from "./weights.js";

const passing = (test: FaceTest, member: Roll): Roll => mapped(member, (face) => Number(isPassed(test, face)));

/**
 * So many like dice, taken through their suffixes. They stay one weighted die for as long as they can.
 * A suffix that throws again throws that die, with every reroll and `!!` before it, whether or not a keep came between.
 */
class Handful {
  private made: Pool | undefined;
  /** For each die: how many throws it can take, and the chance that its explosion is cut short. */
  private throws = 1;
  private cut = 0;
  private hasExploded = false;

  constructor(
    private readonly reader: Reader,
    private readonly at: number,
    private readonly label: string,
    private readonly count: Roll,
    private faces: Odds,
  ) {}

  apply(suffix: Suffix): void {
    if (suffix.type === "slice") this.made = sliced(this.pool(), asRoll(suffix.count), suffix.fromTop, suffix.keeps);
    else if (suffix.type === "cs")
      this.made = asPool(eachMember(this.reader.builder, this.pool(), (member) => passing(suffix.test, member)));
    else if (suffix.type === "ro" || suffix.type === "rr") this.reroll(suffix.type, suffix.test);
    else this.explode(suffix.type === "!!", suffix.test);
  }

  pool(): Pool {
    this.made ??= this.dice(this.count, undefined);
    return this.made;
  }

  total(): Roll {
    return !this.made && isFixed(this.count) && this.count.low === 1
      ? this.one(this.faces, this.throws)
      : totalOf(this.pool());
  }

  private one(faces: Odds, throws: number): Roll {
    this.reader.builder.count(throws, this.cut);
    return this.reader.throwing(dieOf(faces, this.label), this.at);
  }

  private dice(count: Roll, explosion: ReturnType<typeof explosionOf>): Pool {
    this.reader.builder.count(
      count.high * this.throws * (explosion?.throws ?? 1),
      count.high * (this.cut + (explosion?.cut ?? 0)),
    );
    return this.reader.throwing(dicePool(count, dieOf(this.faces, this.label), explosion), this.at);
  }

  /** Once the dice are a pool, each member that passes is changed by a die of its own. */
  private changeEach(pool: Pool, test: FaceTest, change: (member: Roll) => Roll): void {
    const changed = ([{ roll }]: Thrown[]): Thrown => thrown(picked(passing(test, roll), [roll, change(roll)]));
    this.made = asPool(forEach(this.reader, [thrown(pool)], this.at, changed).roll);
  }

  private reroll(type: "ro" | "rr", test: FaceTest): void {
    const { faces, made } = this;
    const again = type === "ro" ? faces : rerolledUntil(faces, test);
    if (type === "rr") this.cut /= 1 - chanceOf(faces, test);
    if (made) this.changeEach(made, test, () => this.one(again, this.throws));
    this.faces = type === "ro" ? rerolledOnce(faces, test) : again;
    if (type === "ro") [this.throws, this.cut] = [withinLimit("formulaDice", 2 * this.throws), 2 * this.cut];
  }

  private explode(compounds: boolean, test: FaceTest | undefined): void {
    if (this.hasExploded)
      throw new InputError("a die can explode in only one way. Write ! to add dice, or !! to add to the same die.");
    this.hasExploded = true;
    const { faces, made } = this;
    const { builder } = this.reader;
    const explosion = explosionOf(faces, test);
    if (!explosion) return;
    // A member of a pool has had its first throw already.
    const rest = { ...explosion, throws: Math.max(1, explosion.throws - 1) };
    if (!compounds) {
      const bursts = (pool: Pool): Roll =>
        totalOf(asPool(eachMember(builder, pool, (member) => passing(explosion, member))));
      this.made = made ? joined([made, this.dice(bursts(made), rest)]) : this.dice(this.count, explosion);
      return;
    }
    this.cut = explosion.cut;
    if (made) {
      const more = compounded(faces, rest, builder.budget);
      this.changeEach(made, explosion, (member) => added([member, this.one(more, this.throws * rest.throws)]));
    }
    this.faces = compounded(faces, explosion, builder.budget);
    this.throws *= explosion.throws;
  }
}

/** The dice that a throw may be made with: the one at `index`. Undefined is the die of no sides. */
interface Choice {
  readonly index: Roll;
  readonly coding?: Coding;
  readonly label?: string;
  facesAt(index: number): Odds | undefined;
}

const fair = ({ sides, plus }: Die): Odds | undefined =>
  sides ? facesFrom(1 + plus, repeated(withinLimit("formulaSides", sides), 1)) : undefined;

function choiceOf(reader: Reader, faces: Faces, scope: Scope | undefined, at: number): Choice {
  const { builder } = reader;
  const only = asRoll(0);
  if (faces.type === "sides") return { index: only, facesAt: () => fair(d(faces.sides)) };
  if (faces.type === "fudge") return { index: only, facesAt: () => fair(d(3, -2)) };
  if (faces.type === "own") {
    const value = listed(reader, faces.items, scope);
    const { low, counts } = countsOf(builder, asPool(value.roll), "a die's faces", at);
    return {
      index: only,
      coding: wordsOf(value).length ? value.coding : undefined,
      facesAt: () => facesFrom(low, counts),
    };
  }
  const size = reader.value(faces.size, scope);
  if (size.type === "size") return { index: size.index, label: size.label, facesAt: (index) => fair(size.dice[index]) };
  const sides = asNumber(builder, size, faces.size.at);
  withinLimit("formulaSides", Math.max(0, sides.high));
  builder.doubt(
    sides,
    (it) => it < 0,
    (it) =>
      new Fault(`this die can have ${it} sides. To stop it at none, put max(0, …) round its size.`, faces.size.at),
  );
  return { index: atLeast(sides, 0), facesAt: (index) => fair(d(index)) };
}

export function throwDice(reader: Reader, dice: Of<"dice">, scope: Scope | undefined): Value {
  const { builder } = reader;
  const { count: written, suffixes, at } = dice;
  const countOf = (): Roll => {
    if (written?.type === "number") return asRoll(withinLimit("formulaDice", written.value));
    return written ? asCount(builder, reader.value(written, scope), written.at) : asRoll(1);
  };
  const late = suffixes[suffixes.findIndex(({ type }) => type === "cs") + 1 || suffixes.length];
  if (late) throw new Fault(`cs gives one number, so ${late.text} cannot follow it. Put cs last.`, late.at);

  return reader.after(
    () => ({ count: countOf(), ...choiceOf(reader, dice.faces, scope, at) }),
    ({ count, index, coding, label = reader.label, facesAt }) => {
      if (coding && suffixes.length)
        throw new Fault(
          `${suffixes[0].text} needs faces that are all numbers. For words, use for, if and count.`,
          suffixes[0].at,
        );
      const throwAt = (option: number): Thrown => {
        const faces = facesAt(option);
        builder.spend((faces?.weights.length ?? 0) / 10);
        const handful = new Handful(reader, at, label, count, faces ?? facesFrom(0, [1]));
        for (const suffix of suffixes.filter(({ type }) => faces || type === "slice" || type === "cs")) {
          try {
            faultingAt(suffix.at, () => handful.apply(suffix));
          } catch (error) {
            if (!(error instanceof Fault)) throw error;
            builder.faultIfReached(error);
            break;
          }
        }
        return thrown(isOneDie(dice) ? handful.total() : handful.pool(), coding);
      };
      return chosen(builder, index, builder.branches(index, throwAt), at);
    },
  );
}
