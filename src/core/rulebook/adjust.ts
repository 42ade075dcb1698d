import type { Creature } from "../creature.ts";
import type { Environment } from "../environment.ts";
import { conditionImmunity, damageImmunity, damageName, SHELTERED } from "../finding.ts";
import type { Save } from "../hazard.ts";
import { asSigned, type Message, verbatim } from "../message.ts";
import { ailmentName } from "../names.ts";
import { entryOf, listOf } from "../plain-data.ts";
import { CONDITIONS, ROUND_SECONDS, SAVES, STATUSES, type Trait } from "../vocabulary.ts";
import type { Adjustment, EffectRule, HazardRule, Match, Rulebook } from "./format.ts";
import { describeWhen, holds, together } from "./place.ts";

/** One creature in one place, as one book sees it. */
export interface Exposure {
  book: Rulebook;
  environment: Environment;
  creature: Creature;
}

const NOT_DAMAGE: string[] = ["exhaustion", ...CONDITIONS, ...STATUSES];

function traitId({ id, traits }: Rulebook, name: string): Trait {
  return (entryOf(traits, name) ? `${id}.${name}` : name) as Trait;
}

export const CREATURE_TESTS = ["trait", "armor", "size", "resists", "immune"] as const;
type CreatureTest = (typeof CREATURE_TESTS)[number];

function has({ book, creature }: Exposure, test: CreatureTest, value: string): boolean {
  switch (test) {
    case "trait":
      return !!creature.traits?.includes(traitId(book, value));
    case "armor":
      return (creature.armor ?? "none") === value;
    case "size":
      return (creature.size ?? "medium") === value;
    case "resists":
      return !!(creature.resistances?.includes(value) || damageImmunity(creature, value));
    case "immune":
      return !!(NOT_DAMAGE.includes(value) ? conditionImmunity : damageImmunity)(creature, value);
  }
}

/** "Heavy armour", "Resistant (cold damage)". */
export function describeTest(book: Rulebook, test: CreatureTest, value: string): Message {
  const to = NOT_DAMAGE.includes(value) ? { key: `HOSTILE.condition.${value}` } : damageName(value);
  switch (test) {
    case "trait": {
      const own = entryOf(book.traits, value);
      return own ? verbatim(own.label) : { key: `HOSTILE.trait.${value}` };
    }
    case "armor":
      return { key: `HOSTILE.armor.${value}` };
    case "size":
      return { key: `HOSTILE.size.${value}` };
    case "resists":
      return { key: "HOSTILE.reason.resistant", data: { to } };
    case "immune":
      return { key: "HOSTILE.reason.immune", data: { to } };
  }
}

export function describeSwimming({ swims }: Match): Message[] {
  return swims === undefined ? [] : [{ key: swims ? "HOSTILE.reason.swims" : "HOSTILE.reason.cannotSwim" }];
}

/** Why it fits, or undefined if it does not. The place is the reason only where nothing is asked of the creature. */
function reasonToMatch(exposure: Exposure, match: Match): Message | undefined {
  const { book, environment, creature } = exposure;
  if (match.place && !holds(book, match.place, environment)) return undefined;
  if (match.swims !== undefined && match.swims !== !!creature.swims) return undefined;
  const reasons = describeSwimming(match);
  for (const test of CREATURE_TESTS) {
    if (match[test] === undefined) continue;
    const value = listOf<string>(match[test]).find((each) => has(exposure, test, each));
    if (value === undefined) return undefined;
    reasons.push((test === "resists" && damageImmunity(creature, value)) || describeTest(book, test, value));
  }
  return together(reasons.length ? reasons : describeWhen(book, match.place ?? {}));
}

function reasonFor(exposure: Exposure, adjustment: Adjustment): Message | undefined {
  for (const match of listOf(adjustment.if)) {
    const reason = reasonToMatch(exposure, match);
    if (reason) return reason;
  }
  return undefined;
}

/** The first reason why a hazard or an effect of this place passes the creature by. */
export function reasonToSpare(exposure: Exposure, rule: HazardRule | EffectRule): Message | undefined {
  if (exposure.creature.sheltered && !rule.ignoresShelter) return SHELTERED;
  for (const adjustment of rule.adjust ?? []) {
    const reason = adjustment.spared && reasonFor(exposure, adjustment);
    if (reason) return reason;
  }
  return undefined;
}

/** The hazard's period for this creature. */
export function adjustedPeriod(exposure: Exposure, { every = ROUND_SECONDS, adjust = [] }: HazardRule): number {
  const periods = adjust.flatMap((adjustment) =>
    adjustment.every && reasonFor(exposure, adjustment) ? adjustment.every : [],
  );
  return periods.length ? Math.max(...periods) : every;
}

export const modeReason = (mode: string, why: Message): Message => ({ key: `HOSTILE.mode.${mode}`, data: { why } });

export function bonusReason(amount: number, why: Message): Message {
  return { key: "HOSTILE.reason.bonus", data: { amount: asSigned(amount), why } };
}

/** Certain failure beats a certain pass, and either makes the rest beside the point. Advantage and disadvantage cancel. */
export function adjustedSave(exposure: Exposure, rule: NonNullable<HazardRule["save"]>, adjust: Adjustment[]): Save {
  const { roll, dc, dcStep = 0, survivalHelps } = rule;
  const save: Save = { roll: SAVES[roll], dc, dcStep, bonus: 0, mode: "normal", reasons: [] };
  const matched = adjust.flatMap((adjustment) => {
    const why = (adjustment.bonus || adjustment.mode) && reasonFor(exposure, adjustment);
    return why ? { bonus: adjustment.bonus, mode: adjustment.mode, why } : [];
  });
  for (const mode of ["fail", "pass"] as const) {
    const reasons = matched.filter((match) => match.mode === mode).map(({ why }) => modeReason(mode, why));
    if (reasons.length) return { ...save, mode, reasons };
  }
  const help = survivalHelps && exposure.creature.afflictions?.find(({ bonus }) => bonus);
  if (help) matched.push({ bonus: help.bonus, mode: undefined, why: ailmentName(help) });
  for (const { bonus = 0, mode, why } of matched) {
    save.bonus += bonus;
    if (bonus) save.reasons.push(bonusReason(bonus, why));
    if (mode) save.reasons.push(modeReason(mode, why));
  }
  const [mode, opposite] = new Set(matched.flatMap((match) => match.mode ?? []));
  if (mode && !opposite) save.mode = mode;
  return save;
}
