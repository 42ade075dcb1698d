import * as v from "valibot";
import type { Creature } from "../core/creature.ts";
import type { Message } from "../core/message.ts";
import type { StandingEffect } from "../core/standing-effect.ts";
import type { SheetRoll } from "../core/rolls.ts";
import type { Status } from "../core/vocabulary.ts";
import type { Supply } from "./supplies/supply.ts";

export const vitalsSchema = v.object({
  /** Null where the system's hit points are unknown: damage is then left to the table. */
  hp: v.nullable(v.number()),
  tempHp: v.number(),
  /** Nonlethal damage taken. Only where the system counts it. */
  nonlethal: v.optional(v.number()),
  /** Null where the system has nothing like exhaustion. */
  exhaustion: v.nullable(v.number()),
  /** Only for a creature whose sheet has `dying` rules. */
  dying: v.optional(v.number()),
  /** Anything else that a change of hit points disturbs and Undo puts back, such as death saves. */
  extra: v.optional(v.record(v.string(), v.number())),
});

/** The stored numbers that outcomes change. */
export type Vitals = v.InferOutput<typeof vitalsSchema>;

/** How a sheet rolls a d20, described well enough to roll it in memory. */
export interface Odds {
  bonus: number;
  /** Further dice, such as `"1d4"` or `"-1d4"`. */
  extraDice?: string;
  advantage?: boolean;
  disadvantage?: boolean;
  /** One die that shows 1 is rolled again. */
  rerollOnes?: boolean;
  /** With advantage or disadvantage, that reroll comes after a die is chosen, not before. */
  rerollsAfterChoosing?: boolean;
  /** The least that the die counts as. */
  minimumDie?: number;
  /** A natural 1 always fails and a natural 20 always passes. */
  naturals?: boolean;
  /** In a system without advantage, the bonus or penalty that stands for it. */
  flatAdvantage?: number;
  /** What each degree of success, from critical failure up, is turned into by its feats. */
  adjustedDegrees?: number[];
  /** What may change the system's own roll, and is not in these odds. */
  leftOut?: Message[];
}

/** Deals a hit for real, so other modules may change it. Null if one stops it. `after` gives the vitals it would leave. */
export type DealDamage = (
  hit: { rolled: number; type: string; direct?: boolean; isFall?: boolean },
  after: (taken: number) => Vitals,
) => { taken: number; vitals: Vitals } | null;

/** What the engine may have changed in memory, and the sheet does not show yet. */
export interface Burden {
  exhaustion: number;
  /** All of this module's effects, in place of the ones that the actor carries. */
  effects: StandingEffect[];
}

/** Where a creature at 0 hit points is dying, by a value that rises with each blow. */
export interface DyingRules {
  /** Added to the value as it starts to die. */
  wounded: number;
  /** The value at which it dies. */
  fatalValue: number;
  /** One blow of this much kills outright. */
  fatalDamage: number;
}

/** A creature's sheet as the engine sees it, whatever the game system. Nothing here writes. */
export interface Sheet {
  /** Without this module's own effects, or reconciling them would feed on itself. */
  creature: Creature;
  /** Its items that grant traits for a limited time. */
  supplies?: Supply[];
  vitals: Vitals;
  dead: boolean;
  maxExhaustion: number;
  /** Whether reaching `maxExhaustion` is death. */
  exhaustionKills: boolean;
  /** Hit points at which it dies, in systems that count below 0. Elsewhere they stop at 0. */
  lethalHp?: number;
  /** Whether it counts as dead at 0 hit points, as a monster does. That death never waits for the GM. */
  diesAtZero?: boolean;
  dying?: DyingRules;
  /** A hit kills outright if this much of it is left over at 0 hit points. */
  massiveDamage?: number;
  /** Whether the system itself moves stored hit points along with their maximum, once a burden is carried. */
  hpFollowsMaximum?: boolean;
  /** Whether a save is critical 10 or more from its DC, and moves a degree on a natural 1 or 20. */
  degreesOfSuccess?: boolean;
  /** Whether it has this status now, or is immune to it. Null where nothing can mark it. */
  hasStatus?(status: Status): boolean | null;
  /** Where statuses have values, as in "drained 2": the one that it has of its own, or 0. */
  statusValue?(status: Status): number;
  /** What is left of a hit after resistances and the like. */
  damageTaken(amount: number, type: string): number;
  /** Null when the bonus is unknown, so that a person must decide. */
  odds(roll: SheetRoll, burden: Burden): Odds | null;
  /** The hit points that it would show, given these stored ones, under a burden that moves its maximum. */
  hpUnder(hp: number, burden: Burden): number;
}
