// Short ways to read an assessment, so that a test is one line of the rulebook.
import { assess } from "../../src/rulebooks/assess.ts";
import { rules } from "../../src/rulebooks/rules.ts";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;
export const MONTH = 30 * DAY;

export const idsOf = (...input) => assess(...input).hazards.map(({ id }) => id);
export const hazardOf = (id, ...input) => assess(...input).hazards.find((hazard) => hazard.id === id);
export const modifiersOf = (...input) => assess(...input).modifiers;
export const effectOf = (id, ...input) => assess(...input).effects.find((effect) => effect.id === id);
export const recover = (...input) => rules.recover(...input);
export const restore = (...input) => rules.restore(...input);
export const having = (...traits) => ({ traits });

/** The ailments that these outcomes leave, where their dice come to `totals`. */
export function suffering(outcomes, totals = [], afflictions = []) {
  const lasting = outcomes.filter(({ kind }) => kind === "afflict");
  return lasting.reduce((had, outcome) => rules.afflict(had, outcome, totals), afflictions);
}

/** What everything that the creature carries adds up to, for each score that it moves. */
export function scoreChanges(...input) {
  const sums = {};
  for (const { abilities = {} } of assess(...input).effects) {
    for (const [ability, amount] of Object.entries(abilities)) sums[ability] = (sums[ability] ?? 0) + amount;
  }
  return sums;
}
