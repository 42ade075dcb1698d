import { isSame } from "../core/plain-data.ts";
import { statesOf } from "../core/schedule.ts";
import { describeChanges } from "../core/rulebook/effect-parts.ts";
import { describeHazard, describeModifiers } from "../core/describe.ts";
import type { Environment } from "../core/environment.ts";
import { asFeet, type Message } from "../core/message.ts";
import type { RuleOptions } from "../core/options.ts";
import type { Hazard, Outcome } from "../core/hazard.ts";
import type { Registry } from "../core/registry.ts";
import { rules } from "./rules.ts";
import { BOOKKEEPING } from "./sw5e/air.ts";
import { fallDamage, fallFactor } from "./falling.ts";
import { isWeightless } from "./sw5e/bands.ts";
import { BREATH, OUT_OF_BREATH } from "./water/breath.ts";

/** The hazard as people should be told of it. */
export function withoutBookkeeping(hazard: Hazard): Hazard {
  const isFelt = (outcome: Outcome): boolean => outcome.kind !== "afflict" || !BOOKKEEPING.includes(outcome.id);
  return { ...hazard, onFail: hazard.onFail.filter(isFelt) };
}

function describeFalls(environment: Environment, options: RuleOptions): Message[] {
  if (isWeightless(environment)) return [{ key: "HOSTILE.describe.drift" }];
  if (options.fallDamage === "halfDistance") {
    const amount = fallFactor(environment) ?? 1;
    return amount === 1 ? [] : [{ key: "HOSTILE.describe.fallFactor", data: { factor: { unit: "factor", amount } } }];
  }
  const fall = fallDamage(environment, 100);
  if (!fall || (fall.dice === 10 && fall.faces === 6 && !fall.bonus && fall.scale === 1)) return [];
  const scale = (fall.scale * fall.dice) / 10;
  const formula = `1d${fall.faces}${fall.bonus ? `+${fall.bonus / 10}` : ""}${scale === 1 ? "" : ` × ${Number(scale.toFixed(3))}`}`;
  return [{ key: "HOSTILE.describe.falls", data: { formula, height: asFeet(10) } }];
}

/** What a place does to an ordinary, unprotected creature. */
export function describeRules(
  environment: Environment,
  options: RuleOptions = {},
  registry: Registry = rules,
): Message[] {
  const { hazards, effects } = registry.assess(environment, {}, options);
  const ours = rules.assess({ ...environment, features: undefined }, {}, options);
  const changes = describeModifiers(ours.modifiers);
  const breathless = { afflictions: [{ id: OUT_OF_BREATH }] };
  const later = hazards.some(({ id }) => id === BREATH) ? registry.assess(environment, breathless, options) : undefined;
  const drowning = later?.hazards.filter(({ id }) => !hazards.some((hazard) => hazard.id === id)) ?? [];
  const added = (later?.effects ?? effects).filter(({ id }) => !ours.effects.some((effect) => effect.id === id));
  const goesByConstitution = later ?? hazards.some(({ id, onsetSeconds }) => id === "water.frigid" && onsetSeconds);
  const lines = [
    ...hazards
      .flatMap((hazard) => (hazard.id === BREATH ? [hazard, ...drowning] : hazard))
      .map(withoutBookkeeping)
      .flatMap(describeHazard),
    ...(goesByConstitution ? [{ key: "HOSTILE.describe.averageConstitution" }] : []),
    ...(changes.length ? [{ key: "HOSTILE.describe.modifiers", data: { changes } }] : []),
    ...added.map((effect) => ({
      key: "HOSTILE.rulebook.effect",
      data: { name: effect.name, changes: describeChanges(effect) },
    })),
    ...(registry.isDisabled("fall") && !isWeightless(environment) ? [] : describeFalls(environment, options)),
  ];
  return lines.length ? lines : [{ key: "HOSTILE.describe.harmless" }];
}

/** Whether Star Wars 5e would treat this place differently from its own climate rules, at any step of its schedule. */
export function starWarsWouldDiffer(environment: Environment, options: RuleOptions): boolean {
  const describe = (place: Environment): unknown => statesOf(place).map((state) => describeRules(state, options));
  return !isSame(describe(environment), describe({ ...environment, climateRules: "sw5e" }));
}
