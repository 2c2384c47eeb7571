import { cached, repeated, total } from "../../core/lists.js";
import { type Draw, nodesOf, type Weighted } from "../roll/nodes.js";
import { boundsOf, type Roll, width } from "../roll/roll.js";
import { aliasesOf } from "./alias.js";
import { Assembler, type Column, type Data, type Program } from "./assembler.js";
import {
  ADD,
  ADD_BEATS,
  FILL,
  GATHER,
  HIGHEST,
  LOWEST,
  MULTIPLY,
  ROLL,
  SCALE,
  SELECT,
  SHUFFLE,
  WEIGHTED,
} from "./instructions.js";

const MOST_SHUFFLED = 128;
/** Nodes this far apart on the way down are compiled first, so that no recursion goes deeper. */
const MOST_DEPTH = 500;

/** A column with the bounds of its values. */
interface Indexed {
  readonly column: Column;
  readonly low: number;
  readonly size: number;
}

function fitsInBytes(roll: Roll): boolean {
  if (roll.low < -128 || roll.high > 127) return false;
  return roll.op !== "draw" || (total(roll.pot) <= 127 && roll.steps.every((step) => boundsOf(step).high <= 127));
}

/**
 * Chances that are so many in a few, as after one reroll, are faces of a bigger fair die, which is far quicker.
 * Each face is a place among the weights. There are none for other chances.
 */
function fairFacesOf(weights: readonly number[]): number[] {
  const isWhole = (number: number): boolean => Math.abs(number - Math.round(number)) < 1e-12 * number || number === 0;
  for (let sides = 2; sides < MOST_SHUFFLED; sides++) {
    if (weights.every((weight) => isWhole(weight * sides)))
      return weights.flatMap((weight, at) => repeated(Math.round(weight * sides), at));
  }
  return [];
}

/** Turns a roll into column instructions. */
class Compiler {
  readonly assembler: Assembler;
  private readonly columns = new Map<Roll, Column>();
  private readonly aliases = new Map<Weighted["weights"], Data>();
  private readonly fairFaces = new Map<Weighted["weights"], number[]>();
  private readonly uses = new Map<Roll, number>();

  constructor(roots: readonly Roll[]) {
    const nodes = nodesOf(roots);
    this.assembler = new Assembler(nodes.every(fitsInBytes) ? 1 : 2);
    for (const roll of [...roots, ...nodes.flatMap((node) => node.inputs)]) {
      this.uses.set(roll, (this.uses.get(roll) ?? 0) + 1);
    }
    const depths = new Map<Roll, number>();
    for (const node of nodes.length > MOST_DEPTH ? nodes : []) {
      const depth = 1 + node.inputs.reduce((most, input) => Math.max(most, depths.get(input) as number), 0);
      if (depth === MOST_DEPTH) this.column(node);
      depths.set(node, depth % MOST_DEPTH);
    }
  }

  column(roll: Roll): Column {
    return cached(this.columns, roll, () => this.compute(roll));
  }

  private constant(value: number): Column {
    return value === 0 ? this.assembler.zero : this.assembler.emit(FILL, value);
  }

  private compute(roll: Roll): Column {
    const { assembler } = this;
    switch (roll.op) {
      case "constant":
        return this.constant(roll.low);
      case "die":
        return assembler.emit(ROLL, roll.high, 1);
      case "weighted":
        return this.weighted(roll);
      case "product":
        return this.addProduct(assembler.zero, roll);
      case "draw":
        return this.draw(roll);
      case "sum":
        return this.sum(roll.inputs);
      case "beats":
        return this.addBeats(assembler.zero, roll);
      case "table": {
        const [a, b] = roll.inputs.map((input) => ({ column: this.column(input), low: input.low, size: width(input) }));
        return this.lookUp(roll.values, b ? a : undefined, b ?? a);
      }
      case "pick": {
        const [index, first, ...rest] = roll.inputs;
        const chooser = this.column(index);
        return rest.reduce(
          (otherwise, option, i) => assembler.emit(SELECT, chooser, index.low + i + 1, this.column(option), otherwise),
          this.column(first),
        );
      }
      case "highest":
      case "lowest": {
        const [first, ...rest] = roll.inputs;
        const op = roll.op === "highest" ? HIGHEST : LOWEST;
        return rest.reduce((best, input) => assembler.emit(op, best, this.column(input)), this.column(first));
      }
      default:
        throw new Error(`a ${roll.op} must be written out before it is compiled`);
    }
  }

  private weighted({ low, weights }: Weighted): Column {
    const { assembler } = this;
    const places = cached(this.fairFaces, weights, () => fairFacesOf(weights));
    if (places.length > 0) {
      const entry = { column: assembler.emit(ROLL, places.length, 0), low: 0, size: places.length };
      return this.lookUp(
        places.map((at) => low + at),
        undefined,
        entry,
      );
    }
    const size = 2 ** Math.ceil(Math.log2(weights.length));
    const table = cached(this.aliases, weights, () => {
      const { shares, others } = aliasesOf(weights, size);
      return assembler.fineTable(shares.flatMap((share, column) => [share, others[column]]));
    });
    return assembler.emit(WEIGHTED, table, size, low);
  }

  /** A constant factor is applied as the term is added, which is also how a term is taken away. */
  private addProduct(sum: Column, { inputs: [a, b] }: Roll): Column {
    const { assembler } = this;
    if (b.op === "constant") return assembler.emit(SCALE, this.column(a), b.low, sum, 0);
    const product = assembler.emit(MULTIPLY, this.column(a), this.column(b));
    return sum === assembler.zero ? product : assembler.emit(ADD, sum, product);
  }

  private addBeats(sum: Column, beats: Roll): Column {
    return this.assembler.emit(ADD_BEATS, sum, this.column(beats.inputs[0]), this.column(beats.inputs[1]));
  }

  /** A die's modifier is added as it is thrown, and a comparison as it is made, unless something else uses them. */
  private sum(terms: readonly Roll[]): Column {
    const { assembler } = this;
    const [first, second] = terms;
    if (terms.length === 2 && first.op === "die" && second.op === "constant" && this.uses.get(first) === 1) {
      return assembler.emit(ROLL, first.high, 1 + second.low);
    }
    return terms.reduce((sum, term) => {
      if (term.op === "beats" && this.uses.get(term) === 1) return this.addBeats(sum, term);
      if (term.op === "product" && this.uses.get(term) === 1) return this.addProduct(sum, term);
      return sum === assembler.zero ? this.column(term) : assembler.emit(ADD, sum, this.column(term));
    }, assembler.zero);
  }

  private lookUp(values: readonly number[], row: Indexed | undefined, entry: Indexed): Column {
    const { assembler } = this;
    const rows = row?.column ?? assembler.zero;
    const first = (row?.low ?? 0) * entry.size + entry.low;
    if (assembler.laneBytes === 2 || values.length > MOST_SHUFFLED) {
      return assembler.emit(GATHER, rows, entry.size, entry.column, assembler.table(values, -first));
    }
    if (!row && first >= 0 && first + values.length <= 16) {
      const padded = [...new Array(first).fill(0), ...values];
      return assembler.emit(SHUFFLE, entry.column, assembler.table(padded), padded.length);
    }
    const index = assembler.emit(SCALE, rows, entry.size, entry.column, -first);
    return assembler.emit(SHUFFLE, index, assembler.table(values), values.length);
  }

  /**
   * Each trial keeps its own pot as a row of chits sorted by kind, with a column for the end of each kind.
   * Closing the gap from the left leaves the last chit in place, so only the ends before the gap move.
   */
  private draw({ pot, steps }: Draw): Column {
    const { assembler } = this;
    let ends = pot.slice(0, -1).map((_, kind) => this.constant(total(pot.slice(0, kind + 1))));
    let state: Indexed | undefined;
    for (const [drawn, step] of steps.entries()) {
      const chit = assembler.emit(ROLL, total(pot) - drawn, 1 + drawn);
      const kind = ends.reduce((passed, end) => assembler.emit(ADD_BEATS, passed, chit, end), assembler.zero);
      if (drawn < steps.length - 1) ends = ends.map((end) => assembler.emit(ADD_BEATS, end, chit, end));
      state = { column: this.lookUp(step, state, { column: kind, low: 0, size: pot.length }), low: 0, size: 0 };
    }
    return (state as Indexed).column;
  }
}

/** A program with one table of counts for each roll. */
export function compileApart(rolls: readonly Roll[]): Program {
  const compiler = new Compiler(rolls);
  for (const roll of rolls) compiler.assembler.tally(compiler.column(roll), roll.low, width(roll));
  return compiler.assembler.finish();
}

/** A program with one table of counts for all combinations of the rolls' values, the last roll changing fastest. */
export function compileJointly(rolls: readonly Roll[]): Program {
  const compiler = new Compiler(rolls);
  const { assembler } = compiler;
  let key = rolls.length ? compiler.column(rolls[0]) : assembler.zero;
  let low = rolls[0]?.low ?? 0;
  for (const roll of rolls.slice(1)) {
    key = assembler.emit(SCALE, key, width(roll), compiler.column(roll), -(low * width(roll) + roll.low));
    low = 0;
  }
  const bins = rolls.reduce((product, roll) => product * width(roll), 1);
  assembler.tally(key, low, bins);
  return assembler.finish();
}
