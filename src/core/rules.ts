import type { Ailment } from "./ailment.ts";
import type { Impacts } from "./book.ts";
import type { Creature } from "./creature.ts";
import type { Environment } from "./environment.ts";
import type { Modifiers, Spared } from "./finding.ts";
import type { Hazard, Outcome } from "./hazard.ts";
import type { RuleOptions } from "./options.ts";
import type { StandingEffect } from "./standing-effect.ts";

export interface Assessment {
  hazards: Hazard[];
  /** The hazards of this place that pass the creature by. */
  spared: Spared[];
  /** Hazards whose clocks stand still, if there are any. */
  held?: string[];
  modifiers: Modifiers;
  effects: StandingEffect[];
}

/** By book id. */
export type BookVersions = Record<string, number>;

/** All that the engine asks of the rulebooks. Input has been checked already, and is never changed. */
export interface Rules {
  assess(environment: Environment, creature: Creature, options: RuleOptions): Assessment;
  /** False if a creature's level of exhaustion can make no difference to `assess`. */
  readonly testsExhaustion: boolean;
  /** Whether this place does nothing to anybody, so that nobody's sheet need be read. */
  isOrdinary(environment: Environment): boolean;
  /** Whether a hazard here counts the feet that are moved. */
  strikesOnMoves(environment: Environment): boolean;
  /** The added books that bear on this place, each with its version. It is stored with the time spent there. */
  versionsIn(environment: Environment): BookVersions | undefined;
  /** The rules as they were then, so that a change of books is not applied to the past. */
  asOf(versions: BookVersions | undefined): Rules;
  /** False for a hazard whose book has gone, and for a fall or the like that a book has disabled. */
  runs(hazard: Pick<Hazard, "id" | "name"> & Partial<Pick<Hazard, "trigger">>): boolean;
  /** Starts or worsens an ailment. `totals` are the rolls of the outcome's `formulas`. */
  afflict(afflictions: Ailment[], outcome: Outcome & { kind: "afflict" }, totals: number[]): Ailment[];
  /** What is left of an ailment with this many levels fewer, if anything is. */
  ease(ailment: Ailment, levels: number): Ailment | null;
  readonly impacts: Impacts;
  /** What is left of the creature's ailments after this long here: the same array, if nothing has changed. */
  recover(afflictions: Ailment[], environment: Environment, creature: Creature, seconds: number): Ailment[];
  /** Seconds here until it ends or next fades. `Infinity` where it does not heal. */
  secondsToHeal(ailment: Ailment, environment: Environment, creature: Creature): number;
  /** Whether it lasts until the GM's Restore, and so outlives a reset. */
  isPermanent(ailment: Ailment): boolean;
}
