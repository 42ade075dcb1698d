import { multiplyDice } from "../../core/dice.ts";
import { defineHazard, hasTrigger, type Hazard, isTimed, type Outcome } from "../../core/hazard.ts";
import { RESULTS } from "../../core/rulebook/format.ts";
import { ROUND_SECONDS, SLACK_SECONDS } from "../../core/vocabulary.ts";
import type { Clock, CreatureRecord, Situation } from "../record.ts";

export function clockOf({ clocks }: CreatureRecord, { id, name, onsetSeconds = 0 }: Hazard): Clock {
  const found = clocks.find((clock) => clock.id === id);
  return found ?? { id, ...(name && { name }), seconds: 0, checks: 0, progress: 0 - onsetSeconds, grace: 0 };
}

export function nextDc({ save }: Hazard, { checks }: Clock): number | undefined {
  return save && save.dc + save.dcStep * checks;
}

const grows = (outcome: Outcome): outcome is Outcome & { kind: "damage" } =>
  outcome.kind === "damage" && !!outcome.grows;

/** The hazard as its next check has it, where damage grows from check to check. */
export function withGrownDamage(hazard: Hazard, { checks }: Clock): Hazard {
  if (!RESULTS.some((result) => hazard[result]?.some(grows))) return hazard;
  const grown = (outcome: Outcome): Outcome =>
    grows(outcome) ? { ...outcome, formula: multiplyDice(outcome.formula, checks + 1), grows: false } : outcome;
  const results = RESULTS.flatMap((result) => (hazard[result] ? [[result, hazard[result].map(grown)]] : []));
  return defineHazard({ ...hazard, ...(Object.fromEntries(results) as Partial<Hazard>) });
}

type Timing = Pick<Situation, "combatPosition">;

/** For time that passes on the calendar, which counts for a creature in combat as it does for any other. */
export const OUT_OF_COMBAT: Timing = {};

/** What moves a hazard's clock on for a creature in this situation. Some hazards wait for a move, a rest or a button. */
export function driverOf(hazard: Hazard, { combatPosition }: Timing): "time" | "turn" | "round" | "none" {
  if (hasTrigger(hazard, "period")) return "time";
  if (hasTrigger(hazard, "turn", "turnEnd")) return combatPosition?.combatant ? "turn" : "time";
  return hasTrigger(hazard, "round") ? "round" : "none";
}

export function hasChecksLeft(hazard: Hazard, { checks }: Clock): boolean {
  return hazard.periodSeconds > 0 || checks === 0 || hazard.trigger !== "period";
}

const isOwed = (hazard: Hazard, { owed, checks }: Clock): boolean => owed ?? (!checks && hasTrigger(hazard, "enter"));

/** Seconds until time alone brings its check. */
export function secondsToCheck(hazard: Hazard, clock: Clock, timing: Timing): number {
  if (isOwed(hazard, clock)) return Math.max(0, -clock.progress);
  return driverOf(hazard, timing) === "time" ? hazard.periodSeconds - clock.progress : Infinity;
}

export function isDue(hazard: Hazard, clock: Clock): boolean {
  if (clock.progress < -SLACK_SECONDS) return false;
  if (isOwed(hazard, clock) || (clock.feet ?? 0) >= (hazard.everyFeet ?? Infinity) - SLACK_SECONDS) return true;
  return clock.progress >= hazard.periodSeconds - SLACK_SECONDS && isTimed(hazard) && hasChecksLeft(hazard, clock);
}

/** Takes away what made a check due, without counting a check. */
export function settleDue(hazard: Hazard, clock: Clock): void {
  if (hazard.everyFeet) clock.feet = Math.max(0, (clock.feet ?? 0) - hazard.everyFeet);
  if (hasTrigger(hazard, "enter")) clock.owed = false;
  else if (clock.owed) clock.owed = undefined;
  // A turn can carry a clock past its period. Dropping the rest would make the count depend on the order of events.
  const rest = hazard.periodSeconds && clock.progress - hazard.periodSeconds;
  clock.progress = rest > SLACK_SECONDS ? rest : 0;
}

export function countCheck(hazard: Hazard, clock: Clock): void {
  settleDue(hazard, clock);
  clock.checks += 1;
  if (Array.isArray(hazard.trigger) || hazard.trigger === "enter") clock.cooldown = ROUND_SECONDS;
}

/** Gives each of these hazards a clock, and drops the others' once they have been clear for long enough. */
export function syncClocks(record: CreatureRecord, hazards: Hazard[], held: string[] = []): void {
  const running = hazards.map((hazard) => {
    const clock = clockOf(record, hazard);
    clock.grace = hazard.resetSeconds ?? hazard.periodSeconds;
    return clock;
  });
  const paused = record.clocks.flatMap((clock) => {
    if (running.includes(clock)) return [];
    if (held.includes(clock.id)) return clock;
    if (clock.grace <= SLACK_SECONDS && !clock.cooldown) return [];
    // Coming back in is entering again.
    return clock.owed === false ? { ...clock, owed: true } : clock;
  });
  record.clocks = [...running, ...paused];
}

export function ageClocks(
  record: Pick<CreatureRecord, "clocks">,
  hazards: Hazard[],
  timing: Timing,
  seconds: number,
  held: string[] = [],
): void {
  for (const clock of record.clocks) {
    const hazard = hazards.find(({ id }) => id === clock.id);
    if (clock.cooldown)
      clock.cooldown = clock.cooldown - seconds > SLACK_SECONDS ? clock.cooldown - seconds : undefined;
    if (!hazard) clock.grace -= held.includes(clock.id) ? 0 : seconds;
    else {
      clock.seconds += seconds;
      if (driverOf(hazard, timing) === "time") clock.progress += seconds;
      // An onset passes with time, even where turns or rounds bring the checks.
      else if (clock.progress < 0) clock.progress = Math.min(0, clock.progress + seconds);
    }
  }
}

/** Moves a clock on for a turn, a round or a rest that is among its hazard's triggers. */
export function tickClock(hazard: Hazard, clock: Clock, event: "turn" | "turnEnd" | "round" | "rest"): void {
  const { periodSeconds, afterLastTurn } = hazard;
  if (clock.progress < -SLACK_SECONDS) return;
  if (event === "rest" || hasTrigger(hazard, "period")) clock.owed = true;
  else clock.progress += periodSeconds / (periodSeconds / ROUND_SECONDS + Number(!!afterLastTurn));
}

/** Counts every check that has come due as made. It is arithmetic, so ten idle years cost what one period does. */
export function passOver(hazard: Hazard, clock: Clock): void {
  const { periodSeconds } = hazard;
  const { progress } = clock;
  const periods = periodSeconds ? Math.floor((progress + SLACK_SECONDS) / periodSeconds) : 0;
  settleDue(hazard, clock);
  clock.checks += periods || 1;
  clock.progress = Math.max(0, progress - periods * periodSeconds);
}
