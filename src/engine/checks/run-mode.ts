import type { Hazard } from "../../core/hazard.ts";
import { copyOf, isSame } from "../../core/plain-data.ts";
import { MINUTE_SECONDS } from "../../core/vocabulary.ts";
import { assessmentOf, type PendingUpdate, rulesOf, situationOf } from "../pending-update.ts";
import type { CreatureRecord, Interval, Situation } from "../record.ts";
import { addEvents, isInstant, secondsIn, splitAfter } from "../time/backlog.ts";
import { driverOf } from "../time/clocks.ts";
import { apply } from "./outcomes.ts";
import { nextStep } from "./steps.ts";
import { relyingOn } from "../supplies/supply.ts";
import { suppliesInUse } from "../supplies/use.ts";
import { everyStepOf, isContinuedBy } from "../time/scheduled.ts";

const MOST_STEPS_UNASKED = 12;

export const SKIP_ANSWERS = ["run", "sheltered", "ignore"] as const;
export type SkipAnswer = (typeof SKIP_ANSWERS)[number];

/** Outside combat, such a hazard would bury the chat log and the party under a ticking calendar. */
export function isRapid(hazard: Hazard, situation: Situation): boolean {
  const { periodSeconds, trigger } = hazard;
  const byTime = trigger !== "event" && driverOf(hazard, situation) === "time";
  return byTime && !situation.combatPosition && periodSeconds > 0 && periodSeconds < MINUTE_SECONDS;
}

/** Such as lack of air. It ends in a few checks, which a player who is present should see and roll one by one. */
export const isLifeOrDeath = ({ continuesWhenDown }: Hazard): boolean => !!continuesWhenDown;

/**
 * Looks through the time that has no run mode yet, without playing it. For one who `isLeftBehind` by a journey any step
 * makes it long, so that the GM is asked once about all the days.
 */
export function surveyBacklog(
  update: PendingUpdate,
  hasPlayer = false,
  isLeftBehind = false,
): "long" | "rapid" | "ordinary" {
  if (!update.record.backlog.some(({ runMode, events }) => !runMode && events.length)) return "ordinary";
  const record = copyOf(update.record);
  record.backlog = record.backlog.filter(({ runMode }) => !runMode);
  const trial: PendingUpdate = { ...update, record, entries: [] };
  let rapid = false;
  for (let count = 0, step; (step = nextStep(trial, () => true));) {
    if (step.move) continue;
    if (++count > MOST_STEPS_UNASKED || isLeftBehind) return "long";
    // An outcome that is certain, such as the end of a long stay, may stop its hazard from coming again.
    const { save, onFail } = step.hazard;
    if (!save && onFail.every(({ kind }) => kind === "afflict" || kind === "ease"))
      apply(trial, step, { passed: false, how: "noSave" }, []);
    rapid ||= isRapid(step.hazard, situationOf(trial)) && !(hasPlayer && isLifeOrDeath(step.hazard));
  }
  return rapid ? "rapid" : "ordinary";
}

export const isExposed = (update: PendingUpdate, { situation }: Interval): boolean =>
  everyStepOf(situation).some(
    (each) => assessmentOf(update, each).hazards.length || suppliesInUse(update, each).length,
  );

/** Whether the time that has no run mode yet would move any of its clocks, or a recovery. */
export function isTouchedByTime(update: PendingUpdate): boolean {
  const { backlog, clocks, afflictions } = update.record;
  const passed = backlog.filter((each) => !each.runMode && each.events.length && !isInstant(each));
  return passed.some((interval) => clocks.length || afflictions.length || isExposed(update, interval));
}

/** Gives a run mode to the time that has none, except for the first `afterSeconds` of the backlog. */
export function setRunMode({ backlog }: CreatureRecord, runMode: Interval["runMode"], afterSeconds = 0): void {
  for (const interval of splitAfter(backlog, afterSeconds))
    if (runMode === "unprompted" || !isInstant(interval)) interval.runMode ??= runMode;
}

const awaitsGm = ({ runMode }: Interval): boolean => runMode === "awaitingGm";

export const hasQuestion = (record: CreatureRecord | undefined): boolean => !!record?.backlog.some(awaitsGm);

/** More time in the same situation joins the question that is already open. */
export function extendQuestion({ backlog }: CreatureRecord): void {
  const asked = backlog.findLast(awaitsGm);
  const last = backlog.at(-1);
  if (!asked || !last || last.runMode || isInstant(last)) return;
  if (!isContinuedBy(asked, last.situation, last.scheduleSeconds)) return;
  if (asked !== backlog.at(-2)) last.runMode = "awaitingGm";
  else addEvents(asked, backlog.pop()?.events ?? []);
}

/** The part of the time in question that the creature spent in a hazard. */
export function secondsInQuestion(update: PendingUpdate): number {
  return secondsIn(update.record.backlog.filter((interval) => awaitsGm(interval) && isExposed(update, interval)));
}

/** Once the book that a question was about has gone, its time only runs recoveries, and nobody need be asked. */
export function dropEmptyQuestion(update: PendingUpdate): void {
  const asked = update.record.backlog.filter(awaitsGm);
  if (asked.some(({ situation }) => situation.rulebooks) && !secondsInQuestion(update))
    for (const interval of asked) interval.runMode = "skip";
}

/** The hazards of the time in question, with those that a supply keeps off only while it lasts. */
export function hazardsInQuestion(update: PendingUpdate): Hazard[] {
  const { backlog, afflictions } = update.record;
  const situations = backlog.filter(awaitsGm).flatMap(({ situation }) => everyStepOf(situation));
  return situations.flatMap((situation) => {
    const { environment, creature, supplies = [], options = update.options } = situation;
    const unsupplied = { ...relyingOn(creature, supplies, []), afflictions };
    return rulesOf(update, situation).assess(environment, unsupplied, options).hazards;
  });
}

/** The hazards that have come since the question was asked, and cannot run until it is answered. */
export function hazardsHeldUp(update: PendingUpdate): Hazard[] {
  const { backlog, situation: present } = update.record;
  const hazards = backlog.slice(backlog.findLastIndex(awaitsGm) + 1).flatMap(({ situation, events }) => {
    const incidents = events.flatMap((event) => (typeof event === "object" ? event.hazard : []));
    return incidents.length || !isSame(situation, present) ? incidents : assessmentOf(update, situation).hazards;
  });
  return hazards.filter(({ id }, index) => hazards.findIndex((first) => first.id === id) === index);
}

/** A fall or a move is not time, so it survives the dropping of time. */
export function dropTime(interval: Interval): void {
  interval.events = interval.events.filter((event) => typeof event === "object" || event === "step");
  interval.runMode = undefined;
}

export function answerSkip(record: CreatureRecord, answer: SkipAnswer): void {
  extendQuestion(record);
  for (const interval of record.backlog.filter(awaitsGm)) {
    const { situation } = interval;
    interval.runMode = "skip";
    if (answer === "ignore") dropTime(interval);
    if (answer === "sheltered")
      interval.situation = { ...situation, creature: { ...situation.creature, sheltered: true } };
    if (answer === "run") record.runsRapid = true;
  }
}
