import * as v from "valibot";
import { PACES } from "../../core/travel.ts";
import { mealSchema, servingSchema } from "./provisions.ts";

export const MOST_DAYS = 60;
export const CAMPS = ["sheltered", "exposed"] as const;

export const planSchema = v.strictObject({
  days: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_DAYS)),
  marchHours: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)), 8),
  pace: v.optional(v.picklist(PACES), "normal"),
  camp: v.optional(v.picklist(CAMPS), "sheltered"),
  rest: v.optional(v.boolean(), true),
  trackFood: v.optional(v.boolean(), false),
  trackWater: v.optional(v.boolean(), false),
});

/** What the GM chooses for a journey. */
export type JourneyPlan = v.InferOutput<typeof planSchema>;

/** How each day of a journey is divided into a march and a camp. */
export const routineSchema = v.object({
  /** The module's clock as the first day began. It moves on by the length of each stop. */
  startSeconds: v.number(),
  daySeconds: v.number(),
  marchSeconds: v.number(),
  pace: v.picklist(PACES),
  camp: v.picklist(CAMPS),
});

export const journeySchema = v.object({
  id: v.string(),
  plan: planSchema,
  routine: routineSchema,
  milesADay: v.number(),
  party: v.array(v.string()),
  /** Those who had hit points when it last set out. It stops if one of them loses them all. */
  standing: v.array(v.string()),
  /** The days that are over, with their meals and rests. */
  daysDone: v.number(),
  /** What each traveller has to eat and drink on the day in progress. */
  servings: v.array(servingSchema),
  /** Set while it is stopped: how many seconds of it had passed. */
  stoppedAfter: v.optional(v.number()),
});

/** The latest journey, which is stored so that any GM's client can carry it on. */
export type Journey = v.InferOutput<typeof journeySchema>;

export const campSchema = v.object({
  meals: v.array(mealSchema),
  /** `down` is no rest, for one at 0 hit points. `byHand` is left to the table. */
  rest: v.optional(v.picklist(["taken", "down", "byHand"])),
});

/** How one traveller's day ended. */
export type Camp = v.InferOutput<typeof campSchema>;

export const progressSchema = v.object({
  id: v.string(),
  day: v.number(),
  days: v.number(),
  miles: v.number(),
  /** The module's clock. */
  seconds: v.number(),
  camp: v.optional(campSchema),
});

/** How far a journey had come when a row of its card was written. */
export type Progress = v.InferOutput<typeof progressSchema>;

export const isOver = ({ daysDone, plan }: Journey): boolean => daysDone >= plan.days;

export function isUnderWay(journey: Journey | undefined): journey is Journey {
  return !!journey && !isOver(journey) && journey.stoppedAfter === undefined;
}

/** The journey, if it is under way and this creature is on it. */
export function takenBy(journey: Journey | undefined, creature: string): Journey | undefined {
  return isUnderWay(journey) && journey.party.includes(creature) ? journey : undefined;
}

/** Names the day in progress. Whatever must happen once a day stores this with its change. */
export const dayKey = ({ id, daysDone }: Journey): string => `${id}-${daysDone + 1}`;

/** The module's clock when the day in progress ends. */
export const dayEnd = ({ routine, daysDone }: Journey): number =>
  routine.startSeconds + (daysDone + 1) * routine.daySeconds;

export function progressAt(journey: Journey, seconds: number): Progress {
  const { id, plan, routine, daysDone, milesADay } = journey;
  const today = seconds - (dayEnd(journey) - routine.daySeconds);
  const marched = today >= routine.marchSeconds ? 1 : today / routine.marchSeconds;
  return { id, day: daysDone + 1, days: plan.days, miles: (daysDone + marched) * milesADay, seconds };
}
