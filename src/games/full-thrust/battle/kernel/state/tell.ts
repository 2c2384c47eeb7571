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

export declare function shrouded(unit: i32): void;
export declare function launched(
  marker: i32,
  unit: i32,
  group: i32,
  target: i32,
  x: f64,
  y: f64,
  radius: f64,
  shotsLeft: i32,
): void;
export declare function flew(group: i32, x: f64, y: f64, fighters: i32, isSecond: bool): void;
export declare function wentHome(group: i32, isTired: bool): void;
export declare function wasted(marker: i32): void;
export declare function dogfought(group: i32, enemy: i32, dice: i32, kills: i32, left: i32): void;
export declare function defended(unit: i32, system: i32, isGun: bool, attacker: i32, kills: i32): void;
export declare function strayed(unit: i32, friend: i32): void;
export declare function shotDown(group: i32, lost: i32, left: i32): void;
export declare function caught(bolt: i32, attacker: i32, lost: i32, left: i32): void;
export declare function striking(attacker: i32, target: i32, came: i32, hits: i32): void;

export declare function broke(side: i32): void;
export declare function convoyEnded(side: i32, isThrough: bool): void;
export declare function scored(red: f64, blue: f64): void;
