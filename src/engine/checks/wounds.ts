import { burdenOf, type PendingUpdate } from "../pending-update.ts";
import type { DealDamage, Sheet, Vitals } from "../sheet.ts";

function vitalsAfterHit(update: PendingUpdate, taken: number, direct?: boolean): Vitals {
  const { sheet, vitals } = update;
  const { hp, tempHp } = vitals;
  if (hp === null || !taken) return vitals;
  const absorbed = direct ? 0 : Math.min(tempHp, taken);
  const shown = sheet.hpFollowsMaximum ? hp : Math.min(hp, sheet.hpUnder(hp, burdenOf(update)));
  const left = shown - (taken - absorbed);
  return { ...vitals, hp: Math.min(hp, Math.max(left, sheet.lethalHp ?? 0)), tempHp: tempHp - absorbed };
}

export function deal(update: PendingUpdate, hit: Parameters<DealDamage>[0]): ReturnType<DealDamage> {
  const after = (taken: number): Vitals => vitalsAfterHit(update, taken, hit.direct);
  if (update.dealDamage && update.vitals.hp !== null) return update.dealDamage(hit, after);
  const taken = hit.direct ? hit.rolled : Math.max(0, update.sheet.damageTaken(hit.rolled, hit.type));
  return { taken, vitals: after(taken) };
}

export function isKilled(
  { maxExhaustion, exhaustionKills, lethalHp = -Infinity, dying: rules }: Sheet,
  { hp, exhaustion, dying = 0 }: Vitals,
): boolean {
  if (rules && dying >= rules.fatalValue) return true;
  return (exhaustionKills && (exhaustion ?? 0) >= maxExhaustion) || (hp ?? Infinity) <= lethalHp;
}
