import type { Schedule } from "../../core/environment.ts";
import { MINUTE_SECONDS, ROUND_SECONDS } from "../../core/vocabulary.ts";
import { COLORS, type EntryData } from "./entry.ts";

/** These need the world's calendar, and `words` to name their steps in its language. */
export function changingPlaces(
  words: (key: string) => string,
  day: number,
  midnight: number,
): Record<string, EntryData> {
  const dayAndNight = [
    { afterSeconds: day / 4, name: words("HOSTILE.schedule.day"), set: { temperatureF: 115 } },
    { afterSeconds: (day * 3) / 4, name: words("HOSTILE.schedule.night"), set: { temperatureF: -5 } },
  ];
  const failure: Schedule["steps"] = [
    {
      afterSeconds: 10 * ROUND_SECONDS,
      name: words("HOSTILE.schedule.preset.lifeSupport"),
      set: { atmosphere: "thin", temperatureF: 20 },
    },
    {
      afterSeconds: 5 * MINUTE_SECONDS,
      name: words("HOSTILE.schedule.preset.noAir"),
      set: { atmosphere: "vacuum", temperatureF: -30 },
    },
  ];
  return {
    desertDays: {
      icon: "cloud-sun",
      color: COLORS.earth,
      environment: { schedule: { startSeconds: midnight, repeatSeconds: day, steps: dayAndNight } },
    },
    failingShip: {
      icon: "shuttle-space",
      color: COLORS.space,
      environment: { schedule: { heldAtSeconds: 0, steps: failure } },
    },
  };
}
