import type { Environment, Schedule } from "../core/environment.ts";
import { elapsedAt, isHeld } from "../core/schedule.ts";
import { tidy } from "../core/units.ts";
import { DAY_SECONDS } from "../core/vocabulary.ts";
import { gameSystem } from "./runtime.ts";
import { calendarLengths as lengths, refusal } from "./text.ts";

export const daySeconds = (): number => lengths().day;

/** The first midnight of world time. It is 0 unless the calendar begins at another hour. */
export function firstMidnight(): number {
  const { minute, hour, day } = lengths();
  const time = game.time.calendar.timeToComponents(0);
  return (day - (gameSystem().timeOfDayAtStart?.() ?? time.hour * hour + time.minute * minute + time.second)) % day;
}

/** Whether its steps are times of day. */
export function isDaily(schedule: Schedule): boolean {
  return schedule.repeatSeconds === daySeconds() && !isHeld(schedule) && !elapsedAt(schedule, firstMidnight());
}

function stretched(place: Environment, schedule: Schedule, day: number, midnight: number): Environment {
  const { startSeconds, repeatSeconds = day, ...rest } = schedule;
  const steps = rest.steps.map((step) => ({ ...step, afterSeconds: tidy((step.afterSeconds * day) / repeatSeconds) }));
  return { ...place, schedule: { ...rest, ...(midnight && { startSeconds: midnight }), repeatSeconds: day, steps } };
}

/** Times of day are stored as on a 24-hour day that begins at world time 0, so that they follow a change of calendar. */
export function onStandardDay(place: Environment): Environment {
  const isStandard = daySeconds() === DAY_SECONDS && !firstMidnight();
  return place.schedule && !isStandard && isDaily(place.schedule)
    ? stretched(place, place.schedule, DAY_SECONDS, 0)
    : place;
}

/** A stored place, with its times of day as the table's calendar has them now. */
export function onCalendarDay(place: Environment): Environment {
  const { schedule } = place;
  if (schedule?.repeatSeconds !== DAY_SECONDS || schedule.startSeconds || isHeld(schedule)) return place;
  return isDaily(schedule) ? place : stretched(place, schedule, daySeconds(), firstMidnight());
}

/** Seconds after midnight, as "6:30". */
export function writeTimeOfDay(seconds: number): string {
  const { minute, hour } = lengths();
  return `${Math.floor(seconds / hour)}:${String(Math.floor((seconds % hour) / minute)).padStart(2, "0")}`;
}

/** Reads "6", "18:30" or "6:30 pm". */
export function readTimeOfDay(text: string): number {
  const { minute, hour, day } = lengths();
  const [, hours, minutes = 0, half] = /^(\d+)(?:[:.](\d\d))? ?(?:([ap])m)?$/.exec(text.trim().toLowerCase()) ?? [];
  const onTheHour = Number(hours) * hour;
  const seconds =
    (half ? (onTheHour % (day / 2)) + (half === "p" ? day / 2 : 0) : onTheHour) + Number(minutes) * minute;
  if (seconds < day && Number(minutes) * minute < hour && (!half || onTheHour <= day / 2)) return seconds;
  throw refusal("HOSTILE.schedule.invalid.timeOfDay", { text: text.trim(), last: writeTimeOfDay(day - minute) });
}
