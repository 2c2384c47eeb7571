// What the kernel asks of its host. Addresses are those of records that the host has written.

// Each of these is asked once, and the answer is kept.
export declare function table(shot: usize, defence: i32): usize;
export declare function weaponDice(shot: usize, defence: i32): usize;
export declare function changed(state: usize, system: i32, by: i32): usize;
export declare function broadside(guns: usize, reach: i32): usize;
export declare function firepower(guns: usize): usize;
export declare function outlook(guns: usize, defence: i32): usize;
export declare function menu(unit: i32, thrust: i32, speed: i32, hasJustTurned: bool, spins: bool): usize;
export declare function rooms(menu: usize): usize;

/** Names the next target of the plan that is about to be asked for. */
export declare function see(target: i32, broadside: usize, defence: i32, boxes: i32): void;
/** The host answers by calling `addSalvo` for each salvo. */
export declare function plan(shooter: i32, guns: usize): void;

// For a side that allows for the fire that it has already declared.
export declare function declareFire(target: i32, table: usize, boxes: i32): void;
export declare function forgetFire(): void;
export declare function opening(target: i32, broadside: usize, defence: i32, boxes: i32): f64;
