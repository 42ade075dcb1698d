import { type Ailment, findAilment } from "../core/ailment.ts";
import { DAY_SECONDS } from "../core/vocabulary.ts";

export const SURVIVAL_DC = 15;

/** What a Survival check gives. `covers` counts companions, besides the one who rolled. */
export function survivalHelp(total: number, inCamp: boolean): { bonus: number; covers: number } | null {
  return total >= SURVIVAL_DC ? { bonus: inCamp ? 4 : 2, covers: Math.floor(total - SURVIVAL_DC) } : null;
}

export const survivalBonusOf = (afflictions: Ailment[] | undefined): number =>
  findAilment(afflictions, "survival")?.bonus ?? 0;

/** A better bonus stays, with the time that it has left. */
export function helpedBySurvival(afflictions: Ailment[], bonus: number): Ailment[] {
  if (survivalBonusOf(afflictions) > bonus) return afflictions;
  return [...afflictions.filter(({ id }) => id !== "survival"), { id: "survival", bonus, left: DAY_SECONDS }];
}
