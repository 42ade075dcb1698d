import type { Ailment } from "../core/ailment.ts";
import type { HazardId, Outcome } from "../core/hazard.ts";
import { abandon, decide, type RULINGS } from "../engine/checks/advance.ts";
import { endIfDead } from "../engine/checks/outcomes.ts";
import { answerSkip, hasQuestion, type SkipAnswer } from "../engine/checks/run-mode.ts";
import { nextStep } from "../engine/checks/steps.ts";
import type { Entry } from "../engine/journal/entries.ts";
import { type AppliedEntry, isUndoableWithoutAsking } from "../engine/journal/undo.ts";
import { addEntry, creatureIn, type PendingUpdate } from "../engine/pending-update.ts";
import type { CreatureRecord } from "../engine/record.ts";
import { clockOf } from "../engine/time/clocks.ts";
import type { CreatureId } from "./ports.ts";
import { problem } from "./problem.ts";
import type { Runner } from "./runner.ts";
import { skipQuestion } from "./status.ts";

// What people can decide. Each runs inside a job of the writer's, and acts on the state as it is then.

export interface RowId {
  actor: CreatureId;
  key: string;
}

function demandOpen(isOpen: unknown): asserts isOpen {
  if (!isOpen) throw problem("HOSTILE.problem.settled");
}

export function ruleOn(runner: Runner, { actor, key }: RowId, ruling: (typeof RULINGS)[number]): Promise<void> {
  return runner.amend([actor], ({ update, dice }) => {
    demandOpen(update.record.waiting?.step.key === key);
    return decide(update, ruling, dice);
  });
}

export async function answerQuestion(runner: Runner, answer: SkipAnswer): Promise<void> {
  runner.tracker.lookAtChanged();
  const asked = skipQuestion(runner)?.creatures.map(({ id }) => id);
  demandOpen(asked);
  runner.journal.startNewCard();
  await runner.amend(asked, (run) => {
    run.skipAnswer = answer;
    answerSkip(run.update.record, answer);
  });
}

/** Changes a finished row and its creature together, if the row is still as the button found it. */
export function amendRow(
  runner: Runner,
  { actor, key }: RowId,
  isOpen: (entry: Entry, update: PendingUpdate) => unknown,
  change: (update: PendingUpdate, entry: AppliedEntry) => void,
): Promise<void> {
  return runner.amend([actor], ({ update }) => {
    const entry = runner.journal.find(actor, key)?.entry;
    demandOpen(entry?.state === "done" && isOpen(entry, update));
    change(update, entry as AppliedEntry);
  });
}

/** Whether reversing this row needs the GM's word first. */
export function hasChangedSince({ snapshots, records, journal }: Runner, { actor, key }: RowId): boolean {
  const creature = snapshots.find(actor);
  if (!creature) throw problem("HOSTILE.problem.gone");
  const record = records.of(creature);
  const entry = journal.find(actor, key)?.entry;
  return entry?.state === "done" && !(record && isUndoableWithoutAsking(record, creature.read().sheet.vitals, entry));
}

export function allowCollapse(runner: Runner, row: RowId): Promise<void> {
  const isOpen = (_: Entry, { record }: PendingUpdate): boolean =>
    record.collapse?.key === row.key && !record.collapse.allowed;
  return amendRow(runner, row, isOpen, (update, entry) => {
    update.record.collapse = { key: row.key, allowed: true };
    addEntry(update, { ...entry, collapse: "allowed" });
  });
}

/** The extra action comes once in a combat. */
function mayActAgain({ situation, extraActionIn }: CreatureRecord): boolean {
  const combat = situation.combatPosition?.combat;
  return !!combat && extraActionIn !== combat;
}

/** Death is on offer only while a hazard that offers it has struck the creature, and still acts on it. */
function mayDieOutright({ ports }: Runner, record: CreatureRecord): boolean {
  const { situation } = record.backlog[0] ?? record;
  const creature = { ...creatureIn({ record }, situation), afflictions: record.afflictions };
  const { hazards } = ports.rules.assess(situation.environment, creature, situation.options ?? {});
  const offersDeath = (outcome: Outcome): boolean => outcome.kind === "offer" && outcome.offer === "death";
  return (
    !record.situation.dead &&
    hazards.some((hazard) => hazard.onFail.some(offersDeath) && clockOf(record, hazard).checks > 0)
  );
}

export function isOfferOpen(runner: Runner, record: CreatureRecord, offer: Entry["offer"]): boolean {
  return offer === "death" ? mayDieOutright(runner, record) : mayActAgain(record);
}

export function takeOffer(runner: Runner, row: RowId, offer: Entry["offer"]): Promise<void> {
  const isOpen = (entry: Entry, { record }: PendingUpdate): boolean =>
    entry.offer === offer && !entry.offerTaken && isOfferOpen(runner, record, offer);
  return amendRow(runner, row, isOpen, (update, entry) => {
    const { record } = update;
    addEntry(update, { ...entry, offerTaken: true });
    if (offer === "extraAction") record.extraActionIn = record.situation.combatPosition?.combat;
    else {
      abandon(update);
      record.pendingStatuses = { ...record.pendingStatuses, dead: true };
      endIfDead(update);
    }
  });
}

/** The time so far is played first, under the old ailments. */
export async function changeAilments(
  runner: Runner,
  id: CreatureId,
  change: (afflictions: Ailment[]) => Ailment[],
): Promise<void> {
  await runner.playDue();
  await runner.amend([id], ({ update: { record } }) => void (record.afflictions = change(record.afflictions)));
}

/** Brings a hazard's next check nearer, as if the creature had spent that much longer in it. */
export async function hastenClock(runner: Runner, id: CreatureId, hazard: HazardId, seconds: number): Promise<void> {
  await runner.playDue();
  await runner.amend([id], ({ update }) => {
    const { record } = update;
    const present = record.backlog.slice(-1);
    // Time that has passed quietly is played first, or it would be played after the check.
    if (record.waiting || hasQuestion(record) || nextStep(update, () => true)) throw problem("HOSTILE.problem.waiting");
    record.backlog.push(...present);
    const clock = record.clocks.find((each) => each.id === hazard);
    demandOpen(clock);
    clock.progress += seconds;
  });
}

/** Forgets a creature's clocks, waiting steps and all ailments that would end by themselves. */
export function reset(runner: Runner, id: CreatureId): Promise<void> {
  return runner.amend([id], ({ update }) => {
    abandon(update);
    const afflictions = update.record.afflictions.filter((ailment) => update.rules.isPermanent(ailment));
    Object.assign(update.record, { backlog: [], clocks: [], afflictions });
  });
}
