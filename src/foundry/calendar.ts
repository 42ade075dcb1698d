import { calendarLengths as lengths, refusal } from "./text.ts";

export const daySeconds = (): number => lengths().day;

/** The first midnight of world time. It is 0 unless the calendar begins at another hour. */
export function firstMidnight(): number {
  const { minute, hour, day } = lengths();
  const time = game.time.calendar.timeToComponents(0);
  return (day - (time.hour * hour + time.minute * minute + time.second)) % day;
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
