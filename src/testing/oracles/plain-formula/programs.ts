// Small random programs over the whole dice language, as trees.
import fc from "fast-check";

const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];
const plain = (value) => ({ form: "plain", value });

/** Every choice is read from a list of numbers, and 0 is always the simplest, so a failing program shrinks well. */
function programFrom(choices) {
  let [at, named] = [0, 0];
  const below = (count) => (choices[at++] ?? 0) % count;
  const pick = (...options) => options[below(options.length)];
  const either = (...makers) => pick(...makers)();
  const rarely = (times) => below(times) === times - 1;
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
  const fresh = () => `n${named++}`;
  const smallNumber = () => plain(pick(1, 2, 0, 3, -1, 1, 2, 4, -2));
  const word = () => plain(pick("hit", "miss", "crit"));
  const span = (from = pick(1, 0, -1, 2)) => ({ form: "span", from: plain(from), to: plain(from + below(3)) });

  // A scope is { names, depth, words }. `words` says whether a value made here may be a word.
  const deeper = (scope, words = scope.words) => ({ ...scope, depth: scope.depth - 1 - below(2), words });
  const numeric = (scope) => deeper(scope, rarely(40));
  const anything = (scope) => deeper(scope, rarely(5));
  const knowing = (scope, name, sort, words) => ({
    ...scope,
    names: [...scope.names.filter((it) => it.name !== name), { name, sort, words }],
  });

  function known(scope, sort, otherwise) {
    const names = scope.names.filter(
      (it) => it.sort === sort && (scope.words || !it.words || (rarely(10) && !scope.isForPool)),
    );
    if (names.length === 0 || rarely(5)) return otherwise();
    return { form: "name", name: pick(...names.toReversed()).name, isPool: sort === "pool" };
  }

  function fixedPool(words) {
    const member = () => (words && below(2) === 0 ? word() : smallNumber());
    const repeated = () => ({ form: "repeat", count: plain(pick(2, 1, 3)), body: member() });
    return { form: "list", items: some(3, () => either(member, member, span, repeated)), isPool: true };
  }

  function suffixes() {
    const test = () =>
      pick(
        { sign: "", value: 1 },
        { sign: "<=", value: pick(1, 2, 0) },
        { sign: ">=", value: pick(3, 2, 4) },
        { sign: "", value: 2 },
      );
    const keep = () => ({ name: pick("kh", "kl", "dh", "dl"), count: pick(1, undefined, 2, 2, 3, 0) });
    const reroll = () => ({ name: pick("ro", "rr"), test: test() });
    const plainOnes = () => (rarely(3) ? some(2, () => either(keep, keep, reroll)) : []);
    const burst = rarely(20) ? [{ name: pick("!", "!!"), test: rarely(3) ? test() : undefined }, ...plainOnes()] : [];
    return [...plainOnes(), ...burst, ...(rarely(12) ? [{ name: "cs", test: test() }] : [])];
  }

  function dice(scope, count) {
    const shape = either(
      ...new Array(5).fill(() => ({ sides: rarely(200) ? "%" : pick(2, 3, 3, 4, "F", 2, 3, 6) })),
      () => ({ faces: fixedPool(scope.words) }),
      () =>
        scope.words
          ? { faces: fixedPool(true) }
          : {
              sides: either(
                () => amount(numeric(scope)),
                () => size(numeric(scope)),
              ),
            },
    );
    const all = shape.faces && scope.words ? [] : suffixes();
    const last = all.at(-1);
    const endsAsOne = last && (last.name === "cs" || (last.name[0] === "k" && (last.count ?? 1) === 1));
    const isOneDie = (count ?? 1) === 1 && all.every(({ name }) => name !== "!");
    return { form: "dice", count, ...shape, suffixes: all, isPool: !endsAsOne && !isOneDie };
  }

  function size(scope) {
    const written = () => ({ form: "size", sides: pick(4, 6, 12) });
    return known(scope, "size", () => ({
      form: "shift",
      of: rarely(4) ? size(deeper(scope)) : written(),
      by: one(numeric(scope)),
    }));
  }

  /** How many dice or repeats: small, and seldom negative. */
  const amount = (scope) =>
    either(
      () => plain(pick(2, 1, 0, 3)),
      () => ({ form: "dice", sides: pick(2, 3), suffixes: [] }),
      () => ({ form: "max", of: [plain(0), { form: "min", of: [plain(3), one(scope)] }] }),
      () => tally(scope, "count"),
      () => (rarely(3) ? any(scope) : known(scope, "one", () => plain(2))),
    );

  /** Its first end is never a plain number, since 3..1 is refused as a slip. */
  const rolledSpan = (scope) => ({
    form: "span",
    from: { form: "sum", of: one(numeric(scope)) },
    to: one(numeric(scope)),
  });

  function tally(scope, form) {
    const inner = form === "keep" ? deeper(scope) : anything(scope);
    const sign = inner.words && !rarely(10) ? pick("==", "!=") : pick(...COMPARISONS);
    return { form, of: pool(inner), sign, against: one(inner), isPool: form === "keep" };
  }

  function local(scope, make) {
    const [name, inner] = [fresh(), anything(scope)];
    const is = any(inner);
    const body = make(knowing(deeper(scope), name, is.isPool ? "pool" : "one", inner.words));
    return { form: "local", name, is, body, isPool: body.isPool };
  }

  function choice(scope, make) {
    if (below(2) === 0) {
      const [test, yes, no] = [one(numeric(scope)), make(deeper(scope)), make(deeper(scope))];
      return { form: "if", test, yes, no, isPool: yes.isPool || no.isPool };
    }
    const inner = anything(scope);
    const of = (inner.words ? one : any)(inner);
    const keys = some(3, () =>
      rarely(5)
        ? either(
            () => one(deeper(inner)),
            () => rolledSpan(scope),
          )
        : either(smallNumber, span, inner.words ? word : span),
    );
    const rows = [...keys, ...(rarely(6) ? [] : [undefined])].map((key) => ({ key, result: make(deeper(scope)) }));
    return { form: "table", of, rows, isPool: rows.some((it) => it.result.isPool) };
  }

  /** A loop's own name may hide an outer one. */
  const loopName = () => (rarely(3) ? "each" : fresh());
  const body = (scope) => (scope.words ? one : any)(scope);
  const summed = (tree) => (tree.isPool ? { form: "sum", of: tree } : tree);

  /** What is made as one value must not be a pool, but a pool may start or end as one value. */
  function carry(scope, make) {
    const name = loopName();
    const inner = knowing({ ...scope, depth: scope.depth - 1 }, name, make === one ? "one" : "pool", scope.words);
    const made = (at) => (make === pool && rarely(5) ? oneForPool : make)(at);
    const grown = () => ({ form: "list", items: [{ form: "name", name, isPool: true }, one(deeper(inner))] });
    const [count, start] = [amount(numeric(scope)), made(deeper(scope))];
    return {
      form: "carry",
      count,
      names: [name],
      starts: [start],
      body: make === pool && rarely(4) ? grown() : made(inner),
    };
  }

  function carryMany(scope) {
    const parts = Array.from({ length: pick(2, 2, 3) }, () => ({ sort: pick("one", "one", "pool"), words: rarely(6) }));
    const [names, results] = [parts.map(fresh), parts.map(fresh)];
    const knowingAll = (own) => parts.reduce((it, { sort, words }, at) => knowing(it, own[at], sort, words), scope);
    const values = (at) => parts.map(({ sort, words }) => (sort === "one" ? one : pool)(deeper(at, words)));
    const inner = knowingAll(names);
    const several = () => ({ form: "several", items: values(inner) });
    return {
      form: "carryMany",
      count: amount(numeric(scope)),
      names,
      results,
      starts: values(deeper(scope)),
      body: rarely(3) ? { form: "if", test: one(numeric(inner)), yes: several(), no: several() } : several(),
      after: one(numeric(knowingAll(results))),
    };
  }

  function rounding(scope) {
    const term = () => either(smallNumber, () => any(numeric(scope)));
    const sign = (it, left, right) => ({ form: "sign", sign: it, left, right });
    const quotient = () => sign("/", any(numeric(scope)), rarely(4) ? term() : plain(pick(2, 3, -2, 4)));
    const of = either(
      quotient,
      () => sign(pick("+", "-", "*", "/", "%"), quotient(), either(term, quotient)),
      () => ({ form: "negate", of: quotient() }),
    );
    return { form: pick("ceil", "round", "floor"), of };
  }

  function one(scope) {
    const leaf = () =>
      known(scope, "one", () =>
        either(scope.words ? word : smallNumber, () => summed(dice(scope, pick(undefined, undefined, 1)))),
      );
    if (scope.depth <= 0) return rarely(4) ? smallNumber() : leaf();
    const compare = (inner = anything(scope)) => ({
      form: "sign",
      sign: inner.words ? pick("==", "!=") : pick(...COMPARISONS),
      left: one(inner),
      right: one(inner),
    });
    const ofAnySort = [leaf, () => choice(scope, one), () => local(scope, one), () => carry(scope, one)];
    if (scope.words && !rarely(4)) return either(...ofAnySort);
    const arithmetic = () => ({
      form: "sign",
      sign: pick("+", "-", "*", "+", "-"),
      left: any(numeric(scope)),
      right: any(numeric(scope)),
    });
    const divisor = () => (rarely(2) ? any(numeric(scope)) : plain(pick(2, 3, -2)));
    return either(
      ...ofAnySort,
      arithmetic,
      arithmetic,
      compare,
      () => carryMany(scope),
      () => rounding(scope),
      () => ({ form: "sign", sign: pick("/", "%"), left: any(numeric(scope)), right: divisor() }),
      () => ({ form: "sum", of: pool(numeric(scope)) }),
      () => ({ form: pick("max", "min"), of: [pool(numeric(scope))] }),
      () => ({ form: pick("max", "min"), of: [one(numeric(scope)), ...some(2, () => one(numeric(scope)))] }),
      () => tally(scope, "count"),
      () => tally(scope, "count"),
      () =>
        either(
          () => ({ form: pick("and", "or"), left: one(numeric(scope)), right: one(numeric(scope)) }),
          () => ({ form: "not", of: one(numeric(scope)) }),
          () => ({ form: "negate", of: any(numeric(scope)) }),
          () => ({ form: "abs", of: any(numeric(scope)) }),
          () => ({ form: "sides", of: size(numeric(scope)) }),
        ),
    );
  }

  function pool(scope) {
    const leaf = () => known(scope, "pool", () => dice(scope, pick(2, 3, 2, 3, 4, 1, 0)));
    if (scope.depth <= 0) return leaf();
    const of = (make) => () => ({ ...make(), isPool: true });
    const loop = (name = loopName(), inner = anything(scope)) => ({
      form: "for",
      name,
      of: pool(inner),
      body: body(knowing(deeper(scope), name, "one", inner.words)),
    });
    const pairs = (name = loopName(), other = fresh()) => ({
      form: "pairs",
      name,
      other,
      left: pool(numeric(scope)),
      right: pool(numeric(scope)),
      body: body(knowing(knowing(deeper(scope), name, "one"), other, "one")),
    });
    const cancel = () => ({
      form: "cancel",
      of: pool(deeper(scope)),
      sign: scope.words ? "==" : pick("==", "<=", "<"),
      against: pool(deeper(scope)),
    });
    return either(
      leaf,
      leaf,
      () => dice(scope, amount(numeric(scope))),
      () => choice(scope, (inner) => (rarely(4) ? oneForPool : pool)(inner)),
      () => local(scope, pool),
      () => tally(scope, "keep"),
      of(() => ({
        form: "list",
        items: some(3, () => (rarely(6) ? either(span, () => rolledSpan(scope)) : any(deeper(scope)))),
      })),
      of(() => carry(scope, pool)),
      of(loop),
      of(loop),
      of(pairs),
      of(cancel),
      of(() => ({ form: "repeat", count: amount(numeric(scope)), body: body(deeper(scope)) })),
      of(() => ({
        form: pick("highest", "lowest"),
        of: pool(numeric(scope)),
        count: either(smallNumber, () => one(numeric(scope))),
      })),
      of(() => ({ form: "sets", of: pool(anything(scope)) })),
      of(() => ({
        form: "draw",
        of: { form: "list", items: [...fixedPool(scope.words).items, smallNumber(), smallNumber()] },
        count: amount(numeric(scope)),
      })),
    );
  }

  /** Where no throw can give a pool, a stray word in its place is a word, and no mistake. So none is put there. */
  const oneForPool = (scope) => one({ ...scope, isForPool: true });

  const any = (scope) => pick(one, pool)(scope);

  let top = { names: [], depth: 0, words: false };
  function statement(name, is, sort, words, role) {
    top = knowing(top, name, sort ?? (is.isPool ? "pool" : "one"), words);
    return { name, is, ...role };
  }
  const param = () =>
    either(
      () => statement(fresh(), smallNumber(), "one", false, { param: true }),
      () => statement(fresh(), word(), "one", true, { param: true }),
      () => statement(fresh(), { form: "size", sides: pick(4, 6) }, "size", false, { param: true }),
    );
  function shared(words = rarely(6)) {
    if (rarely(15)) return statement(fresh(), { form: "shift", of: size(top), by: one(top) }, "size");
    return statement(fresh(), pick(pool, one, pool)({ ...top, depth: below(3), words }), undefined, words);
  }
  function output(name, words = rarely(8)) {
    const is = body({ ...top, depth: 1 + below(4), words });
    // Whether a later use of an output sees the pool or its total is not part of the language.
    return is.isPool ? { name, is, out: true } : statement(name, is, "one", words, { out: true });
  }
  const upTo = (most, make) => Array.from({ length: below(most + 1) }, () => make());
  return [
    ...(rarely(4) ? [param()] : []),
    ...upTo(3, shared),
    ...(rarely(3) ? some(2, () => output(fresh())) : [output("result")]),
  ];
}

const choices = fc.array(fc.integer({ min: 0, max: 277_199 }), { maxLength: 500, size: "max" });

export const smallPrograms = fc.noBias(choices).map(programFrom);
