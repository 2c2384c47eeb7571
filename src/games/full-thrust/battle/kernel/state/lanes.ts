// Four numbers at a time. A pilot weighs four choices at once, in single precision.
// The hot loops over a menu, which is never empty, are `do` loops: in a `for` loop V8 works out each `all` again on every lap.
import { List } from "./list";

export function all(value: f64): v128 {
  return f32x4.splat(f32(value));
}

export function dot(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by));
}

export function cross(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return f32x4.sub(f32x4.mul(ax, by), f32x4.mul(ay, bx));
}

/** A whole number in the lanes where a comparison holds, and 0 in the rest. */
export function where(holds: v128, value: i32): v128 {
  return v128.and(holds, i32x4.splat(value));
}

export function lookUp(table: List<f32>, at: v128): v128 {
  const addresses = i32x4.add(i32x4.shl(at, alignof<f32>()), i32x4.splat(changetype<i32>(table)));
  let values = v128.load32_zero(i32x4.extract_lane(addresses, 0));
  values = v128.load32_lane(i32x4.extract_lane(addresses, 1), values, 1);
  values = v128.load32_lane(i32x4.extract_lane(addresses, 2), values, 2);
  return v128.load32_lane(i32x4.extract_lane(addresses, 3), values, 3);
}

export function highest(values: v128): v128 {
  const pairs = f32x4.pmax(values, f32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.pmax(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2));
}

export function lowestUnsigned(values: v128): v128 {
  const pairs = i32x4.min_u(values, i32x4.shuffle(values, values, 2, 3, 0, 1));
  return i32x4.min_u(pairs, i32x4.shuffle(pairs, pairs, 1, 0, 3, 2));
}
