import type { Environment } from "../../core/environment.ts";
import type { ClimateRules } from "../../core/vocabulary.ts";
import { ruleOptions } from "../../foundry/ports.ts";
import { gameSystem } from "../../foundry/runtime.ts";
import { setting } from "../../foundry/storage/settings.ts";
import { t } from "../../foundry/text.ts";
import { starWarsWouldDiffer } from "../../rulebooks/describe.ts";

/** The game's own rules, if the GM has yet to choose between them and Star Wars 5e's. */
export function openRecommendation(): ClimateRules | undefined {
  return setting("climateAsked") || setting("climateRules") !== "system" ? undefined : gameSystem().climateRules;
}

/** The same, only if they would treat this place differently. */
export function climateToOffer(environment: Environment): ClimateRules | undefined {
  const recommended = openRecommendation();
  return recommended && starWarsWouldDiffer(environment, ruleOptions()) ? recommended : undefined;
}

/** The question as the preview shows it. `verdictUnder` says what the place would do to the party either way. */
export function climateQuestion(
  recommended: ClimateRules,
  picked: ClimateRules,
  verdictUnder: (rules: ClimateRules) => string,
): object {
  const option = (climateRules: ClimateRules, key: string): object => ({
    value: climateRules,
    label: t(key, { rules: { key: `HOSTILE.climateRules.${climateRules}` } }),
    detail: verdictUnder(climateRules),
  });
  return {
    setting: "worldClimate",
    legend: t("HOSTILE.console.climate.question"),
    hint: t("HOSTILE.console.climate.hint"),
    picked,
    options: [
      option(recommended, "HOSTILE.console.climate.recommended"),
      option("sw5e", "HOSTILE.console.climate.keep"),
    ],
  };
}
