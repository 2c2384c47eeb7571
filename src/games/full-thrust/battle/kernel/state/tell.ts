// What the kernel tells the observer of a replay. `Observer` says what each means.

export declare function turned(turn: i32): void;
export declare function closed(range: f64): void;
export declare function moved(unit: i32, menu: usize, choice: i32, x: f64, y: f64, speed: f64, facing: i32): void;
export declare function aimed(shooter: i32, target: i32, shot: usize, defence: i32, range: f64, pdaf: bool): void;
export declare function landed(damage: i32, boxesLeft: i32, stopped: i32, armourLeft: i32): void;
export declare function spent(unit: i32, group: i32, weapons: i32, shotsLeft: i32): void;
export declare function checking(unit: i32, dice: i32, lostOn: i32): void;
export declare function knockedOut(before: usize, after: usize): void;
export declare function repaired(unit: i32, state: usize, system: i32): void;
export declare function lost(unit: i32, fate: i32): void;
