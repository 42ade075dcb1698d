import * as v from "valibot";
import type { StandingEffect } from "../../core/standing-effect.ts";
import { ABILITIES } from "../../core/vocabulary.ts";
import { pf2e } from "./api.ts";
import { entryOf } from "../../core/plain-data.ts";
import { reaches, type RollChange, SHEET_ROLLS } from "../../core/rolls.ts";
import { STATISTICS } from "./checks.ts";
import { isValued, slugFor } from "./conditions.ts";
import { slugOf } from "./items.ts";

export const ruleSchema = v.looseObject({ key: v.string() });

/** A rule element, as an item stores it. */
export type RuleElement = v.InferOutput<typeof ruleSchema>;

/** It has no type, so that it adds to any other bonus or penalty. */
export function flatModifier(name: string, selector: string[], value: number): RuleElement[] {
  return value ? [{ key: "FlatModifier", slug: slugOf(name), selector, value }] : [];
}

/** The condition lasts exactly as long as our effect, and leaves one from another cause alone. */
export function grant(slug: string, value = 1): RuleElement[] {
  const uuid = pf2e().ConditionManager.conditions.get(slug)?.uuid;
  const alterations = [{ mode: "override", property: "badge-value", value }];
  return uuid
    ? [{ key: "GrantItem", uuid, inMemoryOnly: true, ...(value > 1 && isValued(slug) && { alterations }) }]
    : [];
}

const OFF_BALANCE_PENALTY = -2;
const OFF_BALANCE_ROLLS = ["attack-roll", "skill-check", "perception"];

function conditionRules({ id, conditions = [], conditionValues = {} }: StandingEffect): RuleElement[] {
  const values = new Map<string, number>();
  for (const condition of conditions) {
    const slug = slugFor(condition);
    if (slug) values.set(slug, Math.max(values.get(slug) ?? 1, conditionValues[condition] ?? 1));
  }
  // Unconscious brings these two only when it is a stored item.
  if (values.has("unconscious")) values.set("blinded", 1).set("prone", 1);
  const penalty = conditions.includes("offBalance") ? OFF_BALANCE_PENALTY : 0;
  const grants = [...values].flatMap(([slug, value]) => grant(slug, value));
  return [...grants, ...flatModifier(`${id}-balance`, OFF_BALANCE_ROLLS, penalty)];
}

const GROUP_SELECTORS = {
  attack: ["attack-roll"],
  rangedAttack: ["ranged-attack-roll"],
  save: ["saving-throw"],
  check: ["skill-check", "perception"],
  initiative: ["initiative"],
  ac: ["ac"],
};

/** Advantage is fortune, and disadvantage misfortune. Unless told not to, the system ends such an effect after one roll. */
function changeRules(change: RollChange, name: string): RuleElement[] {
  const reached = SHEET_ROLLS.filter((roll) => reaches(change, roll)).map((roll) => STATISTICS[roll]);
  const selectors = entryOf(GROUP_SELECTORS, change.on) ?? [...new Set(reached)];
  const keep = change.mode === "advantage" ? "higher" : "lower";
  return [
    ...(selectors.length ? flatModifier(name, selectors, change.bonus ?? 0) : []),
    ...(change.mode ? selectors.map((selector) => ({ key: "RollTwice", selector, keep, removeAfterRoll: false })) : []),
  ];
}

/** The system has modifiers and no scores. Two points of a score are one of its modifier, counted over all effects. */
function abilityRules(effect: StandingEffect, earlier: StandingEffect[]): RuleElement[] {
  return ABILITIES.flatMap((ability) => {
    const before = earlier.reduce((sum, { abilities }) => sum + (abilities?.[ability] ?? 0), 0);
    const change = Math.floor((before + (effect.abilities?.[ability] ?? 0)) / 2) - Math.floor(before / 2);
    const selector = [`${ability}-based`, ...(ability === "str" ? ["str-damage"] : [])];
    return flatModifier(`${effect.id}-${ability}`, selector, change);
  });
}

/** What one of these effects does to rolls and conditions. */
export function rollRules(effect: StandingEffect, effects: StandingEffect[]): RuleElement[] {
  return [
    ...conditionRules(effect),
    ...abilityRules(effect, effects.slice(0, effects.indexOf(effect))),
    ...flatModifier(`${effect.id}-attack`, ["attack-roll"], effect.combatRolls ?? 0),
    ...(effect.rolls ?? []).flatMap((change, index) => changeRules(change, `${effect.id}-roll-${index}`)),
  ];
}
