import type { ClimateRules } from "../../core/vocabulary.ts";
import { gameSystem } from "../runtime.ts";
import { setting } from "./settings.ts";

export const systemClimateRules = (): ClimateRules => gameSystem().climateRules ?? "sw5e";

/** Whether the module ran here before format 3, under its default of that time, and the world is not yet upgraded. */
export const usesOldClimateDefault = (): boolean =>
  setting("format") < 3 && setting("climateRules") === "system" && !!(setting("writer") || setting("clock"));

/** The climate rules of every place that chooses none itself. */
export function worldClimateRules(): ClimateRules {
  if (usesOldClimateDefault()) return "sw5e";
  const rules = setting("climateRules");
  return rules === "system" ? systemClimateRules() : rules;
}
