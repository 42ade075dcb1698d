import { modifierOf, scoreOf } from "../creature.ts";
import { type Finding, type Spared, unless } from "../finding.ts";
import { defineHazard, hasTrigger, type Hazard, isTimed, type Outcome } from "../hazard.ts";
import { type Message, verbatim } from "../message.ts";
import { writtenKindOf } from "../outcomes/index.ts";
import { listOf } from "../plain-data.ts";
import { type Amount, mostOf } from "../values.ts";
import { ROUND_SECONDS } from "../vocabulary.ts";
import { adjustedPeriod, adjustedSave, reasonToSpare } from "./adjust.ts";
import { ailmentOf, type Exposure, following, nameFrom } from "./exposure.ts";
import { type EffectRule, type HazardRule, type OutcomeRule, RESULTS } from "./format.ts";
import { ailmentsIn, describeAilments, describeMatches, gatesOf, hasAilments, isAlwaysOpen } from "./match.ts";
import { causeOf, holds } from "./place.ts";
import { timeAsAmount } from "./readers.ts";

const USUAL_EVERY_FEET = 5;

const ailmentIn = (rule: OutcomeRule): string | undefined =>
  "ailment" in rule ? rule.ailment : "cure" in rule ? rule.cure : undefined;

/** Why one of a result's outcomes could do nothing to the creature. */
function reasonIsMoot(exposure: Exposure, rule: OutcomeRule, earlier: OutcomeRule[]): Message | false {
  if (exposure.isExample) return false;
  if (rule.if && !gatesOf(exposure, rule.if).length) return { key: "HOSTILE.reason.notForIt" };
  // An earlier outcome may give or cure the ailment that this one is about.
  if (ailmentIn(rule) && earlier.some((other) => ailmentIn(other) === ailmentIn(rule))) return false;
  return writtenKindOf(rule).reasonIsMoot?.(rule, exposure) ?? false;
}

function outcomesFrom(exposure: Exposure, rules: OutcomeRule[] = []): Outcome[] {
  return rules.flatMap((rule, index) => {
    const gates = rule.if ? gatesOf(exposure, rule.if) : [{}];
    // Damage that it is immune to stays, so that the card shows the immunity at work.
    const isKept = ("damage" in rule && gates.length) || !reasonIsMoot(exposure, rule, rules.slice(0, index));
    const outcome = isKept && writtenKindOf(rule).toOutcome(rule, exposure);
    if (!outcome) return [];
    const isCertain = !rule.if || (!exposure.isExample && gates.some(isAlwaysOpen));
    return isCertain ? outcome : { ...outcome, if: { gates, words: describeMatches(exposure.book, rule.if ?? []) } };
  });
}

function onsetOf({ creature }: Exposure, { onset = 0 }: HazardRule): Amount {
  if (typeof onset !== "object") return timeAsAmount(onset);
  const { score, modifier, times, plus = 0, atLeast = 0 } = onset;
  const count = score ? (scoreOf(creature, score) ?? 10) : modifierOf(creature, modifier ?? "con");
  return Math.max(atLeast, count * times + plus);
}

function timingOf(exposure: Exposure, rule: HazardRule): Partial<Hazard> & Pick<Hazard, "periodSeconds"> {
  const [trigger = "period", ...others] = listOf(rule.trigger);
  const onset = onsetOf(exposure, rule);
  const repeats = isTimed(rule);
  return {
    trigger: others.length ? [trigger, ...others] : trigger,
    periodSeconds: repeats ? adjustedPeriod(exposure, rule) : 0,
    ...(!repeats && { resetSeconds: ROUND_SECONDS }),
    ...(rule.while && { resetSeconds: 0 }),
    ...(onset && { onsetSeconds: mostOf(onset) }),
    ...(typeof onset === "object" && { onsetDice: onset }),
    ...(trigger === "move" && { everyFeet: rule.everyFeet ?? USUAL_EVERY_FEET }),
  };
}

/** A row of the table as this creature would meet it, whether or not it is spared. */
export function hazardFrom(place: Exposure, rule: HazardRule): Hazard {
  const { book, environment } = place;
  const { save, adjust = [], onCriticalFail, onCriticalPass } = rule;
  const ailments = rule.while && ailmentsIn(rule.while).map((name) => ailmentOf(book, name).id);
  const exposure = ailments ? following(place, ailments) : place;
  const onPass = outcomesFrom(exposure, rule.onPass);
  const criticalPass = onCriticalPass && outcomesFrom(exposure, onCriticalPass);
  const streaks = [...onPass, ...(criticalPass ?? [])].flatMap((outcome): Outcome[] =>
    outcome.kind === "ease" && outcome.inARow ? [{ kind: "resetPasses", id: outcome.id }] : [],
  );
  return defineHazard({
    id: `${book.id}.${rule.id}`,
    ...nameFrom(rule.label),
    ...timingOf(exposure, rule),
    ...(ailments && { while: ailments }),
    cause: rule.while
      ? describeAilments(book, rule.while)
      : (causeOf(book, rule.when, environment) ?? verbatim(book.name)),
    ...(save && { save: adjustedSave(exposure, save, adjust) }),
    onFail: [...outcomesFrom(exposure, rule.onFail), ...streaks],
    onPass,
    ...(onCriticalFail && { onCriticalFail: [...outcomesFrom(exposure, onCriticalFail), ...streaks] }),
    ...(criticalPass && { onCriticalPass: criticalPass }),
  });
}

/** A hazard that can change nothing is not run. */
export function reasonIsHarmless(exposure: Exposure, rule: HazardRule): Message | false {
  const reasons = RESULTS.flatMap((result) =>
    (rule[result] ?? []).map((outcome, index, all) => reasonIsMoot(exposure, outcome, all.slice(0, index))),
  );
  return reasons.every(Boolean) && (reasons[0] ?? { key: "HOSTILE.reason.noOutcome" });
}

export const meet = (exposure: Exposure, rule: HazardRule): Hazard | Spared =>
  unless(hazardFrom(exposure, rule), reasonToSpare(exposure, rule) ?? reasonIsHarmless(exposure, rule));

/** A button with no `when` and no `while` belongs to no place. The GM sets it off for chosen tokens. */
export const isPlaceless = (rule: HazardRule): boolean =>
  !rule.while && !Object.keys(rule.when).length && listOf(rule.trigger).length === 1 && hasTrigger(rule, "manual");

export const applies = (exposure: Exposure, rule: HazardRule | EffectRule): boolean =>
  holds(exposure.book, rule.when, exposure.environment) && (!rule.while || hasAilments(exposure, rule.while));

/** The book's hazards for this creature in this place. */
export function hazardsOf(exposure: Exposure): (Hazard | Spared)[] {
  const rules = exposure.book.hazards.filter((rule) => applies(exposure, rule) && !isPlaceless(rule));
  return rules.map((rule) => meet(exposure, rule));
}

/**
 * The hazards that it is still inside, though its ailments spare it just now. One who breaks free of a web has not
 * entered it afresh.
 */
export function heldHazards(exposure: Exposure, found: Finding["hazards"]): string[] {
  if (!found.some((each) => "reason" in each)) return [];
  const unailing = { ...exposure, creature: { ...exposure.creature, afflictions: [], exhaustion: 0 } };
  return exposure.book.hazards.flatMap((rule) => {
    const id = `${exposure.book.id}.${rule.id}`;
    const isSpared = found.some((each) => each.id === id && "reason" in each);
    return isSpared && (rule.while || (hasTrigger(rule, "enter") && !reasonToSpare(unailing, rule))) ? id : [];
  });
}
