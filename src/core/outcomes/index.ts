import type { Message } from "../message.ts";
import type { Outcome, WrittenOutcomes } from "../outcome.ts";
import { type PlayedKind, type PlayedKinds, words, type WrittenKind, type WrittenKinds } from "./definition.ts";
import { HARM } from "./harm.ts";
import { LASTING } from "./lasting.ts";
import { MOVING } from "./moving.ts";
import { TELLING } from "./telling.ts";

/** Every outcome that a rulebook can write, by the key that names it. */
export const WRITTEN_KINDS: WrittenKinds = {
  ...HARM.written,
  ...LASTING.written,
  ...MOVING.written,
  ...TELLING.written,
};

export const OUTCOME_KEYS = Object.keys(WRITTEN_KINDS) as (keyof WrittenOutcomes)[];

const PLAYED_KINDS: PlayedKinds = { ...HARM.played, ...LASTING.played, ...MOVING.played, ...TELLING.played };

type Written = WrittenOutcomes[keyof WrittenOutcomes];

/** The definition of an outcome that has been read, and so has exactly one of the keys. */
export function writtenKindOf(rule: Written): WrittenKind<Written> {
  return WRITTEN_KINDS[OUTCOME_KEYS.find((key) => key in rule) ?? "note"] as WrittenKind<Written>;
}

export const playedKindOf = ({ kind }: Outcome): PlayedKind<Outcome> => PLAYED_KINDS[kind] as PlayedKind<Outcome>;

/** The dice that an outcome needs, in the order that it takes their totals. */
export const diceOf = (outcome: Outcome): string[] => playedKindOf(outcome).dice?.(outcome) ?? [];

export function describeOutcomes(outcomes: Outcome[]): Message[] {
  return outcomes.flatMap((outcome) => {
    const what = playedKindOf(outcome).describe(outcome);
    return (what && outcome.if ? words("if", { what, test: outcome.if.words }) : what) ?? [];
  });
}
