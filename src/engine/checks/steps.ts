import { isFrozen } from "../time/backlog.ts";
import type { Ailment } from "../../core/ailment.ts";
import type { Creature } from "../../core/creature.ts";
import { defineHazard, hasTrigger, type Hazard } from "../../core/hazard.ts";
import { RESULTS } from "../../core/rulebook/format.ts";
import { ROUND_SECONDS } from "../../core/vocabulary.ts";
import { ageClocks, clockOf, countCheck, hasChecksLeft, isDue, nextDc, OUT_OF_COMBAT } from "../time/clocks.ts";
import { passOver, secondsToCheck, settleDue, syncClocks, tickClock, withGrownDamage } from "../time/clocks.ts";
import {
  assessmentOf,
  creatureIn,
  type PendingUpdate,
  addEntry,
  forgetIdleness,
  nextKey,
  rulesOf,
} from "../pending-update.ts";
import type { Situation, Interval, Step, TimeEvent } from "../record.ts";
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
    exhaustion: vitals.exhaustion ?? 0,
  });
}

/** Leaves the creature with only the ailments `after`, and reports each that has ended. */
export function endAilments(update: PendingUpdate, after: Ailment[]): void {
  const before = update.record.afflictions;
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

function recoverFor(update: PendingUpdate, situation: Situation, seconds: number): void {
  const { afflictions } = update.record;
  if (situation.dead || !afflictions.length) return;
  const creature = recovering(update, situation);
  const after = rulesOf(update, situation).recover(afflictions, situation.environment, creature, seconds);
  endAilments(update, after);
  // The end of one may let another end.
  if (after.length < afflictions.length) recoverFor(update, situation, 0);
}

/** Whether its next check would have to be played. */
function isLive(update: PendingUpdate, situation: Situation, hazard: Hazard): boolean {
  return (
    (!update.isDownInSkip || !!hazard.continuesWhenDown) &&
    update.plays?.(hazard) !== false &&
    hasChecksLeft(hazard, clockOf(update.record, hazard)) &&
    !situation.idle.includes(hazard.id) &&
    !isIdle(update, hazard)
  );
}

export function liveHazards(update: PendingUpdate, situation: Situation): Hazard[] {
  if (isFrozen(situation)) return [];
  return assessmentOf(update, situation).hazards.filter((hazard) => isLive(update, situation, hazard));
}

/** Seconds until time alone brings a check, a recovery, a step of the schedule or news of a supply. */
export function secondsToNext(
  update: PendingUpdate,
  situation: Situation,
  live: Hazard[],
  scheduleSeconds: number | undefined,
  timing: Pick<Situation, "combatPosition"> = situation,
): number {
  const { record } = update;
  const checks = live.map((hazard) => secondsToCheck(hazard, clockOf(record, hazard), timing));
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

/** A step that only rolls how long a hazard takes to begin. */
function onsetStep(update: PendingUpdate, { id, name, cause, onsetDice: time = 0 }: Hazard): Step {
  const onFail = [{ kind: "onset" as const, time }];
  return { key: nextKey(update), hazard: defineHazard({ id, name, cause, periodSeconds: 0, onFail }) };
}

/** Spends the first check that is due, and passes over those that need not be played. */
function dueStep(update: PendingUpdate, { move, situation }: Interval, hazards: Hazard[]): Step | undefined {
  for (const hazard of hazards) {
    const clock = clockOf(update.record, hazard);
    if (hazard.onsetDice && !clock.isOnsetRolled) {
      clock.isOnsetRolled = true;
      return onsetStep(update, hazard);
    }
    while (isDue(hazard, clock)) {
      if (clock.cooldown || (move?.manner === "arranged" && hasTrigger(hazard, "enter"))) settleDue(hazard, clock);
      else if (!isLive(update, situation, hazard)) passOver(hazard, clock);
      else {
        const step = { key: nextKey(update), hazard: withGrownDamage(hazard, clock), dc: nextDc(hazard, clock) };
        countCheck(hazard, clock);
        return move ? { ...step, move: move.id } : step;
      }
    }
  }
  return undefined;
}

const pushes = (hazard: Hazard): boolean =>
  RESULTS.some((result) => hazard[result]?.some(({ kind }) => kind === "push"));

function takeStep({ record }: PendingUpdate, interval: Interval, hazards: Hazard[]): void {
  const [step, ...steps] = interval.move?.steps ?? [];
  if (!step || !interval.move) return;
  const { manner } = (interval.move = { ...interval.move, at: step.to, steps });
  // A current that pushed for every foot that it had pushed would never stop.
  for (const hazard of hazards.filter((each) => each.everyFeet && !(manner === "forced" && pushes(each)))) {
    const clock = clockOf(record, hazard);
    if (clock.progress >= 0) clock.feet = (clock.feet ?? 0) + step.feet;
  }
}

function playEvent(
  update: PendingUpdate,
  interval: Interval,
  event: Extract<TimeEvent, string>,
  hazards: Hazard[],
): void {
  const { record } = update;
  if (event === "step") return takeStep(update, interval, hazards);
  if (event !== "turnEnd") for (const clock of record.clocks) clock.cooldown &&= undefined;
  if (event === "newTurn") return;
  for (const hazard of hazards) if (hasTrigger(hazard, event)) tickClock(hazard, clockOf(record, hazard), event);
}

/** Plays an interval up to its next step, and spends that step. Returns null when the interval is used up. */
function stepWithin(update: PendingUpdate, interval: Interval): Step | null {
  const { record } = update;
  const cycles = interval.situation.schedule && new QuietCycles();
  recoverFor(update, interval.situation, 0);
  for (;;) {
    const { situation, events } = interval;
    const [event] = events;
    if (typeof event === "object") {
      events.shift();
      if (!update.rules.runs(event.hazard)) continue;
      return {
        ...event,
        key: nextKey(update),
        dc: event.hazard.save?.dc,
        ...(interval.move && { move: interval.move.id }),
      };
    }

    const { hazards, held } = assessmentOf(update, situation);
    syncClocks(record, hazards, held);
    const step = !isFrozen(situation) && dueStep(update, interval, hazards);
    if (step) return step;
    const live = liveHazards(update, situation);

    // Changes come last: a check that falls due at the same moment, as a new round's does, belongs to what is ending.
    cycles?.meet(hazards, live);
    if (event !== "round") {
      const hasRunOut = situation.supplies && readGauges(update, situation);
      if ((cycles && followSchedule(update, interval, cycles)) || hasRunOut) {
        recoverFor(update, interval.situation, 0);
        continue;
      }
    }

    if (event === undefined) return null;
    if (typeof event === "string") {
      events.shift();
      playEvent(update, interval, event, hazards);
    } else {
      // A round's own seconds bring no turn. Any others are a jump of the calendar, which has no turns to wait for.
      const jump = event - (events[1] === "round" ? ROUND_SECONDS : 0);
      const timing = jump > 0 ? OUT_OF_COMBAT : situation;
      const next = secondsToNext(update, situation, live, interval.scheduleSeconds, timing);
      const seconds = Math.min(jump > 0 ? jump : event, next);
      useUp(update, interval, seconds);
      ageClocks(record, hazards, timing, seconds, held);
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
