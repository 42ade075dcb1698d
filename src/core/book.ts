import type { Ailment } from "./ailment.ts";
import type { Creature } from "./creature.ts";
import type { Environment } from "./environment.ts";
import type { Finding } from "./finding.ts";
import type { Hazard, HazardId, Outcome } from "./hazard.ts";
import type { Pull } from "./outcome.ts";
import type { RuleOptions } from "./options.ts";
import type { StandingEffect } from "./standing-effect.ts";

/** The hazards that come from moves on the map, and not from a place. */
export interface Impacts {
  /** Null if it does no harm. */
  fall(environment: Environment, feet: number, options: RuleOptions): Hazard | null;
  collision(): Hazard;
  breach(pull: Pull): Hazard;
}

/** How one ailment starts, shows and ends. */
export interface AilmentKind {
  /** What an outcome makes of it, given what the creature had. By default, an ailment that nobody feels. */
  start?(had: Ailment | undefined, totals: number[], outcome: Outcome & { kind: "afflict" }): Omit<Ailment, "id">;
  /** Whether time here counts towards its end. By default it never does. */
  heals?(environment: Environment, creature: Creature): boolean;
  /** It fades a step at a time, this many seconds apart. */
  fadesEvery?: number;
  /** What is left after that many steps. By default, each takes a point off every change of a score. */
  fade?(ailment: Ailment, steps: number): Ailment | null;
  /** Lets it take note of where the creature is. The same object, if there is nothing new. */
  update?(ailment: Ailment, environment: Environment): Ailment;
  /** What it puts on the sheet. By default, its own conditions and changes of scores. */
  effect?(ailment: Ailment, creature: Creature): StandingEffect;
  /** The id of an ailment that it takes the place of. */
  replaces?: string;
  /** It lasts until the GM's Restore. */
  permanent?: boolean;
  /** It brings no score below 1. */
  stopsAtOne?: boolean;
}

/** A rulebook as the registry runs it: made from data by `bookFrom`, with code added where a table cannot say it. */
export interface Book {
  /** A creature whose `exempt` holds any of these is spared the whole book. */
  exemptions: string[];
  hazardIds: HazardId[];
  /** Whether this place, as such, can do anything to anybody. */
  actsIn(environment: Environment): boolean;
  /** It also says what shelter stops, since that differs from hazard to hazard. */
  assess(environment: Environment, creature: Creature, options: RuleOptions): Finding;
  /** What the creature has wherever it is, exempt or not. */
  lastingEffects?(creature: Creature, environment: Environment): StandingEffect[];
  /** For the one book that has them. */
  impacts?: Impacts;
  afflictions?: Record<string, AilmentKind>;
}
