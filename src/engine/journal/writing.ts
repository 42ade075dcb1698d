import { caughtUp, isOutOfStep, secondsIn } from "../time/backlog.ts";
import { assessmentOf, type PendingUpdate } from "../pending-update.ts";
import { isSame } from "../../core/plain-data.ts";
import { MINUTE_SECONDS } from "../../core/vocabulary.ts";
import type { CreatureRecord } from "../record.ts";
import type { Vitals } from "../sheet.ts";
import { nextStep } from "../checks/steps.ts";
import type { Moment } from "../time/timeline.ts";
import { suppliesInUse } from "../supplies/use.ts";

/** Time in which nothing came due is never written. This plays it, so that a question about later time leaves it out. */
export function passQuietTime(update: PendingUpdate, until: Moment): void {
  const { waiting, backlog, situation } = update.record;
  if (waiting ?? backlog.length) return;
  const trial: PendingUpdate = {
    ...update,
    record: caughtUp(update.record, [{ moment: until, situation }]).record,
    entries: [],
  };
  if (!nextStep(trial, () => true) && !trial.entries.length) update.record = trial.record;
}

/** Whether a record says nothing about its situation that having no record would not. */
function isDormant(update: PendingUpdate): boolean {
  const { clocks, afflictions, backlog, situation } = update.record;
  const { hazards, effects } = assessmentOf(update, situation);
  const running = [clocks, afflictions, backlog, hazards, effects, suppliesInUse(update, situation)];
  return !situation.schedule && !situation.routine && !running.some(({ length }) => length);
}

/** The parts of a record that could not be worked out again from an older one and the time since. */
function decisionsIn(record: Partial<CreatureRecord> = {}): unknown[] {
  const { waiting, backlog = [], undoableWithoutAsking, collapse, pendingStatuses, announcedEffects } = record;
  const runModes = backlog.flatMap(({ runMode }) => runMode ?? []);
  const owed = [waiting, backlog.length > 0, runModes, record.runsRapid, record.incidents, record.owedMoves];
  // A question about later time must be able to tell it from the time that already waits behind a player's save.
  const minutesOwed =
    waiting && !waiting.fatal && !runModes.length ? Math.floor(secondsIn(backlog) / MINUTE_SECONDS) : 0;
  const levels = Object.fromEntries(record.gauges?.map(({ id, level }) => [id, level]) ?? []);
  return [...owed, minutesOwed, levels, undoableWithoutAsking, collapse, pendingStatuses, announcedEffects];
}

export function needsWriting(update: PendingUpdate, stored: CreatureRecord | undefined, hasChanged: boolean): boolean {
  const { record, entries } = update;
  if (entries.length || !isSame(decisionsIn(record), decisionsIn(stored))) return true;
  const { since } = stored ?? record;
  const wasAhead = since.seconds > record.since.seconds || since.round > record.since.round;
  if (!hasChanged && !wasAhead && !isOutOfStep(since, record.since)) return false;
  return !isDormant(update) || (!!stored && !isDormant({ ...update, record: stored }));
}

/** The update's changes, made to vitals that somebody else may have changed while the dice rolled. */
export function rebasedVitals({ vitals, sheet }: PendingUpdate, now: Vitals): Vitals {
  if (isSame(now, sheet.vitals)) return vitals;
  const moved = (name: "hp" | "tempHp" | "exhaustion" | "nonlethal", low: number, high = Infinity): number | null => {
    const change = (vitals[name] ?? 0) - (sheet.vitals[name] ?? 0);
    const value = now[name] ?? null;
    return value === null || !change ? value : Math.min(high, Math.max(low, value + change));
  };
  // Whatever would kill was judged on the old numbers, so the new ones stop one short of death.
  const wasFatal = vitals.exhaustion === sheet.maxExhaustion;
  const hp = moved("hp", Math.min(vitals.hp ?? 0, sheet.lethalHp === undefined ? 0 : sheet.lethalHp + 1));
  return {
    ...now,
    hp,
    ...(vitals.dying !== sheet.vitals.dying && { dying: hp ? 0 : vitals.dying }),
    tempHp: moved("tempHp", 0) ?? 0,
    ...(now.nonlethal !== undefined && { nonlethal: moved("nonlethal", 0) ?? 0 }),
    exhaustion: moved("exhaustion", 0, Math.max(now.exhaustion ?? 0, sheet.maxExhaustion - Number(!wasFatal))),
  };
}
