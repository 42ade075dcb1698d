import { type Environment, POISON_PRESETS } from "../../core/environment.ts";
import { COLORS, type EntryData } from "./entry.ts";

const { air, cold, earth, fire, poison, space, water } = COLORS;

function place(icon: string, color: string, environment: Environment, more: Partial<EntryData> = {}): EntryData {
  return { icon, color, environment, sideFeet: 30, ...more };
}

const seen = { visible: true };

/** The SRD and the d20 rules have their own rules for height, in place of thin air. */
export const MOUNTAIN_PASS_BY_HEIGHT: Environment = { altitudeFeet: 10_000, temperatureF: 15 };

/** Ready-made places, by group. The real worlds have their measured surface gravity and mean temperature. */
export const PLACES: Record<string, Record<string, EntryData>> = {
  everyday: {
    winterNight: place("snowflake", cold, { temperatureF: -5 }),
    desertNoon: place("sun", fire, { temperatureF: 112 }),
    mountainPass: place("mountain", air, { atmosphere: "thin", temperatureF: 15 }),
    lake: place("water", water, { immersion: "swimming", temperatureF: 60, depthFeet: 30 }, seen),
    underWater: place("fish", water, { immersion: "submerged", temperatureF: 60, depthFeet: 30 }, seen),
    icyWater: place("icicles", cold, { immersion: "swimming", temperatureF: 32 }, seen),
    theDeep: place("anchor", water, { immersion: "submerged", temperatureF: 45, depthFeet: 300 }, seen),
  },
  real: {
    moon: place("moon", space, { gravity: 0.165, atmosphere: "vacuum", temperatureF: 250 }),
    // Mars has under a hundredth of Earth's pressure, which to a lung is none.
    mars: place("globe", earth, { gravity: 0.38, atmosphere: "vacuum", temperatureF: -81 }),
    titan: place("globe", cold, {
      gravity: 0.138,
      atmosphere: "toxic",
      poison: { ...POISON_PRESETS.light, breathable: false },
      temperatureF: -290,
    }),
    venus: place("globe", poison, {
      gravity: 0.904,
      atmosphere: "toxic",
      poison: POISON_PRESETS.choking,
      temperatureF: 867,
      exposureDice: "10d6",
      beyondSuits: true,
    }),
    deepSpace: place("meteor", space, { gravity: 0, atmosphere: "vacuum", temperatureF: -455, openSpace: true }),
  },
  story: {
    derelict: place("satellite", space, { gravity: 0, atmosphere: "thin", temperatureF: 20, handholds: true }),
    iceWorld: place("igloo", cold, { temperatureF: -30 }),
    desert: place("sun-plant-wilt", earth, { temperatureF: 115 }),
    lava: place("volcano", fire, { temperatureF: 2000, beyondSuits: true }, seen),
    boilingWater: place("hot-tub-person", fire, { immersion: "swimming", temperatureF: 212 }, seen),
    habitableRoom: place("door-closed", air, { gravity: 1, atmosphere: "normal", temperatureF: 70 }),
    vented: place("door-open", space, { atmosphere: "vacuum" }),
  },
  auras: {
    campfire: place("fire", fire, { temperatureF: 50 }, { radiusFeet: 10, only: "warms" }),
    gravityGenerator: place("magnet", space, { gravity: 1 }, { radiusFeet: 30 }),
    portableShelter: place("tent", earth, { temperatureF: 65 }, { radiusFeet: 7.5 }),
    tinyHut: place("igloo", space, { atmosphere: "normal", temperatureF: 70 }, { radiusFeet: 10 }),
  },
};
