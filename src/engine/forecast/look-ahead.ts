import type { Hazard } from "../../core/hazard.ts";
import { YEAR_SECONDS } from "../../core/vocabulary.ts";
import { forkOf } from "../checks/outcomes.ts";
import { nextStep } from "../checks/steps.ts";
import type { PendingUpdate } from "../pending-update.ts";
import type { Gauge } from "../supplies/supply.ts";
import { scheduleSecondsAt } from "../time/scheduled.ts";

/** The gauges once the time in the backlog has passed, with or without any that the GM is being asked about. */
export function gaugesNow(update: PendingUpdate, countsQuestion = false): Gauge[] | undefined {
  const { backlog, gauges } = update.record;
  if (!backlog.some(({ situation }) => situation.supplies)) return gauges;
  const trial: PendingUpdate = { ...forkOf(update), plays: () => false };
  while (nextStep(trial, ({ runMode }) => countsQuestion || runMode !== "awaitingGm"));
  return trial.record.gauges;
}

/** Seconds until the next check, and until a supply runs low if that is no later. */
export interface Ahead {
  check?: number;
  warning?: number;
}

/** Looks for the first of these checks that time alone would bring, through every change of the schedule and the supplies. */
export function lookAhead(update: PendingUpdate, plays: (hazard: Hazard) => boolean = () => true): Ahead {
  const trial: PendingUpdate = { ...forkOf(update), secondsPlayed: 0, warnedAfter: undefined, plays };
  const { situation, since } = trial.record;
  trial.record.backlog = [{ situation, events: [YEAR_SECONDS], scheduleSeconds: scheduleSecondsAt(since, situation) }];
  const step = nextStep(trial, () => true);
  return { check: step ? trial.secondsPlayed : undefined, warning: trial.warnedAfter };
}
