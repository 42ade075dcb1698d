import { forecast } from "../../engine/forecast/forecast.ts";
import { runner } from "../../foundry/runtime.ts";
import { say, sayValue, t } from "../../foundry/text.ts";
import type { Environment } from "../../core/environment.ts";
import { asSeconds } from "../../core/message.ts";
import type { RuleOptions } from "../../core/options.ts";
import { hasParty, type Member } from "./party.ts";

const finalPercent = (chances: number[]): number => Math.round((chances.at(-1) ?? 0) * 100);

/** The area under a chance, in a box 100 wide and 100 high. It rises in steps, as the checks come. */
function areaPath(chances: number[]): string {
  const steps = chances.map(
    (chance, index) => `H${((index * 100) / chances.length).toFixed(1)}V${(100 - chance * 100).toFixed(1)}`,
  );
  return `M0 100${steps.join("")}H100V100Z`;
}

/** What the forecast's template shows. */
export function chartOf(
  party: Member[],
  environment: Environment,
  options: RuleOptions,
  rules = runner().ports.rules,
): { verdict: string } & Record<string, unknown> {
  if (!party.length) return { verdict: t(`HOSTILE.console.forecast.${hasParty() ? "allDown" : "noParty"}`) };
  const sheets = party.map(({ sheet }) => sheet);
  const { seconds, creatures, leftOut, anyDown, evenOddsSeconds } = forecast(sheets, environment, options, rules);
  const caveats = party.flatMap(({ name }, index) =>
    [...new Set(leftOut[index]?.map(say))].map((what) => t("HOSTILE.console.forecast.leftOut", { name, what })),
  );
  const horizon = seconds.at(-1) ?? 0;
  const time = asSeconds(horizon);
  const percent = finalPercent(anyDown);
  if (!percent && !creatures.some(({ exhausted }) => finalPercent(exhausted))) {
    return { verdict: t("HOSTILE.console.forecast.safe", { time }), caveats };
  }
  let verdict = t(percent ? "HOSTILE.console.forecast.unlikely" : "HOSTILE.console.forecast.onlyTiring", {
    time,
    percent,
  });
  if (evenOddsSeconds) {
    // The chance rises in steps, and one step can take it far past a half.
    const isLikely = (anyDown[seconds.indexOf(evenOddsSeconds)] ?? 0) > 0.75;
    const key = isLikely ? "HOSTILE.console.forecast.likely" : "HOSTILE.console.forecast.evenOdds";
    verdict = t(key, { time: asSeconds(evenOddsSeconds) });
  }
  if (evenOddsSeconds === 0) verdict = t("HOSTILE.console.forecast.atOnce");
  return {
    verdict,
    caveats,
    ticks: [horizon / 2, horizon].map((amount) => sayValue(asSeconds(amount))),
    rows: creatures.map(({ exhausted, down }, index) => {
      const name = party[index]?.name ?? "";
      const odds = { name, time, exhausted: finalPercent(exhausted), down: finalPercent(down) };
      return {
        name,
        exhausted: areaPath(exhausted),
        down: areaPath(down),
        summary: t("HOSTILE.console.forecast.summary", odds),
      };
    }),
  };
}
