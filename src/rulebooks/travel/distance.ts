import type { Pace } from "../../core/travel.ts";

export const DAY_OF_MARCHING_HOURS = 8;

/** The SRD's miles in an hour, and in a day of 8 hours. */
const MILES: Record<Pace, { hour: number; day: number }> = {
  slow: { hour: 2, day: 18 },
  normal: { hour: 3, day: 24 },
  fast: { hour: 4, day: 30 },
};

export function milesIn(hours: number, pace: Pace): number {
  const { hour, day } = MILES[pace];
  return hours < DAY_OF_MARCHING_HOURS ? hours * hour : day + (hours - DAY_OF_MARCHING_HOURS) * hour;
}

/** One member at half speed or less makes the pace slow. `speedFactors` are what the place does to each. */
export const paceOf = (chosen: Pace, speedFactors: number[]): Pace =>
  speedFactors.some((factor) => factor <= 1 / 2) ? "slow" : chosen;
