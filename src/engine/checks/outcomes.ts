import { isOpen } from "../../core/gate.ts";
import type { Outcome } from "../../core/hazard.ts";
import { diceOf, playedKindOf } from "../../core/outcomes/index.ts";
import { changesAnything, type Difference, type Entry } from "../journal/entries.ts";
import { forgetIdleness, type PendingUpdate } from "../pending-update.ts";
import type { Step, Verdict } from "../record.ts";
import type { Vitals } from "../sheet.ts";
import { dyingAfter } from "./dying.ts";
import { endMoveIfStopped } from "./paths.ts";
import { StepTarget } from "./target.ts";
import { isKilled } from "./wounds.ts";

export function outcomesOf({ hazard }: Step, { passed, critical }: Verdict): Outcome[] {
  const special = critical && (passed ? hazard.onCriticalPass : hazard.onCriticalFail);
  if (special) return special;
  return passed ? hazard.onPass : hazard.onFail;
}

/** The dice that these outcomes need, in the order that `apply` takes their totals. */
export const formulasOf = (outcomes: Outcome[]): string[] => outcomes.flatMap(diceOf);

/** Whether an outcome's `if` holds for the creature as it is at this point. */
export const isLetThrough = ({ record, vitals }: PendingUpdate, outcome: Outcome): boolean =>
  !outcome.if || isOpen(outcome.if.gates, { afflictions: record.afflictions, exhaustion: vitals.exhaustion ?? 0 });

/** Once for each step, however many hits it has. One who starts to die falls down. */
function worsenDying(update: PendingUpdate, before: Vitals, verdict: Verdict, target: StepTarget): void {
  const { sheet, vitals } = update;
  const taken = target.difference.hits.reduce((sum, hit) => sum + hit.taken, 0);
  const lost = Math.max(0, taken - (before.tempHp - vitals.tempHp));
  if (!sheet.dying || vitals.hp !== 0 || !(lost || before.hp)) return;
  const dying = dyingAfter(sheet.dying, before.dying ?? 0, taken, verdict.critical && !verdict.passed);
  update.vitals = { ...vitals, dying };
  target.difference.dying = { from: before.dying ?? 0, to: dying };
  target.knockProne();
}

export interface Applied {
  difference: Difference;
  offer?: Entry["offer"];
  kills: boolean;
}

/** Applies a step's outcomes to the update. `totals` are the rolls of `formulasOf` them. */
export function apply(
  update: PendingUpdate,
  step: Step,
  verdict: Verdict,
  totals: number[],
  target = new StepTarget(update, step),
): Applied {
  const { sheet, vitals: before } = update;
  const dice = [...totals];
  for (const outcome of outcomesOf(step, verdict)) {
    const own = dice.splice(0, diceOf(outcome).length);
    if (isLetThrough(update, outcome)) playedKindOf(outcome).apply(outcome, target, own);
  }
  worsenDying(update, before, verdict, target);
  const { difference, offered: offer } = target;
  const after = update.vitals;
  difference.hp = (before.hp ?? 0) - (after.hp ?? 0);
  difference.tempHp = before.tempHp - after.tempHp;
  difference.exhaustion = (after.exhaustion ?? 0) - (before.exhaustion ?? 0);
  difference.extra = before.extra;
  if (changesAnything(difference)) forgetIdleness(update);
  endMoveIfStopped(update, target);
  return { difference, offer, kills: !!difference.dead || (isKilled(sheet, after) && !isKilled(sheet, before)) };
}

/** A copy to try something out on. The lists that outcomes change in place are its own. */
export function forkOf(update: PendingUpdate): PendingUpdate {
  const { record } = update;
  const clocks = record.clocks.map((clock) => ({ ...clock }));
  const backlog = record.backlog.map((interval) => ({ ...interval, events: [...interval.events] }));
  return { ...update, record: { ...record, clocks, backlog } };
}

export function wouldKill(update: PendingUpdate, step: Step, verdict: Verdict, totals: number[]): boolean {
  return apply({ ...forkOf(update), dealDamage: undefined }, step, verdict, totals).kills;
}

/** As `apply`, but a death that needs the GM changes nothing, and the step waits. */
export function applyUnlessFatal(
  update: PendingUpdate,
  step: Step,
  verdict: Verdict,
  totals: number[],
): Applied | null {
  const { vitals, prone, damageDealt, record } = update;
  const untouched = update.deathNeedsGm && forkOf(update).record;
  const applied = apply(update, step, verdict, totals);
  if (!applied.kills || !untouched) return applied;
  Object.assign(update, { vitals, prone, damageDealt });
  const { pendingStatuses, owedMoves } = untouched;
  Object.assign(record, untouched, { pendingStatuses, owedMoves, waiting: { step, fatal: { verdict, totals } } });
  return null;
}

/** One who has just died takes no more hazards and recovers from nothing. */
export function endIfDead({ record, sheet, vitals }: PendingUpdate): void {
  if (!record.pendingStatuses?.dead && !isKilled(sheet, vitals) && !(sheet.diesAtZero && vitals.hp === 0)) return;
  record.backlog.length = 0;
  record.situation = { ...record.situation, dead: true };
}
