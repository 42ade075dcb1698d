import { findAilment } from "../../core/ailment.ts";
import type { AilmentKind, Book } from "../../core/book.ts";
import { type Creature, isNative, modifierOf, scoreOf } from "../../core/creature.ts";
import type { Environment } from "../../core/environment.ts";
import { SHELTERED, spare, type Spared, traitOf } from "../../core/finding.ts";
import { constitutionSave, defineHazard, type Hazard } from "../../core/hazard.ts";
import type { Message } from "../../core/message.ts";
import type { RuleOptions } from "../../core/options.ts";
import { bonusReason } from "../../core/rulebook/adjust.ts";
import { type ClimateRules, type Condition, MINUTE_SECONDS, ROUND_SECONDS } from "../../core/vocabulary.ts";
import { climateOf } from "../climate.ts";
import { countRound, d20Suffocation, SUFFOCATING } from "../d20/suffocation.ts";
import { isOutOfAir, needsNoAir, protection, suffocation } from "../sw5e/air.ts";

export const BREATH = "water.breath";
export const OUT_OF_BREATH = "water.outOfBreath";
const EXEMPTIONS = ["water", "air"];

export const isSubmerged = ({ immersion }: Environment): boolean => immersion === "submerged";

/** Star Wars 5e allows no held breath in unbreathable air. The other games do. */
export function holdsBreathIn(environment: Environment): boolean {
  const { atmosphere, poison } = environment;
  const isUnbreathable = atmosphere === "toxic" && poison?.breathable === false;
  return isSubmerged(environment) || (isUnbreathable && climateOf(environment) !== "sw5e");
}

function breathSeconds(rules: ClimateRules, creature: Creature): number {
  if (creature.breathSeconds) return creature.breathSeconds;
  if (rules === "d20") return Math.max(1, 2 * (scoreOf(creature, "con") ?? 10)) * ROUND_SECONDS;
  if (rules === "pf2e") return Math.max(1, 5 + modifierOf(creature, "con")) * ROUND_SECONDS;
  return Math.max(30, (1 + modifierOf(creature, "con")) * MINUTE_SECONDS);
}

/** Where it is out of air at once, it has no breath to hold. */
const mustHoldBreath = (environment: Environment, creature: Creature): boolean =>
  holdsBreathIn(environment) || (!!creature.unbreathable && !isOutOfAir(environment, creature));

/** Why it need not hold its breath here, if it need not. */
function airSupply(environment: Environment, creature: Creature): Message | undefined {
  const immunity = needsNoAir(creature);
  if (immunity) return immunity;
  if (!isSubmerged(environment)) return protection(environment, creature);
  if (creature.sheltered) return SHELTERED;
  const suit = environment.beyondSuits ? undefined : traitOf(creature, "enviroSuit");
  return traitOf(creature, "waterBreathing", "breathless", "ownAir") ?? suit;
}

function canBreathe(environment: Environment, creature: Creature): boolean {
  if (isNative(creature)) return true;
  if (!mustHoldBreath(environment, creature)) return !isOutOfAir(environment, creature);
  return !!airSupply(environment, creature) || EXEMPTIONS.some((id) => creature.exempt?.includes(id));
}

function causeIn(environment: Environment): Message {
  return { key: isSubmerged(environment) ? "HOSTILE.immersion.submerged" : "HOSTILE.cause.unbreathable" };
}

function heldBreath(environment: Environment, creature: Creature): Hazard {
  return defineHazard({
    id: BREATH,
    cause: causeIn(environment),
    trigger: "turn",
    periodSeconds: breathSeconds(climateOf(environment), creature),
    resetSeconds: ROUND_SECONDS,
    continuesWhenDown: true,
    onFail: [{ kind: "afflict", id: OUT_OF_BREATH }],
  });
}

/** What follows once its breath has run out. */
function drowning(environment: Environment, creature: Creature, options: RuleOptions): Hazard | Spared {
  const id = isSubmerged(environment) ? "water.drowning" : "air.suffocation";
  const cause = causeIn(environment);
  switch (climateOf(environment)) {
    case "d20": {
      const bonus = modifierOf(creature, "con");
      const reasons = bonus ? [bonusReason(bonus, { key: "HOSTILE.ability.con" })] : [];
      return d20Suffocation(
        id,
        cause,
        creature,
        constitutionSave(10, 1, { roll: "constitutionCheck", bonus, reasons }),
      );
    }
    case "pf2e":
      return defineHazard({
        ...{ id, cause, trigger: "turn", periodSeconds: ROUND_SECONDS, continuesWhenDown: true },
        save: constitutionSave(20, 5),
        onFail: [{ kind: "damage", formula: "1d10", type: "untyped", grows: true }],
        onCriticalFail: [{ kind: "death" }],
      });
    default:
      return suffocation(id, { environment, creature }, options, { cause, gasping: "water.gasping" });
  }
}

/** In d20 a creature carries on as it was, until it fails a check. */
const WITHOUT_BREATH: Partial<Record<ClimateRules, Condition>> = {
  sw5e: "suffocating",
  srd: "suffocating",
  pf2e: "unconscious",
};

const UNTIL_IT_BREATHES: AilmentKind = { heals: canBreathe };

/** Held breath, under water and in air that cannot be breathed. */
export const breathBook: Book = {
  exemptions: EXEMPTIONS,
  hazardIds: [BREATH, "water.drowning"],
  actsIn: holdsBreathIn,
  assess(environment, creature, options) {
    // Only air that can be breathed gives its breath back.
    if (!mustHoldBreath(environment, creature))
      return { hazards: [], ...(isOutOfAir(environment, creature) && { held: [BREATH] }) };
    const held = heldBreath(environment, creature);
    const supply = airSupply(environment, creature);
    if (supply) return { hazards: [spare(held, supply)] };
    if (!findAilment(creature.afflictions, OUT_OF_BREATH)) return { hazards: [held] };
    const condition = WITHOUT_BREATH[climateOf(environment)];
    const conditions = condition && !creature.conditionImmunities?.includes(condition) ? [condition] : undefined;
    return {
      hazards: [drowning(environment, creature, options)],
      effects: conditions && [{ id: "water", name: { key: "HOSTILE.affliction.waterOutOfBreath" }, conditions }],
    };
  },
  afflictions: {
    // It takes a round in air to get one's breath back.
    [OUT_OF_BREATH]: { ...UNTIL_IT_BREATHES, start: () => ({ left: ROUND_SECONDS }) },
    "water.gasping": { ...UNTIL_IT_BREATHES, start: (had) => ({ exhaustion: (had?.exhaustion ?? 0) + 1 }) },
    [SUFFOCATING]: { ...UNTIL_IT_BREATHES, start: countRound },
  },
};
