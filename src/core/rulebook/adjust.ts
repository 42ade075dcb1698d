import { SHELTERED } from "../finding.ts";
import type { Save } from "../hazard.ts";
import { asSigned, type Message } from "../message.ts";
import { ailmentName } from "../names.ts";
import { listOf } from "../plain-data.ts";
import { rollNamed } from "../rolls.ts";
import { ROUND_SECONDS } from "../vocabulary.ts";
import { type Exposure, valueIn } from "./exposure.ts";
import type { Adjustment, EffectRule, HazardRule, SaveRule } from "./format.ts";
import { reasonToMatch } from "./match.ts";

/** The first reason why a hazard or an effect of this place passes the creature by. */
export function reasonToSpare(exposure: Exposure, rule: HazardRule | EffectRule): Message | undefined {
  if (exposure.creature.sheltered && !rule.ignoresShelter && !rule.while) return SHELTERED;
  for (const adjustment of rule.adjust ?? []) {
    const reason = adjustment.spared && reasonToMatch(exposure, adjustment.if);
    if (reason) return reason;
  }
  return undefined;
}

/** The hazard's period for this creature. */
export function adjustedPeriod(exposure: Exposure, { every = ROUND_SECONDS, adjust = [] }: HazardRule): number {
  const periods = adjust.flatMap((adjustment) =>
    adjustment.every && reasonToMatch(exposure, adjustment.if) ? adjustment.every : [],
  );
  return periods.length ? Math.max(...periods) : every;
}

export const modeReason = (mode: string, why: Message): Message => ({ key: `HOSTILE.mode.${mode}`, data: { why } });

export function bonusReason(amount: number, why: Message): Message {
  return { key: "HOSTILE.reason.bonus", data: { amount: asSigned(amount), why } };
}

/** Certain failure beats a certain pass, and either makes the rest beside the point. Advantage and disadvantage cancel. */
export function adjustedSave(exposure: Exposure, rule: SaveRule, adjust: Adjustment[]): Save {
  const { dcStep = 0, criticalMargin, survivalHelps } = rule;
  const [roll = "flat", ...otherRolls] = listOf(rule.roll).map(rollNamed);
  const save: Save = {
    roll,
    ...(otherRolls.length > 0 && { otherRolls }),
    dc: Math.round(Number(valueIn(exposure, rule.dc))),
    dcStep,
    ...(criticalMargin && { criticalMargin }),
    ...(survivalHelps && { survivalHelps }),
    bonus: 0,
    mode: "normal",
    reasons: [],
  };
  const matched = adjust.flatMap((adjustment) => {
    const why = (adjustment.bonus || adjustment.mode) && reasonToMatch(exposure, adjustment.if);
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
