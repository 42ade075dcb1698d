import type { AbilityChanges, Ailment } from "./ailment.ts";
import { DEFAULT_ENVIRONMENT, type Environment } from "./environment.ts";
import { type Modifiers, noModifiers } from "./finding.ts";
import type { Hazard, Outcome, Save, Trigger } from "./hazard.ts";
import { asFeet, asSeconds, asSigned, type Message, type MessageValue } from "./message.ts";
import { hazardName } from "./names.ts";
import { describeOutcomes } from "./outcomes/index.ts";
import { listOf } from "./plain-data.ts";
import { describeTime } from "./values.ts";
import { ABILITIES, HOUR_SECONDS, MINUTE_SECONDS, ROUND_SECONDS } from "./vocabulary.ts";

export { hitName } from "./finding.ts";
export { ailmentName, hazardName } from "./names.ts";
export { describeOutcomes };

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

/** Only what is not as it is at home. */
export function describeUnusual(environment: Environment): Message[] {
  const { gravity, atmosphere, temperatureF, immersion = "none" } = { ...DEFAULT_ENVIRONMENT, ...environment };
  const figure = (text: MessageValue): Message => ({ key: "HOSTILE.verbatim", data: { text } });
  const hasOddAir = atmosphere !== DEFAULT_ENVIRONMENT.atmosphere && immersion !== "submerged";
  return [
    ...(gravity === DEFAULT_ENVIRONMENT.gravity ? [] : [figure({ unit: "g", amount: gravity })]),
    ...(hasOddAir ? [{ key: `HOSTILE.atmosphere.${atmosphere}` }] : []),
    ...(immersion === "none" ? [] : [{ key: `HOSTILE.immersion.${immersion}` }]),
    ...(temperatureF === DEFAULT_ENVIRONMENT.temperatureF
      ? []
      : [figure({ unit: "fahrenheit", amount: temperatureF })]),
  ];
}

export function describeAbilities(abilities: AbilityChanges = {}): Message[] {
  return ABILITIES.flatMap((id) => {
    const amount = abilities[id];
    const ability = { key: `HOSTILE.ability.${id}` };
    return amount ? { key: "HOSTILE.describe.ability", data: { ability, amount: asSigned(amount) } } : [];
  });
}

const PERIOD_WORDS: Record<number, string> = {
  [ROUND_SECONDS]: "everyRound",
  [MINUTE_SECONDS]: "everyMinute",
  [HOUR_SECONDS]: "everyHour",
};

function timingOf(
  trigger: Trigger | "event",
  { periodSeconds, resetSeconds, afterLastTurn, ...hazard }: Hazard,
): string {
  if (trigger === "enter") return "onEntering";
  if (trigger === "move" || trigger === "rest" || trigger === "manual") return `on.${trigger}`;
  if (trigger === "round") return periodSeconds === ROUND_SECONDS ? "eachRound" : "everyInCombat";
  if (periodSeconds === ROUND_SECONDS && (trigger === "turnEnd" || hazard.trigger !== trigger)) return `on.${trigger}`;
  if (resetSeconds || afterLastTurn) return "after";
  return periodSeconds ? (PERIOD_WORDS[periodSeconds] ?? "every") : "once";
}

/** When its checks come: "every hour after the first 1 day". */
export function describeTiming(hazard: Hazard): Message {
  const { trigger, periodSeconds, onsetDice, onsetSeconds, everyFeet = 0 } = hazard;
  const data = { period: asSeconds(periodSeconds), ...(everyFeet && { distance: asFeet(everyFeet) }) };
  const anyOf = listOf(trigger).map((each) => ({ key: `HOSTILE.describe.${timingOf(each, hazard)}`, data }));
  const when = anyOf.length === 1 && anyOf[0] ? anyOf[0] : { key: "HOSTILE.describe.onceATurn", data: { anyOf } };
  if (!onsetSeconds) return when;
  const onset = describeTime(onsetDice ?? onsetSeconds);
  if (!periodSeconds && (trigger === "period" || trigger === "enter"))
    return { key: "HOSTILE.describe.after", data: { period: onset } };
  return { key: "HOSTILE.describe.afterOnset", data: { when, onset } };
}

/** "Athletics or Strength check". */
export function describeRolls({ roll, otherRolls = [] }: Save): Message {
  const anyOf = [roll, ...otherRolls].map((each) => ({ key: `HOSTILE.roll.${each}` }));
  return otherRolls.length ? { key: "HOSTILE.join.anyOf", data: { anyOf } } : { key: `HOSTILE.roll.${roll}` };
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
    const margin = result !== "onPass" && save.criticalMargin;
    const key = `HOSTILE.describe.${margin ? "byMargin." : ""}${result}`;
    return { key, data: { outcomes: outcomesOrNothing(outcomes), ...(margin && { margin }) } };
  });
  return [
    { key: "HOSTILE.describe.save", data: { ...data, roll: describeRolls(save), dc } },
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

export function describeAilment(ailment: Ailment): Message[] {
  const { level, abilities, exhaustion, nonlethal, bonus, passes = {}, timed, fadesEvery, left = 0 } = ailment;
  const passed = Math.max(0, ...Object.values(passes));
  return [
    ...(level && level > 1 ? [{ key: "HOSTILE.describe.level", data: { level } }] : []),
    ...(passed ? [{ key: "HOSTILE.describe.passes", data: { passes: passed } }] : []),
    ...(timed || fadesEvery ? [{ key: "HOSTILE.describe.lasts", data: { time: asSeconds(left) } }] : []),
    ...describeAbilities(abilities),
    ...(nonlethal ? [{ key: "HOSTILE.describe.nonlethal", data: { points: nonlethal } }] : []),
    ...(exhaustion ? [{ key: "HOSTILE.describe.levels", data: { levels: exhaustion } }] : []),
    ...(bonus ? [{ key: "HOSTILE.describe.survival", data: { amount: asSigned(bonus) } }] : []),
  ];
}
