import { hasTrigger, type Trigger } from "../../core/hazard.ts";
import { liveHazards, secondsToNext } from "../checks/steps.ts";
import type { PendingUpdate } from "../pending-update.ts";
import type { ClockReading, Situation } from "../record.ts";
import { isFrozen, readingAt, secondsSince } from "./backlog.ts";
import type { Moment } from "./timeline.ts";
import { scheduleSecondsAt } from "./scheduled.ts";

/** When a creature next needs looking at. Testing it is all that a tick costs while nothing is due. */
export interface Alarm {
  since: ClockReading;
  situation: Situation;
  seconds: number;
  onTurn: boolean;
  onTurnEnd: boolean;
  onRound: boolean;
  waitsForPerson: boolean;
}

export function alarmFor(update: PendingUpdate): Alarm {
  const { since, situation, waiting, backlog } = update.record;
  const waitsForPerson = !!waiting || backlog.length > 0;
  const live = waitsForPerson ? [] : liveHazards(update, situation);
  const has = (trigger: Trigger): boolean => live.some((hazard) => hasTrigger(hazard, trigger));
  return {
    since,
    situation,
    waitsForPerson,
    seconds: waitsForPerson ? Infinity : secondsToNext(update, situation, live, scheduleSecondsAt(since, situation)),
    // An open prompt is rolled when its creature's turn starts.
    onTurn: has("turn") || (!!waiting && !waiting.fatal),
    onTurnEnd: has("turnEnd"),
    onRound: has("round"),
  };
}

export function rings({ since, situation, seconds, onTurn, onTurnEnd, onRound }: Alarm, moment: Moment): boolean {
  if (isFrozen(situation)) return false;
  if (secondsSince(since, situation, moment) >= seconds) return true;
  if (!situation.combatPosition || (!onTurn && !onTurnEnd && !onRound)) return false;
  const now = readingAt(moment, situation);
  if (now.timeJumps > since.timeJumps || (onTurnEnd && (now.turnEnd ?? 0) > (since.turnEnd ?? 0))) return true;
  return (onTurn && now.turn > since.turn) || (onRound && now.round > since.round);
}
