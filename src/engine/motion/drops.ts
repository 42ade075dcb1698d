import { tidy } from "../../core/units.ts";

/** One stretch of a move, in feet. */
export interface Stretch {
  across: number;
  down: number;
  /** By any way of moving on foot. */
  onFoot: boolean;
}

const SHORTEST_FALL_FEET = 10;

/** The depth of each fall in a move: an unbroken descent on foot that is at least as deep as it is long. */
export function fallsIn(stretches: Stretch[]): number[] {
  const falls = [0];
  for (const { across, down, onFoot } of stretches) {
    if (onFoot && down > 0 && tidy(down - across) >= 0) falls.push((falls.pop() ?? 0) + down);
    else if (across || down) falls.push(0);
  }
  return falls.map(tidy).filter((feet) => feet >= SHORTEST_FALL_FEET);
}
