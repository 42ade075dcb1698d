import type { AbilityChanges, Ailment } from "./ailment.ts";
import { DEFAULT_ENVIRONMENT, type Environment } from "./environment.ts";
import { damageName, type Modifiers, noModifiers } from "./finding.ts";
import type { Hazard, Outcome } from "./hazard.ts";
import { asFeet, asSeconds, asSigned, type Message, type MessageValue, verbatim } from "./message.ts";
import { ailmentName, hazardName } from "./names.ts";
import type { StandingEffect } from "./standing-effect.ts";
import { ABILITIES, HOUR_SECONDS, MINUTE_SECONDS, ROUND_SECONDS } from "./vocabulary.ts";

export { ailmentName, hazardName } from "./names.ts";

export function describePlace(environment: Environment): Message {
  const { gravity, atmosphere, temperatureF } = { ...DEFAULT_ENVIRONMENT, ...environment };
  const { immersion = "none" } = environment;
  const [air, water] = [{ key: `HOSTILE.atmosphere.${atmosphere}` }, { key: `HOSTILE.immersion.${immersion}` }];
  const swimming = atmosphere === "normal" ? water : { key: "HOSTILE.describe.swimming", data: { air, water } };
  return {
    key: "HOSTILE.describe.place",
    data: {
      gravity: { unit: "g", amount: gravity },
      air: { none: air, swimming, submerged: water }[immersion],
      temperature: { unit: "fahrenheit", amount: temperatureF },
    },
  };
}

export function describeAbilities(abilities: AbilityChanges = {}): Message[] {
  return ABILITIES.flatMap((id) => {
    const amount = abilities[id];
    const ability = { key: `HOSTILE.ability.${id}` };
    return amount ? { key: "HOSTILE.describe.ability", data: { ability, amount: asSigned(amount) } } : [];
  });
}

/** "cold damage", "nonlethal cold damage". */
export function hitName({ type, nonlethal }: { type: string; nonlethal?: boolean }): Message {
  return nonlethal ? { key: "HOSTILE.outcome.nonlethal", data: { type: damageName(type) } } : damageName(type);
}

export function describeOutcomes(outcomes: Outcome[]): Message[] {
  const levels = outcomes.filter(({ kind }) => kind === "exhaustion");
  return outcomes.flatMap((outcome): Message | Message[] => {
    switch (outcome.kind) {
      case "damage": {
        const data = { formula: outcome.formula, type: hitName(outcome) };
        if (outcome.grows) return { key: "HOSTILE.outcome.growingDamage", data };
        return { key: outcome.scale === 0.5 ? "HOSTILE.outcome.halfDamage" : "HOSTILE.outcome.damage", data };
      }
      case "dropToZero":
        return { key: outcome.dying ? "HOSTILE.outcome.dying" : "HOSTILE.outcome.dropToZero" };
      case "exhaustion":
        if (outcome.onlyFirst) return { key: "HOSTILE.outcome.fatigue" };
        if (levels.length === 1) return { key: "HOSTILE.outcome.exhaustion" };
        return outcome === levels[0] ? { key: "HOSTILE.outcome.levels", data: { levels: levels.length } } : [];
      case "afflict":
        return ailmentName(outcome);
      case "status":
        return { key: `HOSTILE.condition.${outcome.status}` };
      case "note":
        return { key: "HOSTILE.outcome.note", data: { text: verbatim(outcome.text) } };
      case "offer":
        return [];
      default:
        return { key: `HOSTILE.outcome.${outcome.kind}` };
    }
  });
}

const PERIOD_WORDS: Record<number, string> = {
  [ROUND_SECONDS]: "everyRound",
  [MINUTE_SECONDS]: "everyMinute",
  [HOUR_SECONDS]: "everyHour",
};

function timingOf({ trigger, periodSeconds, resetSeconds, afterLastTurn }: Hazard): string {
  if (trigger === "enter") return "onEntering";
  if (trigger === "round" && periodSeconds === ROUND_SECONDS) return "eachRound";
  if (trigger === "round") return "everyInCombat";
  if (resetSeconds ?? afterLastTurn) return "after";
  return periodSeconds ? (PERIOD_WORDS[periodSeconds] ?? "every") : "once";
}

function describeTiming(hazard: Hazard): Message {
  const when = { key: `HOSTILE.describe.${timingOf(hazard)}`, data: { period: asSeconds(hazard.periodSeconds) } };
  if (!hazard.onsetSeconds) return when;
  const onset = asSeconds(hazard.onsetSeconds);
  if (!hazard.periodSeconds) return { key: "HOSTILE.describe.after", data: { period: onset } };
  return { key: "HOSTILE.describe.afterOnset", data: { when, onset } };
}

function outcomesOrNothing(outcomes: Outcome[]): Message[] {
  const words = describeOutcomes(outcomes);
  return words.length ? words : [{ key: "HOSTILE.describe.nothing" }];
}

/** One sentence for the hazard, then one for each reason behind its save. */
export function describeHazard(hazard: Hazard): Message[] {
  const { save, onFail } = hazard;
  const data = { hazard: hazardName(hazard), when: describeTiming(hazard), outcomes: outcomesOrNothing(onFail) };
  if (!save) return [{ key: "HOSTILE.describe.noSave", data }];
  const dc = {
    key: save.dcStep ? "HOSTILE.describe.movingDc" : "HOSTILE.describe.dc",
    data: { dc: save.dc, step: asSigned(save.dcStep) },
  };
  const others = (["onPass", "onCriticalFail", "onCriticalPass"] as const).flatMap((result) => {
    const outcomes = hazard[result];
    if (!outcomes || (result === "onPass" && !describeOutcomes(outcomes).length)) return [];
    return { key: `HOSTILE.describe.${result}`, data: { outcomes: outcomesOrNothing(outcomes) } };
  });
  return [
    { key: "HOSTILE.describe.save", data: { ...data, roll: { key: `HOSTILE.roll.${save.roll}` }, dc } },
    ...others,
    ...save.reasons,
  ];
}

const FACTORS = ["speed", "jump", "carry", "lift", "thrownRange", "blasterLongRange", "missileRange"] as const;
const SUMS = ["liftCheck", "pilotCheck", "combatRolls", "weightApparel"] as const;

export function describeModifiers(partial: Partial<Modifiers>): Message[] {
  const modifiers = { ...noModifiers(), ...partial };
  const { flySpeedBonus, climbSwim, wingsUseless, abilities } = modifiers;
  const line = (name: string, amount: MessageValue = ""): Message => ({
    key: `HOSTILE.modifier.${name}`,
    data: { amount },
  });
  const factor = (amount: number): MessageValue =>
    amount === Infinity ? { key: "HOSTILE.describe.unlimited" } : { unit: "factor", amount };
  return [
    ...describeAbilities(abilities),
    ...FACTORS.filter((name) => modifiers[name] !== 1).map((name) => line(name, factor(modifiers[name]))),
    ...SUMS.filter((name) => modifiers[name]).map((name) => line(name, asSigned(modifiers[name]))),
    ...(flySpeedBonus ? [line("flySpeedBonus", asFeet(flySpeedBonus))] : []),
    ...(climbSwim === "normal" ? [] : [line(climbSwim)]),
    ...(wingsUseless ? [line("wingsUseless")] : []),
  ];
}

/** What a rulebook's effect or ailment changes. */
export function describeChanges({ speed = 1, abilities, conditions = [] }: Partial<StandingEffect>): Message[] {
  return [
    ...conditions.map((id) => ({ key: `HOSTILE.condition.${id}` })),
    ...describeAbilities(abilities),
    ...describeModifiers({ speed }),
  ];
}

export function describeAilment({ level, abilities, exhaustion, nonlethal, bonus }: Ailment): Message[] {
  return [
    ...(level && level > 1 ? [{ key: "HOSTILE.describe.level", data: { level } }] : []),
    ...describeAbilities(abilities),
    ...(nonlethal ? [{ key: "HOSTILE.describe.nonlethal", data: { points: nonlethal } }] : []),
    ...(exhaustion ? [{ key: "HOSTILE.describe.levels", data: { levels: exhaustion } }] : []),
    ...(bonus ? [{ key: "HOSTILE.describe.survival", data: { amount: asSigned(bonus) } }] : []),
  ];
}
