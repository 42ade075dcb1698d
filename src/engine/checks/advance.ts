import { rollDice } from "../../core/dice.ts";
import { secondsIn } from "../time/backlog.ts";
import { assessmentOf, type PendingUpdate, addEntry } from "../pending-update.ts";
import { type Entry, sumDifferences } from "../journal/entries.ts";
import { recordedDie, runSkip, type SkipPorts } from "./long-skip.ts";
import { dropTime, isExposed, isRapid, setRunMode } from "./run-mode.ts";
import {
  type Applied,
  apply,
  applyUnlessFatal,
  endIfDead,
  forkOf,
  formulasOf,
  outcomesOf,
  wouldKill,
} from "./outcomes.ts";
import type { Interval, Step, Verdict } from "../record.ts";
import { certainVerdict, judge, oddsOf, type Rolled } from "./saves.ts";
import { nextStep } from "./steps.ts";

/** What the engine needs from the table to play one creature's steps. */
export interface DicePorts extends SkipPorts {
  prompts: boolean;
  /** The game system's own roll, made for the creature. Null if nothing was rolled. */
  rollSave(step: Step): Promise<Rolled | null>;
  roll(formula: string, step: Step): Promise<number>;
}

export const RULINGS = ["roll", "pass", "fail", "skip", "allow"] as const;

/** How a waiting step is settled: by a ruling, or by its player's roll. `rest` rolls its queue for them too. */
export type Decision = (typeof RULINGS)[number] | (Rolled & { rest?: boolean });

function addWaitingEntry(update: PendingUpdate): void {
  if (!update.record.waiting) return;
  const { step, fatal } = update.record.waiting;
  const needsRuling = !fatal && !!step.hazard.save && !oddsOf(update, step.hazard.save);
  addEntry(update, { ...step, state: fatal ? "fatal" : "waiting", verdict: fatal?.verdict, needsRuling });
}

function addAppliedEntry(update: PendingUpdate, step: Step, verdict: Verdict, { difference, offer }: Applied): void {
  addEntry(update, { ...step, state: "done", verdict, difference, offer });
  endIfDead(update);
}

export async function conclude(
  update: PendingUpdate,
  step: Step,
  verdict: Verdict | null,
  ports: DicePorts,
): Promise<void> {
  if (!verdict) update.record.waiting = { step };
  else if (!ports.allows(step, verdict)) addEntry(update, { ...step, state: "skipped", verdict });
  else {
    const totals = [];
    for (const formula of formulasOf(outcomesOf(step, verdict))) totals.push(await ports.roll(formula, step));
    const applied = applyUnlessFatal(update, step, verdict, totals);
    if (applied) addAppliedEntry(update, step, verdict, applied);
  }
  addWaitingEntry(update);
}

/** Hits with no roll along one move add up to one row, so their dice are not shown one by one. */
function addHit(
  update: PendingUpdate,
  step: Step,
  verdict: Verdict,
  { die, dice }: ReturnType<typeof recordedDie>,
): void {
  const totals = formulasOf(step.hazard.onFail).map((formula) => rollDice(formula, die));
  const applied = applyUnlessFatal(update, step, verdict, totals);
  if (!applied) return addWaitingEntry(update);
  const earlier = update.entries.find(
    ({ move, hazard, state }) => move === step.move && hazard?.id === step.hazard.id && state === "done",
  );
  const difference = earlier?.difference ? sumDifferences(earlier.difference, applied.difference) : applied.difference;
  addEntry(update, { ...step, ...earlier, state: "done", verdict, difference, dice });
  endIfDead(update);
}

async function rollFor(update: PendingUpdate, step: Step, ports: DicePorts): Promise<Verdict | null> {
  const rolled = await ports.rollSave(step);
  return rolled && judge(update, step, rolled);
}

/** Drops the step that the creature is waiting on. Nothing is applied. */
export function withdrawWaiting(update: PendingUpdate, details: Pick<Entry, "dropped" | "spared"> = {}): void {
  const { waiting } = update.record;
  if (waiting) addEntry(update, { ...waiting.step, state: "skipped", verdict: waiting.fatal?.verdict, ...details });
  update.record.waiting = undefined;
}

/** Settles the step that the creature is waiting on. A decision that does not fit that step changes nothing. */
export async function decide(update: PendingUpdate, decision: Decision, ports: DicePorts): Promise<void> {
  const { record } = update;
  if (!record.waiting) return;
  const { step, fatal } = record.waiting;
  if (decision === "skip") return fatal ? spare(update) : abandon(update);
  if ((decision === "allow") !== !!fatal) return;
  record.waiting = undefined;

  if (fatal) addAppliedEntry(update, step, fatal.verdict, apply(update, step, fatal.verdict, fatal.totals));
  else if (decision === "roll") await conclude(update, step, await rollFor(update, step, ports), ports);
  else if (typeof decision === "string")
    await conclude(update, step, { passed: decision === "pass", how: "ruled" }, ports);
  else {
    if (decision.rest) {
      setRunMode(record, "unprompted");
      ports.prompts = false;
    }
    await conclude(update, step, judge(update, step, decision), ports);
  }
}

/** Drops the waiting step, and the part of this time that was spent in hazards. Falls and time in safety still count. */
function dropWithTime(update: PendingUpdate, queued: Interval[], details?: Pick<Entry, "spared">): void {
  const exposed = queued.filter((interval) => isExposed(update, interval));
  withdrawWaiting(update, { ...details, dropped: secondsIn(exposed) || undefined });
  exposed.forEach(dropTime);
}

/** Skips the waiting step and the time queued behind it, but not time that the GM is being asked about. */
export function abandon(update: PendingUpdate): void {
  const queued = update.record.backlog.filter(({ runMode }) => runMode !== "awaitingGm");
  dropWithTime(update, queued);
}

/** All the time since the death goes with it, or the creature would die again at once. */
function spare(update: PendingUpdate): void {
  dropWithTime(update, update.record.backlog, { spared: true });
}

const isStepwise = ({ runMode }: Interval): boolean => !runMode || runMode === "unprompted";

/** The system rolls from the stored sheet, so whatever would change its roll must be written first. */
function mustWriteFirst(update: PendingUpdate): boolean {
  const changesRolls = update.entries.some(
    ({ difference, recovered }) => recovered ?? (difference?.exhaustion || difference?.afflictions.length),
  );
  if (!changesRolls) return false;
  if (update.record.backlog[0]?.move) return !!nextStep(forkOf(update), isStepwise)?.hazard.save;
  // With no time left to play, another save may still be due at this same moment.
  return update.record.backlog.some(({ events }) => events.length) || !!nextStep(forkOf(update), isStepwise);
}

/** Plays the backlog until it is used up, waits for a person, or must be written before the next roll. */
export async function advance(update: PendingUpdate, ports: DicePorts): Promise<void> {
  const { record, rules } = update;
  if (record.waiting && !rules.runs(record.waiting.step.hazard)) withdrawWaiting(update);
  record.clocks = record.clocks.filter((clock) => rules.runs(clock));
  // An Undo, a rest or a heal may have taken the creature out of danger.
  const { step: waiting, fatal } = record.waiting ?? {};
  if (waiting && fatal && !update.entries.some(({ key }) => key === waiting.key))
    if (!wouldKill(update, waiting, fatal.verdict, fatal.totals)) withdrawWaiting(update);

  const unwatched = recordedDie(ports);
  for (let interval; !record.waiting && (interval = record.backlog[0]) && interval.runMode !== "awaitingGm";) {
    if (interval.runMode === "skip") {
      runSkip(update, ports);
      addWaitingEntry(update);
      continue;
    }
    if (mustWriteFirst(update)) return;
    const step = nextStep(update, isStepwise);
    if (!step) continue;
    const prompts = ports.prompts && !record.backlog[0]?.runMode;
    const verdict = certainVerdict(update, step) ?? (prompts ? null : await rollFor(update, step, ports));
    if (step.hazard.everyFeet && verdict?.how === "noSave") {
      if (ports.allows(step, verdict)) addHit(update, step, verdict, unwatched);
    } else await conclude(update, step, verdict, ports);
  }
  const { situation } = record;
  if (record.runsRapid && !assessmentOf(update, situation).hazards.some((hazard) => isRapid(hazard, situation))) {
    record.runsRapid = record.running = undefined;
  }
}

/** Whether `advance` stopped only to be written, and has more to do at once. */
export function hasMore({ record }: PendingUpdate): boolean {
  return !record.waiting && !!record.backlog[0] && record.backlog[0].runMode !== "awaitingGm";
}
