import type { Message } from "../../core/message.ts";
import type { Burden, Odds, Sheet } from "../../engine/sheet.ts";
import type { RollKind } from "../../foundry/game-system.ts";
import { asPf2e, type DegreeAdjustment } from "./api.ts";
import { fortuneOf, inDomains, optionsOf, passes, statisticFor } from "./checks.ts";
import { storedConditions } from "./conditions.ts";
import { sheetWith } from "./effects.ts";
import { grant, rollRules } from "./rule-elements.ts";

const OUTCOMES = ["criticalFailure", "failure", "success", "criticalSuccess"];

/** The first adjustment that moves this degree counts, and one for all outcomes comes first. */
function adjusted(degree: number, adjustments: Record<string, DegreeAdjustment>): number {
  const results = ["all", OUTCOMES[degree] ?? ""].flatMap((outcome) => {
    const { amount = 0 } = adjustments[outcome] ?? {};
    const isUseless = !amount || (degree === 3 && amount === 1) || (degree === 0 && amount === -1);
    return isUseless ? [] : typeof amount === "string" ? OUTCOMES.indexOf(amount) : degree + amount;
  });
  return Math.min(3, Math.max(0, results[0] ?? degree));
}

/** Such a rule asks what the die or the total came to, which is known only once the system has rolled. */
const needsResult = ({ predicate }: { predicate?: object }): boolean =>
  /check:(roll:)?total/.test(JSON.stringify(predicate ?? []));

function oddsOf(actor: Actor, test: RollKind): Odds | null {
  const statistic = statisticFor(actor, test);
  if (!statistic) return null;
  const { degreeOfSuccessAdjustments, rollSubstitutions } = asPf2e(actor).synthetics;
  const options = optionsOf(test, statistic);
  const rules = inDomains(degreeOfSuccessAdjustments, statistic);
  const known = rules.filter((rule) => !needsResult(rule) && passes(rule, options));
  const adjustments = Object.fromEntries(known.flatMap((rule) => Object.entries(rule.adjustments)));
  const unknown = [
    ...rules.filter(needsResult).flatMap((rule) => Object.values(rule.adjustments)),
    ...inDomains(rollSubstitutions, statistic).filter((rule) => rule.required && passes(rule, options)),
  ];
  const fortune = fortuneOf(actor, test, statistic);
  return {
    bonus: statistic.withRollOptions({ extraRollOptions: [...options] }).mod,
    advantage: fortune === "higher",
    disadvantage: fortune === "lower",
    adjustedDegrees: OUTCOMES.map((_, degree) => adjusted(degree, adjustments)),
    leftOut: [...new Set(unknown.map(({ label }) => label))].map((name): Message => ({
      key: "HOSTILE.pf2e.leftOut",
      data: { name },
    })),
  };
}

/** The system prepares a copy of the sheet under each burden, so that its own stacking and immunities decide. */
export function oddsReader(actor: Actor): Sheet["odds"] {
  const sheets = new Map<string, Actor>();
  const answers = new WeakMap<Burden["effects"], Map<string, Odds | null>>();

  function sheetUnder({ exhaustion, effects }: Burden): Actor {
    const plans = effects.map((effect) => ({ id: effect.id, name: effect.id, rules: rollRules(effect, effects) }));
    const fatigue = storedConditions(actor, "fatigued");
    if (exhaustion && !fatigue.length) plans.push({ id: "fatigued", name: "fatigued", rules: grant("fatigued") });
    const key = JSON.stringify([exhaustion, plans.flatMap(({ rules }) => rules)]);
    const sheet = sheets.get(key) ?? sheetWith(actor, plans, exhaustion ? [] : fatigue);
    sheets.set(key, sheet);
    return sheet;
  }

  // A long skip asks at every step, with the same list of effects.
  return (roll, burden) => {
    const known = answers.get(burden.effects) ?? new Map<string, Odds | null>();
    answers.set(burden.effects, known);
    const question = roll + burden.exhaustion;
    if (!known.has(question)) known.set(question, oddsOf(sheetUnder(burden), roll));
    return known.get(question) ?? null;
  };
}
