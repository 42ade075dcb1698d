import * as v from "valibot";
import { MINUTE_SECONDS, ROUND_SECONDS, YEAR_SECONDS } from "../../core/vocabulary.ts";

/** A clock that is set back by this much or less waits to be caught up. One set back further carries on from there. */
export const LONGEST_WAIT_SECONDS = MINUTE_SECONDS;
export const LONGEST_WAIT_ROUNDS = LONGEST_WAIT_SECONDS / ROUND_SECONDS;
/** A step forward that is longer than this is a slip of the keyboard or a new calendar, and not time that passed. */
export const LONGEST_JUMP_SECONDS = 1000 * YEAR_SECONDS;
export const LONGEST_JUMP_ROUNDS = 100;

const roundsByCombatant = v.record(v.string(), v.number());

const combatProgressSchema = v.object({
  /** The highest round so far, by our own count. All rounds here are counted that way. */
  round: v.number(),
  /** Our count minus the tracker's. It changes when somebody types a round that is far off. */
  offset: v.number(),
  /** Where the tracker stands now, which may be behind `round`. */
  current: v.object({ round: v.number(), combatant: v.optional(v.string()) }),
  /** The last round in which each combatant's turn began. */
  turns: roundsByCombatant,
  /** A round in which it had no turn, because its initiative was moved above the turn in progress. */
  missed: roundsByCombatant,
});

/** The furthest that a combat has come, whatever rewinding followed. */
export type CombatProgress = v.InferOutput<typeof combatProgressSchema>;

const combatLeadSchema = v.object({
  scene: v.string(),
  run: v.string(),
  /** From combats that are over. */
  seconds: v.number(),
  /** The combat whose rounds it is counting, and the clock when it began to. */
  since: v.optional(v.object({ combat: v.string(), round: v.number(), seconds: v.number(), timeJumps: v.number() })),
});

/** How far combat has put one run of a schedule ahead of the calendar, on one scene. */
export type CombatLead = v.InferOutput<typeof combatLeadSchema>;

export const timelineSchema = v.object({
  seconds: v.number(),
  /** The world time at which `seconds` was reached. */
  worldTime: v.number(),
  /** The part of `seconds` that came in steps of a minute or more. In combat, only these count beside the rounds. */
  timeJumps: v.number(),
  combats: v.record(v.string(), combatProgressSchema),
  leads: v.optional(v.array(combatLeadSchema)),
  /** Goes up each time that it is stored, since Foundry tells nobody of a write that changes nothing. */
  revision: v.optional(v.number()),
});

/** A reading of the module's one clock. Its seconds and rounds never run backwards. */
export type Moment = v.InferOutput<typeof timelineSchema>;

export function startAt(worldTime: number): Moment {
  // Beyond this, adding a second would be lost to rounding.
  const seconds = Math.abs(worldTime) < 1e14 ? worldTime : 0;
  return { seconds, worldTime, timeJumps: 0, combats: {} };
}

export function atWorldTime(moment: Moment, worldTime: number, isJump: boolean): Moment {
  const step = worldTime - moment.worldTime;
  if (!Number.isFinite(worldTime) || (step <= 0 && step >= -LONGEST_WAIT_SECONDS)) return moment;
  if (step < 0 || step > LONGEST_JUMP_SECONDS) return { ...moment, worldTime };
  return { ...moment, worldTime, seconds: moment.seconds + step, timeJumps: moment.timeJumps + (isJump ? step : 0) };
}

/** Given two clients' readings of one instant, turns any moment of the first into the second's count. */
export const recounter =
  (from: Moment, to: Moment) =>
  (moment: Moment): Moment => ({
    ...moment,
    seconds: moment.seconds + (to.seconds - from.seconds),
    timeJumps: moment.timeJumps + (to.timeJumps - from.timeJumps),
  });

/** What a combat tracker shows. `turn` is an index into `order`, or −1. */
export interface TrackerState {
  round: number;
  turn: number;
  order: string[];
}

function countedRound({ round = 0, offset = 0 }: Partial<CombatProgress> = {}, shown: number): number {
  const step = shown + offset - round;
  if (step > LONGEST_JUMP_ROUNDS) return round + 1;
  return step < -LONGEST_WAIT_ROUNDS ? round : round + step;
}

/** Everyone up to the current turn has had theirs this round, jumped over or not. */
export function progressAt(
  before: CombatProgress | undefined,
  { round: shown, turn, order }: TrackerState,
): CombatProgress {
  const round = countedRound(before, shown);
  const previous = { round: before?.current.round ?? 0, turn: order.indexOf(before?.current.combatant ?? "") };
  const turns: CombatProgress["turns"] = {};
  const missed = { ...before?.missed };
  order.forEach((combatant, index) => {
    const reached = index <= turn ? round : Math.max(0, round - 1);
    const had = before?.turns[combatant] ?? reached;
    const wasMovedAbove = index < previous.turn && had < previous.round;
    if (wasMovedAbove && round > previous.round) missed[combatant] = previous.round;
    const keepsWaiting = wasMovedAbove && round === previous.round && index !== turn;
    turns[combatant] = keepsWaiting ? had : Math.max(had, reached);
  });
  const current = { round, combatant: order[turn] };
  return { round: Math.max(round, before?.round ?? 0), offset: round - shown, current, turns, missed };
}

/** Whether someone above the turn in progress has yet to have a turn. Whether they get it depends on each later move. */
export function hasPassedOver({ current, turns }: CombatProgress, order: string[]): boolean {
  const above = order.slice(0, Math.max(0, order.indexOf(current.combatant ?? "")));
  return above.some((combatant) => (turns[combatant] ?? Infinity) < current.round);
}

/** The rounds after `last` in which this combatant's turn began. With no combatant, the rounds that began. */
export function turnsAfter(progress: CombatProgress, combatant: string | undefined, last: number): number[] {
  const reached = combatant ? (progress.turns[combatant] ?? 0) : progress.round;
  const rounds = Array.from({ length: Math.max(0, reached - last) }, (_, index) => last + 1 + index);
  return rounds.filter((round) => !combatant || round !== progress.missed[combatant]);
}
