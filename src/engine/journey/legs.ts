import type { Environment } from "../../core/environment.ts";
import type { ClockReading, Interval, Situation } from "../record.ts";
import { scheduleSecondsAt, situationAt } from "../time/scheduled.ts";
import type { Journey } from "./journey.ts";

/** World time can be fractional, and sums of fractions can fall just short. */
export const SLACK_SECONDS = 1e-3;

/** The situation with these fields laid over its place, at every step of the schedule. */
function withFields(situation: Situation, fields: Environment): Situation {
  const { environment, schedule } = situation;
  return {
    ...situation,
    environment: { ...environment, ...fields },
    ...(schedule && { schedule: { ...schedule, place: { ...schedule.place, ...fields } } }),
  };
}

/** The situation of one who is on a journey. One who has a full day's drink has water at hand. */
export function onJourney(
  situation: Situation,
  { routine, servings }: Pick<Journey, "routine" | "servings">,
  id: string,
): Situation {
  const { food, drink } = servings.find(({ creature }) => creature === id) ?? {};
  const fields = { ...(food && { food }), ...(drink && { drink }), ...(drink === "full" && { water: true }) };
  return { ...withFields(situation, fields), routine };
}

/** A traveller's time from `since` on, as marches and camps. They run in memory, as a long skip does. */
export function legsOf(situation: Situation, since: ClockReading, seconds: number): Interval[] {
  const { routine, creature } = situation;
  if (!routine) return [];
  const { startSeconds, daySeconds, marchSeconds, pace, camp } = routine;
  const marching = withFields(situation, { pace });
  const camping = camp === "sheltered" ? { ...situation, creature: { ...creature, sheltered: true } } : situation;
  const calendar = scheduleSecondsAt(since, situation);
  const legs: Interval[] = [];
  for (let passed = 0; passed < seconds - SLACK_SECONDS;) {
    const elapsed = since.seconds + passed - startSeconds;
    const today = elapsed - Math.floor((elapsed + SLACK_SECONDS) / daySeconds) * daySeconds;
    const isMarching = today < marchSeconds - SLACK_SECONDS;
    const length = Math.min(seconds - passed, (isMarching ? marchSeconds : daySeconds) - today);
    const scheduleSeconds = calendar === undefined ? undefined : calendar + passed;
    const during = situationAt(isMarching ? marching : camping, scheduleSeconds);
    legs.push({ situation: during, events: [length], scheduleSeconds, runMode: "skip" });
    passed += length;
  }
  return legs;
}
