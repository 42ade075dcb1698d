import type { Die } from "../../core/dice.ts";
import { runSkip } from "../checks/long-skip.ts";
import { nextStep } from "../checks/steps.ts";
import { noDifference } from "../journal/entries.ts";
import { addEntry, assessmentOf, nextKey, type PendingUpdate } from "../pending-update.ts";
import { legsOf } from "./legs.ts";

/** A try at some of a journey, which is made before the clock moves so that it can stop at the right hour. */
export interface Rehearsal {
  /** The faces that were rolled, in order. The real thing uses the same. */
  dice: number[];
  /** Seconds until the creature would drop to 0 hit points, die, or need a person. Infinite if it would not. */
  troubleAfter: number;
}

/** Plays the next `seconds` of a traveller's journey on `update`, which must then be thrown away. */
export function rehearse(update: PendingUpdate, seconds: number, die: Die): Rehearsal {
  while (nextStep(update, () => true));
  const { record, vitals } = update;
  const trial: PendingUpdate = { ...update, dealDamage: undefined, entries: [], secondsPlayed: 0 };
  const dice: number[] = [];
  record.backlog = legsOf(record.situation, record.since, seconds);
  runSkip(trial, { die: (faces) => (dice[dice.length] = die(faces)), allows: () => true });
  const { downAfter, stop } = trial.entries.find(({ tally }) => tally)?.tally ?? {};
  const dropsAfter = (vitals.hp ?? 0) > 0 ? downAfter : undefined;
  return { dice, troubleAfter: dropsAfter ?? ((stop ?? record.waiting) ? trial.secondsPlayed : Infinity) };
}

/** Gives a traveller a row for this time, even if nothing came of it. Returns that row's key. */
export function ensureEntry(update: PendingUpdate, seconds: number): string {
  const found = update.entries.findLast(({ tally }) => tally)?.key;
  const key = found ?? nextKey(update);
  if (!found) addEntry(update, { key, state: "done", tally: { seconds, hazards: [] }, difference: noDifference() });
  return key;
}

/** What only marching brings is counted afresh each day, however short the camp was. */
export function forgetMarch(update: PendingUpdate): void {
  const { record } = update;
  const { situation } = record;
  const idsAt = (pace = situation.environment.pace): string[] =>
    assessmentOf(update, { ...situation, environment: { ...situation.environment, pace } }).hazards.map(({ id }) => id);
  const [marching, standing] = [idsAt(situation.routine?.pace), idsAt()];
  record.clocks = record.clocks.filter(({ id }) => standing.includes(id) || !marching.includes(id));
}
