import { findAilment } from "../ailment.ts";
import { conditionImmunity, damageImmunity, type Spared, unless } from "../finding.ts";
import { defineHazard, type Hazard, type Outcome } from "../hazard.ts";
import { type Message, verbatim } from "../message.ts";
import { ROUND_SECONDS } from "../vocabulary.ts";
import { adjustedPeriod, adjustedSave, type Exposure, reasonToSpare } from "./adjust.ts";
import { type HazardRule, type OutcomeRule, outcomeRulesOf } from "./format.ts";
import { causeOf, holds } from "./place.ts";

/** Our own tables leave their labels empty, since `lang/` names what is in them by its id. */
const nameFrom = (label = ""): { name?: Message } => (label ? { name: verbatim(label) } : {});

function reasonAilmentIsMoot({ book, creature }: Exposure, name: string): Message | false {
  const { label = "", maxLevel = 1, condition, perLevel } = book.ailments[name] ?? {};
  const had = findAilment(creature.afflictions, `${book.id}.${name}`);
  const isOnlyCondition = condition && !perLevel;
  const atWorst: Message = isOnlyCondition
    ? { key: "HOSTILE.reason.already", data: { condition: { key: `HOSTILE.condition.${condition}` } } }
    : { key: "HOSTILE.reason.atWorst", data: { ailment: label } };
  return (
    (isOnlyCondition && conditionImmunity(creature, condition)) || (!!had && (had.level ?? 1) >= maxLevel && atWorst)
  );
}

/** Why this outcome could do nothing to the creature. */
function reasonIsMoot(exposure: Exposure, rule: OutcomeRule): Message | false {
  if ("damage" in rule) return damageImmunity(exposure.creature, rule.type);
  if ("exhaustion" in rule) return conditionImmunity(exposure.creature, "exhaustion");
  if ("status" in rule) return conditionImmunity(exposure.creature, rule.status);
  return "ailment" in rule && reasonAilmentIsMoot(exposure, rule.ailment);
}

function outcomesFrom(exposure: Exposure, rules: OutcomeRule[] = []): Outcome[] {
  const { book, environment } = exposure;
  return rules.flatMap((rule): Outcome | Outcome[] => {
    if ("damage" in rule) {
      const formula = (rule.replacedBy && environment[rule.replacedBy]) ?? rule.damage;
      const { type, half, nonlethal, grows } = rule;
      return {
        kind: "damage",
        formula,
        type,
        ...(half && { scale: 0.5 }),
        ...(nonlethal && { nonlethal }),
        ...(grows && { grows }),
      };
    }
    if (reasonIsMoot(exposure, rule)) return [];
    if ("exhaustion" in rule && rule.onlyFirst) return { kind: "exhaustion", onlyFirst: true };
    if ("exhaustion" in rule) return Array.from({ length: rule.exhaustion }, () => ({ kind: "exhaustion" }));
    if ("status" in rule) return rule.status === "prone" ? { kind: "prone" } : { kind: "status", status: rule.status };
    if ("note" in rule) return { kind: "note", text: rule.note };
    if ("dropToZero" in rule) return rule.dropToZero ? { kind: "dropToZero" } : [];
    if ("death" in rule) return rule.death ? { kind: "death" } : [];
    return { kind: "afflict", id: `${book.id}.${rule.ailment}`, ...nameFrom(book.ailments[rule.ailment]?.label) };
  });
}

/** A row of the table as this creature would meet it, whether or not it is spared. */
export function hazardFrom(exposure: Exposure, rule: HazardRule): Hazard {
  const { book, environment } = exposure;
  const { trigger = "period", onset, save, adjust = [], onCriticalFail, onCriticalPass } = rule;
  const every = adjustedPeriod(exposure, rule);
  return defineHazard({
    id: `${book.id}.${rule.id}`,
    ...nameFrom(rule.label),
    trigger,
    ...(trigger === "enter" ? { periodSeconds: 0, resetSeconds: ROUND_SECONDS } : { periodSeconds: every }),
    ...(onset && { onsetSeconds: onset }),
    cause: causeOf(book, rule.when, environment) ?? verbatim(book.name),
    ...(save && { save: adjustedSave(exposure, save, adjust) }),
    onFail: outcomesFrom(exposure, rule.onFail),
    onPass: outcomesFrom(exposure, rule.onPass),
    ...(onCriticalFail && { onCriticalFail: outcomesFrom(exposure, onCriticalFail) }),
    ...(onCriticalPass && { onCriticalPass: outcomesFrom(exposure, onCriticalPass) }),
  });
}

/** A hazard that can change nothing is not run. */
export function reasonIsHarmless(exposure: Exposure, rule: HazardRule): Message | false {
  const reasons = outcomeRulesOf(rule).map((outcome) => reasonIsMoot(exposure, outcome));
  return reasons.every(Boolean) && (reasons[0] ?? { key: "HOSTILE.reason.noOutcome" });
}

/** The book's hazards in this place. */
export function hazardsOf(exposure: Exposure): (Hazard | Spared)[] {
  return exposure.book.hazards
    .filter(({ when }) => holds(exposure.book, when, exposure.environment))
    .map((rule) =>
      unless(hazardFrom(exposure, rule), reasonToSpare(exposure, rule) ?? reasonIsHarmless(exposure, rule)),
    );
}
