import type { Ailment } from "../ailment.ts";
import type { Hazard } from "../hazard.ts";
import type { Message } from "../message.ts";
import type { Outcome, OutcomeOf, Pull, WrittenOutcomes } from "../outcome.ts";
import type { Exposure } from "../rulebook/exposure.ts";
import type { Params } from "../rulebook/params.ts";
import type { Status } from "../vocabulary.ts";

/** A creature as an outcome finds it. */
export interface TargetState {
  /** Whether it is at 0 hit points. */
  readonly isDown: boolean;
  canBeHurtBy(hit: OutcomeOf<"damage">): boolean;
  /** Whether its exhaustion could move by any of these levels, without going over `most`. */
  canExhaust(levels: number, most?: number): boolean;
  canFallProne(): boolean;
  hasStatus(status: Status, value?: number): boolean;
  mayTake(offer: OutcomeOf<"offer">["offer"]): boolean;
}

/**
 * All that an outcome can do to a creature. The engine notes the difference that each call makes, shows it on the card
 * and reverses it on Undo, so an outcome needs no code of its own for those.
 */
export interface Target extends TargetState {
  readonly hazard: Hazard;
  hurt(hit: OutcomeOf<"damage">, total: number): void;
  /** Adds levels, up to `most`, or takes them away. */
  exhaust(levels: number, most?: number): void;
  dropToZero(dying?: boolean): void;
  kill(): void;
  knockProne(): void;
  addStatus(status: Status, value?: number): void;
  ailment(id: string): Ailment | undefined;
  /** Starts or worsens an ailment as its book says, and then lays `extra` over it. */
  afflict(outcome: OutcomeOf<"afflict">, totals: number[], extra?: Partial<Ailment>): void;
  /** Takes levels off an ailment that it has, and then lays `extra` over what is left. */
  ease(id: string, levels: number, extra?: Partial<Ailment>): void;
  note(text: string): void;
  offer(offer: OutcomeOf<"offer">["offer"]): void;
  /** Has this hazard strike next. */
  follow(hazard: Hazard): void;
  setOnset(seconds: number): void;
  push(feet: number, directionDegrees: number): void;
  pull(pull: Pull): void;
  fall(feet: number): void;
  stopMove(): void;
}

/** How one kind of outcome is read from a rulebook, and shown in the form. */
export interface WrittenKind<Rule> {
  params: Params<Rule>;
  /** What the form starts with. */
  fresh: Rule;
  /** The first key that does not go with the others, and why. */
  fault?(rule: Rule): [keyof Rule & string, "halfAndDouble" | "needsPasses" | "onlyEasing" | "onlyGiving"] | false;
  /** Why it could do nothing to this creature. */
  reasonIsMoot?(rule: Rule, exposure: Exposure): Message | false;
  toOutcome(rule: Rule, exposure: Exposure): Outcome | undefined;
}

/** How one kind of outcome is played and put into words. */
export interface PlayedKind<Played> {
  describe(outcome: Played): Message | undefined;
  /** The dice that it needs. `apply` is given their totals, in this order. */
  dice?(outcome: Played): string[];
  apply(outcome: Played, target: Target, totals: number[]): void;
  /** Whether it would leave this creature as it is. */
  isHarmless?(outcome: Played, target: TargetState): boolean;
}

export type WrittenKinds = { [Key in keyof WrittenOutcomes]: WrittenKind<WrittenOutcomes[Key]> };
export type PlayedKinds = { [Kind in Outcome["kind"]]: PlayedKind<OutcomeOf<Kind>> };

/** A file's share of the definitions. `index.ts` puts them together, and sees that none is missing. */
export interface Definitions {
  written: Partial<WrittenKinds>;
  played: Partial<PlayedKinds>;
}

export const words = (name: string, data?: Message["data"]): Message => ({
  key: `HOSTILE.outcome.${name}`,
  ...(data && { data }),
});
