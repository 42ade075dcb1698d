import { isFrozen } from "../time/backlog.ts";
import type { Creature } from "../../core/creature.ts";
import type { Hazard } from "../../core/hazard.ts";
import {
  ageClocks,
  tickClock,
  clockOf,
  driverOf,
  hasChecksLeft,
  isDue,
  nextDc,
  passOver,
  syncClocks,
  withGrownDamage,
} from "../time/clocks.ts";
import {
  assessmentOf,
  creatureIn,
  type PendingUpdate,
  addEntry,
  forgetIdleness,
  nextKey,
  rulesOf,
} from "../pending-update.ts";
import type { Situation, Interval, Step } from "../record.ts";
import { isIdle } from "./saves.ts";
import { readGauges, secondsToNextLevel, spend, suppliesInUse } from "../supplies/use.ts";
import { QuietCycles } from "../time/quiet-cycles.ts";
import { secondsToNextStep, situationAt } from "../time/scheduled.ts";

/** The creature as recovery sees it: with what has been done to it since the situation was recorded. */
function recovering(update: PendingUpdate, situation: Situation): Creature {
  const { record, vitals } = update;
  return Object.assign({}, creatureIn(update, situation), {
    afflictions: record.afflictions,
    nonlethal: vitals.nonlethal,
  });
}

function recoverFor(update: PendingUpdate, situation: Situation, seconds: number): void {
  const { environment, dead } = situation;
  if (dead || !update.record.afflictions.length) return;
  const before = update.record.afflictions;
  const after = rulesOf(update, situation).recover(before, environment, recovering(update, situation), seconds);
  update.record.afflictions = after;
  if (after.length === before.length) return;
  forgetIdleness(update);
  for (const ended of before.filter(({ id }) => !after.some((ailment) => ailment.id === id))) {
    const { exhaustion } = update.vitals;
    if (ended.exhaustion && exhaustion)
      update.vitals = { ...update.vitals, exhaustion: Math.max(0, exhaustion - ended.exhaustion) };
    const wasFelt = ended.exhaustion || ended.conditions?.length || Object.values(ended.abilities ?? {}).some(Boolean);
    if (wasFelt || ended.level) addEntry(update, { key: nextKey(update), state: "done", recovered: ended });
  }
}

/** The hazards whose next check would have to be played. */
export function liveHazards(update: PendingUpdate, situation: Situation): Hazard[] {
  if (isFrozen(situation)) return [];
  return assessmentOf(update, situation).hazards.filter(
    (hazard) =>
      (!update.isDownInSkip || hazard.continuesWhenDown) &&
      update.plays?.(hazard) !== false &&
      hasChecksLeft(hazard, clockOf(update.record, hazard)) &&
      !situation.idle.includes(hazard.id) &&
      !isIdle(update, hazard),
  );
}

/** Seconds until time alone brings a check, a recovery, a step of the schedule or news of a supply. */
export function secondsToNext(
  update: PendingUpdate,
  situation: Situation,
  live: Hazard[],
  scheduleSeconds: number | undefined,
): number {
  const { record } = update;
  const checks = live
    .filter((hazard) => driverOf(hazard, situation) === "time")
    .map((hazard) => hazard.periodSeconds - clockOf(record, hazard).progress);
  const { afflictions } = record;
  const recoveries = afflictions.map((ailment) =>
    rulesOf(update, situation).secondsToHeal(ailment, situation.environment, recovering(update, situation)),
  );
  const change = Math.min(secondsToNextStep(situation, scheduleSeconds), secondsToNextLevel(update, situation));
  return Math.min(change, ...checks, ...(situation.dead ? [] : recoveries));
}

/** Takes these seconds off the front of an interval. */
function useUp(update: PendingUpdate, interval: Interval, seconds: number): void {
  const left = Number(interval.events[0]) - seconds;
  interval.events.splice(0, 1, ...(left > 0 ? [left] : []));
  update.secondsPlayed += seconds;
  if (interval.scheduleSeconds !== undefined) interval.scheduleSeconds += seconds;
}

/** Moves an interval on to the step that its schedule has reached. Returns whether that is another. */
function followSchedule(update: PendingUpdate, interval: Interval, cycles: QuietCycles): boolean {
  const situation = situationAt(interval.situation, interval.scheduleSeconds);
  if (situation === interval.situation) return false;
  interval.situation = situation;
  const [event] = interval.events;
  const repeatSeconds = situation.schedule?.step === 0 && situation.schedule.place.schedule?.repeatSeconds;
  if (repeatSeconds && typeof event === "number")
    useUp(update, interval, cycles.pass(update.record, interval, repeatSeconds, event));
  return true;
}

/** Plays an interval up to its next step, and spends that step. Returns null when the interval is used up. */
function stepWithin(update: PendingUpdate, interval: Interval): Step | null {
  const { record } = update;
  const cycles = interval.situation.schedule && new QuietCycles();
  for (;;) {
    recoverFor(update, interval.situation, 0);
    const { situation, events } = interval;
    const [event] = events;
    if (typeof event === "object") {
      events.shift();
      if (!update.rules.runs(event.hazard)) continue;
      return { ...event, key: nextKey(update), dc: event.hazard.save?.dc };
    }

    const { hazards } = assessmentOf(update, situation);
    syncClocks(record, hazards);
    const live = liveHazards(update, situation);
    for (const hazard of hazards) {
      const clock = clockOf(record, hazard);
      if (!isDue(hazard, clock) || isFrozen(situation)) continue;
      if (!live.includes(hazard)) passOver(hazard, clock);
      else {
        const step = { key: nextKey(update), hazard: withGrownDamage(hazard, clock), dc: nextDc(hazard, clock) };
        clock.checks += 1;
        clock.progress = 0;
        return step;
      }
    }

    // Changes come last: a check that falls due at the same moment, as a new round's does, belongs to what is ending.
    cycles?.meet(hazards, live);
    if (event !== "round") {
      const hasRunOut = situation.supplies && readGauges(update, situation);
      if ((cycles && followSchedule(update, interval, cycles)) || hasRunOut) continue;
    }

    if (event === undefined) return null;
    if (typeof event === "string") {
      events.shift();
      const driven = hazards.filter((hazard) => driverOf(hazard, situation) === event);
      for (const hazard of driven) tickClock(hazard, clockOf(record, hazard));
    } else {
      const seconds = Math.min(event, secondsToNext(update, situation, live, interval.scheduleSeconds));
      useUp(update, interval, seconds);
      ageClocks(record, hazards, situation, seconds);
      spend(record, suppliesInUse(update, situation), seconds);
      recoverFor(update, situation, seconds);
    }
  }
}

/** The next step in the backlog, going no further than the intervals that `mayEnter` accepts. */
export function nextStep(update: PendingUpdate, mayEnter: (interval: Interval) => boolean): Step | null {
  const { backlog } = update.record;
  for (let interval; (interval = backlog[0]) && mayEnter(interval); backlog.shift()) {
    const step = stepWithin(update, interval);
    if (step) return step;
  }
  return null;
}
