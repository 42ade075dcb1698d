import { copyOf, isSame } from "../../core/plain-data.ts";
import { ROUND_SECONDS } from "../../core/vocabulary.ts";
import { legsOf } from "../journey/legs.ts";
import type { ClockReading, CreatureRecord, Incident, Interval, PathStretch, Situation, TimeEvent } from "../record.ts";
import {
  LONGEST_JUMP_SECONDS,
  LONGEST_WAIT_ROUNDS,
  LONGEST_WAIT_SECONDS,
  type Moment,
  turnsAfter,
} from "./timeline.ts";
import { isContinuedBy, scheduleSecondsAt, situationAt } from "./scheduled.ts";

/** A creature's situation from a moment on, and perhaps an incident or part of a move at that moment. */
export interface SituationChange {
  moment: Moment;
  situation: Situation;
  incident?: Incident;
  move?: PathStretch;
  /** Outside combat, each move counts as a turn. */
  startsTurn?: boolean;
}

/** An incident is reported again only while its intent is open, so a few ids are enough to remember. */
const INCIDENTS_REMEMBERED = 10;

export function readingAt({ seconds, timeJumps, combats }: Moment, { combatPosition }: Situation): ClockReading {
  const combat = combatPosition && combats[combatPosition.combat];
  if (!combat) return { seconds, timeJumps, round: 0, turn: 0 };
  const { round, current, turns } = combat;
  const turn = turns[combatPosition.combatant ?? ""] ?? 0;
  const isGoingOn = turn > 0 && current.round === turn && current.combatant === combatPosition.combatant;
  return {
    seconds,
    timeJumps,
    round,
    turn,
    turnEnd: turn - Number(isGoingOn),
    current: `${current.round} ${current.combatant}`,
  };
}

/** Time does nothing while hazards are paused, and nothing to the dead. */
export const isFrozen = ({ paused, dead }: Situation): boolean => !!(paused || dead);

/** A client that joined late may have counted fewer jumps, but nobody can have jumped further than time has moved. */
function jumpsSince(since: ClockReading, { timeJumps, seconds }: Moment): number {
  return Math.max(0, Math.min(timeJumps - since.timeJumps, seconds - since.seconds));
}

/** Whether a record is so far behind the clock that a jump which should not count must never have been stored. */
export const isOutOfStep = (since: ClockReading, { seconds }: Pick<Moment, "seconds">): boolean =>
  seconds - since.seconds > LONGEST_JUMP_SECONDS;

/** How much older a creature is. The first round of a combat starts with no time passing. */
export function secondsSince(since: ClockReading, situation: Situation, moment: Moment): number {
  if (isFrozen(situation)) return 0;
  // If its combat ended before this client joined, only world time is left to go by.
  const combat = moment.combats[situation.combatPosition?.combat ?? ""];
  if (!combat) return isOutOfStep(since, moment) ? 0 : Math.max(0, moment.seconds - since.seconds);
  return Math.max(0, combat.round - Math.max(since.round, 1)) * ROUND_SECONDS + jumpsSince(since, moment);
}

function eventsSince(since: ClockReading, situation: Situation, moment: Moment): TimeEvent[] {
  const { combat: id = "", combatant } = situation.combatPosition ?? {};
  const combat = moment.combats[id];
  if (isFrozen(situation) || !combat) return [secondsSince(since, situation, moment)];
  const turns = new Set(combatant ? turnsAfter(combat, combatant, since.turn) : []);
  const events: TimeEvent[] = [jumpsSince(since, moment)];
  const { turnEnd: ended = since.turn } = since;
  const now = readingAt(moment, situation);
  const ends = new Set(
    combatant ? turnsAfter(combat, combatant, ended).filter((round) => round <= (now.turnEnd ?? 0)) : [],
  );
  for (let round = Math.min(since.round, ended) + 1; round <= combat.round; round++) {
    if (round > since.round) events.push(round > 1 ? ROUND_SECONDS : 0, "round");
    if (turns.has(round)) events.push("turn");
    if (ends.has(round)) events.push("turnEnd");
  }
  if (now.current !== since.current && combat.current.combatant !== combatant) events.push("newTurn");
  return events;
}

/** A fall, a collision or a move takes no time, keeps a row of its own, and is never part of a skip. */
export const isInstant = ({ events, move }: Pick<Interval, "events" | "move">): boolean =>
  !!move || (events.length === 1 && typeof events[0] === "object");

export function addEvents(interval: Interval, events: TimeEvent[]): void {
  for (const event of events) {
    const last = interval.events.at(-1);
    if (typeof event === "number" && typeof last === "number") interval.events.splice(-1, 1, last + event);
    else if (event !== 0) interval.events.push(event);
  }
}

/** Adds events at the present moment. */
export function append({ backlog, situation, since }: CreatureRecord, events: TimeEvent[], move?: PathStretch): void {
  const scheduleSeconds = scheduleSecondsAt(since, situation);
  let interval = backlog.at(-1);
  const isOpen =
    interval && !interval.runMode && !isInstant(interval) && isContinuedBy(interval, situation, scheduleSeconds);
  if (!interval || !isOpen || isInstant({ events, move })) {
    // An empty interval is dropped, unless it is the first, which a waiting step may belong to.
    if (backlog.length > 1 && !interval?.events.length && !interval?.move) backlog.pop();
    backlog.push(
      (interval = { situation, events: [], ...(move && { move }), ...(situation.schedule && { scheduleSeconds }) }),
    );
  }
  addEvents(interval, events);
}

/** A record can be ahead of the clock if a rewind was never stored. It waits only as long as the clock itself would. */
const laterOf = (now: number, recorded: number, longestWait: number): number =>
  recorded > now + longestWait ? now : Math.max(now, recorded);

export function noteIncident(record: CreatureRecord, id: string): void {
  const { incidents = [] } = record;
  if (!incidents.includes(id)) record.incidents = [...incidents, id].slice(-INCIDENTS_REMEMBERED);
}

/** Adds the time so far to the backlog under the old situation, and starts the new one. Returns whether its turn began. */
function applyChange(record: CreatureRecord, change: SituationChange): boolean {
  const { moment, situation, incident, move } = change;
  const { since, incidents = [] } = record;
  const events = eventsSince(since, record.situation, moment);
  const { routine, combatPosition } = record.situation;
  if (routine && !combatPosition)
    record.backlog.push(...legsOf(record.situation, since, secondsSince(since, record.situation, moment)));
  else append(record, change.startsTurn ? [...events, "newTurn"] : events);
  const now = readingAt(moment, situation);
  const staysPut = isSame(situation.combatPosition, record.situation.combatPosition);
  record.since = {
    seconds: laterOf(now.seconds, since.seconds, LONGEST_WAIT_SECONDS),
    timeJumps: now.timeJumps,
    round: staysPut ? laterOf(now.round, since.round, LONGEST_WAIT_ROUNDS) : now.round,
    turn: staysPut ? laterOf(now.turn, since.turn, LONGEST_WAIT_ROUNDS) : now.turn,
    turnEnd: staysPut && now.current ? laterOf(now.turnEnd ?? 0, since.turnEnd ?? 0, LONGEST_WAIT_ROUNDS) : now.turnEnd,
    current: now.current,
  };
  record.situation = situation;
  const isNew = incident && !incidents.includes(incident.id ?? "");
  append(record, isNew ? [incident] : (move?.steps.map(() => "step") ?? []), move);
  const id = isNew ? incident.id : move?.id;
  if (id) noteIncident(record, id);
  return events.includes("turn");
}

/** The changes that a record does not hold yet. Every GM's client collects them, but only one writes. */
export function unrecorded(record: CreatureRecord | undefined, changes: SituationChange[]): SituationChange[] {
  if (!record) return changes;
  const isHeld = ({ moment, situation, incident, move }: SituationChange): boolean => {
    if (incident) return false;
    if (move) return moment.seconds < record.since.seconds || !!record.incidents?.includes(move.id);
    if (moment.seconds !== record.since.seconds) return moment.seconds < record.since.seconds;
    return isSame(situation, record.situation) && readingAt(moment, situation).round <= record.since.round;
  };
  const lastHeld = changes.findLastIndex(isHeld);
  const lastMoveHeld = changes.findLastIndex((change) => change.move && isHeld(change));
  // A path can end in the situation that it began in, so that proves nothing about the path.
  return changes.filter(({ incident, move }, index) => index > (move ? lastMoveHeld : lastHeld) || incident);
}

export function newRecord(owner: string, id: string, { moment, situation }: SituationChange): CreatureRecord {
  const since = readingAt(moment, situation);
  return { owner, id, serial: 0, revision: 0, since, situation, backlog: [], clocks: [], afflictions: [] };
}

/** A copy of a record, with everything up to the last change in its backlog. */
export function caughtUp(
  stored: CreatureRecord,
  changes: SituationChange[],
): { record: CreatureRecord; turnBegan: boolean } {
  const record = copyOf(stored);
  return { record, turnBegan: changes.map((change) => applyChange(record, change)).includes(true) };
}

export function secondsIn(intervals: Interval[]): number {
  const events = intervals.flatMap((interval) => interval.events);
  return events.reduce<number>((sum, event) => sum + (typeof event === "number" ? event : 0), 0);
}

/** Makes an interval begin this many seconds into the backlog, and returns the intervals from that one on. */
export function splitAfter(backlog: Interval[], seconds: number): Interval[] {
  if (!seconds) return backlog;
  let left = seconds;
  for (const [index, interval] of backlog.entries())
    for (const [at, event] of interval.events.entries()) {
      if (typeof event !== "number" || (left -= event) >= 0) continue;
      const events = [-left, ...interval.events.splice(at).slice(1)];
      addEvents(interval, [event + left]);
      const later = { ...interval, events };
      if (later.scheduleSeconds !== undefined) {
        later.scheduleSeconds += secondsIn([interval]);
        later.situation = situationAt(later.situation, later.scheduleSeconds);
      }
      backlog.splice(index + 1, 0, later);
      return backlog.slice(index + 1);
    }
  return [];
}
