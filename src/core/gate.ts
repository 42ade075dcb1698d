import { type Ailment, findAilment } from "./ailment.ts";
import type { Creature } from "./creature.ts";
import type { Feature } from "./environment.ts";

export const BOUNDS = ["atLeast", "atMost", "above", "below"] as const;

export type Range = Partial<Record<(typeof BOUNDS)[number], number>>;

/** A value, a list of values, or a range. */
export type Test = Feature | Feature[] | Range;

export const isRange = (test: unknown): test is Range => typeof test === "object" && !!test && !Array.isArray(test);

export function passes(test: Test, value: Feature | undefined): boolean {
  if (!isRange(test)) return Array.isArray(test) ? test.some((each) => each === value) : test === value;
  const { atLeast = -Infinity, atMost = Infinity, above = -Infinity, below = Infinity } = test;
  return typeof value === "number" && value >= atLeast && value <= atMost && value > above && value < below;
}

/** Tests on the levels of ailments, by id, all of which must hold. */
export type LevelTests = Record<string, Test>;

/** 0 for an ailment that the creature does not have. */
export function levelOf(afflictions: Ailment[] | undefined, id: string): number {
  const ailment = findAilment(afflictions, id);
  return ailment ? (ailment.level ?? 1) : 0;
}

export const hasLevels = (afflictions: Ailment[] | undefined, tests: LevelTests): boolean =>
  Object.entries(tests).every(([id, test]) => passes(test, levelOf(afflictions, id)));

/** The part of an outcome's `if` that an earlier outcome can change, and so is tested at the last moment. */
export interface Gate {
  /** One of these must hold. */
  levels?: LevelTests[];
  exhaustion?: Test;
  /** None of these may be open. */
  not?: Gate[];
}

/** Whether any of the gates lets this creature through. */
export function isOpen(gates: Gate[], creature: Pick<Creature, "afflictions" | "exhaustion">): boolean {
  return gates.some(
    ({ levels, exhaustion, not = [] }) =>
      (levels?.some((tests) => hasLevels(creature.afflictions, tests)) ?? true) &&
      (exhaustion === undefined || passes(exhaustion, creature.exhaustion ?? 0)) &&
      !isOpen(not, creature),
  );
}
