import * as v from "valibot";
import { environmentSchema } from "../../core/environment.ts";
import { toFahrenheit } from "../../core/units.ts";
import { defineFlag } from "./flags.ts";
import { foreignSetting } from "./settings.ts";
import { report } from "../problems.ts";

interface Calendaria {
  api?: {
    getCurrentWeather(zoneId: string): { temperature?: unknown } | null;
    /** The calendar's own zone, whichever scene is active. */
    getActiveZone(): { id: string } | null;
  };
}

/** Where Calendaria keeps the weather of a calendar that names no zone. */
const CALENDARIA_DEFAULT_ZONE = "_default";

/** On a Scene that takes its temperature from a weather module. */
export const followsWeatherFlag = defineFlag("followsWeather", v.boolean());

/** Each reads a scene's temperature in °F, by the id of its module. */
const SOURCES: Record<string, (scene: Scene) => unknown> = {
  calendaria(scene) {
    const zone = foundry.utils.getProperty(scene, "flags.calendaria.climateZoneOverride") as string | undefined;
    if (zone === "none") return undefined;
    const api = (globalThis as { CALENDARIA?: Calendaria }).CALENDARIA?.api;
    // Asked with no zone, Calendaria would answer for the active scene.
    const celsius = api?.getCurrentWeather(zone || (api.getActiveZone()?.id ?? CALENDARIA_DEFAULT_ZONE))?.temperature;
    return Number.isFinite(celsius) ? toFahrenheit(celsius as number) : undefined;
  },
  "simple-weather"() {
    const weather = foreignSetting("simple-weather", "lastWeatherData");
    return (weather as { temperature?: unknown } | null)?.temperature;
  },
};

const activeSources = (): string[] => Object.keys(SOURCES).filter((id) => game.modules.get(id)?.active);

export const hasWeatherModule = (): boolean => activeSources().length > 0;

/** The first reading that is a possible temperature. With none, the scene's own stands. */
export function weatherAt(scene: Scene): number | undefined {
  for (const id of activeSources()) {
    try {
      const reading = { temperatureF: SOURCES[id]?.(scene) };
      if (v.is(environmentSchema, reading) && Number.isFinite(reading.temperatureF)) return reading.temperatureF;
    } catch (error) {
      // Before `ready`, the other module may only be starting up.
      if (game.ready) report(error);
    }
  }
  return undefined;
}
