import type { AbilityChanges } from "../../core/ailment.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import { ABILITIES, type Ability, type Condition } from "../../core/vocabulary.ts";
import { FLAT_ADVANTAGE } from "../generic/roll.ts";

/** These systems have no such conditions, so our buff and our limit on healing do what they say. */
export const OWN_CONDITIONS: Condition[] = ["weakened", "offBalance", "suffocating"];

/** The saves and attacks that take each modifier, by the systems' names for them. */
const OTHER_ROLLS: Partial<Record<Ability, string[]>> = {
  str: ["mattack"],
  dex: ["rattack", "ref"],
  con: ["fort"],
  wis: ["will"],
};

export const modifierOf = (score: number): number => Math.floor(Math.max(score, 0) / 2) - 5;

/** What those conditions take off each kind of roll. `scores` leave out these effects. */
export function rollPenalties(effects: StandingEffect[], scores: AbilityChanges): Record<string, number> {
  const has = (id: Condition): boolean => effects.some(({ conditions }) => conditions?.includes(id));
  const penalties: Record<string, number> = {};
  if (has("offBalance")) for (const target of ["attack", "allChecks", "skills"]) penalties[target] = -FLAT_ADVANTAGE;
  for (const id of has("weakened") ? ABILITIES : []) {
    const score = effects.reduce((sum, { abilities }) => sum + (abilities?.[id] ?? 0), scores[id] ?? NaN);
    const lost = Math.ceil(modifierOf(score) / 2);
    if (lost > 0)
      for (const target of [`${id}Checks`, `${id}Skills`, ...(OTHER_ROLLS[id] ?? [])]) penalties[target] = -lost;
  }
  return penalties;
}
