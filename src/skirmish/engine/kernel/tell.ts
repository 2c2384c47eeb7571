// What the kernel tells an `Observer`, in `bridge.ts`. Units go by their places, and states by their ids.

export declare function turn(turn: i32, first: i32): void;
export declare function move(unit: i32, inches: i32): void;
/** `struck` is -1 for a shot at a wreck. */
export declare function attack(unit: i32, target: i32, range: i32, was: i32, is: i32, aimedAt: i32, struck: i32): void;
export declare function upkeep(unit: i32, was: i32, is: i32): void;
export declare function lost(unit: i32, hasFled: bool): void;
export declare function broke(side: i32): void;
