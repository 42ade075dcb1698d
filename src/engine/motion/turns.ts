import { LONGEST_JUMP_ROUNDS, turnsAfter } from "../time/timeline.ts";
import { isSameTurn, type Turn } from "./state.ts";
import type { MapToken } from "./token.ts";

// A token's turns, by the module's own count of rounds. One that is only on a combat's scene has one as each round begins.

/** Rounds that are jumped over, or pass with no GM online, are made up only this far back. */
const MOST_ROUNDS_MADE_UP = 20;

/** The turn that this token is taking now, if it is. */
export function ownTurn({ combat }: MapToken): Turn | undefined {
  const current = combat?.progress.current;
  return combat?.combatant && current?.combatant === combat.combatant
    ? { combat: combat.id, round: current.round }
    : undefined;
}

/** Its latest turn to have begun. */
export function latestTurn({ combat }: MapToken): Turn | undefined {
  if (!combat) return undefined;
  const { id, combatant, progress } = combat;
  return { combat: id, round: combatant ? (progress.turns[combatant] ?? 0) : progress.round };
}

/** The turns that it has begun since this one, oldest first. One who comes from another combat has missed none. */
export function turnsSince(token: MapToken, last: Turn | undefined): Turn[] {
  const latest = latestTurn(token);
  if (!latest || !token.combat) return [];
  const { combat, round } = latest;
  const from = !last ? 0 : last.combat === combat && last.round - round < LONGEST_JUMP_ROUNDS ? last.round : round - 1;
  const rounds = turnsAfter(
    token.combat.progress,
    token.combat.combatant,
    Math.max(0, from, round - MOST_ROUNDS_MADE_UP),
  );
  return rounds.map((each) => ({ combat, round: each }));
}

/** Whether this turn is still going on. For a token that is only on a combat's scene, it lasts the round. */
export function isCurrentTurn(token: MapToken, turn: Turn | undefined): boolean {
  return isSameTurn(turn, token.combat?.combatant ? ownTurn(token) : latestTurn(token));
}
