import { hasMore } from "../engine/checks/advance.ts";
import { extendQuestion, hasQuestion, isTouchedByTime, setRunMode, surveyBacklog } from "../engine/checks/run-mode.ts";
import { audited, belongsTo, type JournalRow } from "../engine/journal/rows.ts";
import { isUnderWay, takenBy } from "../engine/journey/journey.ts";
import { assessmentOf } from "../engine/pending-update.ts";
import type { Incident } from "../engine/record.ts";
import { alarmFor } from "../engine/time/alarm.ts";
import { secondsIn } from "../engine/time/backlog.ts";
import { CreatureRun } from "./creature-run.ts";
import { FinishedWrites } from "./finished-writes.ts";
import { GameClock } from "./game-clock.ts";
import { Intents } from "./intents.ts";
import { Journal } from "./journal.ts";
import { Movement } from "./movement.ts";
import type { CreatureId, NamedHazards, Ports } from "./ports.ts";
import { problem } from "./problem.ts";
import { Prompts } from "./prompts.ts";
import { Queue } from "./queue.ts";
import { Records } from "./records.ts";
import { Roster } from "./roster.ts";
import { Snapshots } from "./snapshots.ts";
import { skipQuestion } from "./status.ts";
import { type Track, Tracker } from "./tracker.ts";

/** A change that a person asked for. It may throw to refuse. */
export type Amendment = (run: CreatureRun) => Promise<void> | void;

/** How long a creature waits for a write of its own that has not returned, before it is tried again. */
const GIVE_UP_MS = 60_000;
const RETRY_AFTER_MS = 2000;
const LONGEST_RETRY_MS = 120_000;

/**
 * Owns all that the module knows at run time, and does all the writing. Every client has one, fed by `events.ts`, but
 * only the writer's runs a pass. To follow a save from the tick of the clock to the sheet, read `#pass`.
 */
export class Runner {
  readonly ports: Ports;
  readonly queue: Queue;
  readonly clock: GameClock;
  readonly roster: Roster;
  readonly records: Records;
  readonly snapshots: Snapshots;
  readonly tracker: Tracker;
  readonly prompts: Prompts;
  readonly journal: Journal;
  readonly intents: Intents;
  readonly movement: Movement;
  /** Whether the card that asks about a long skip may be out of date. */
  hasQuestionChanged = true;
  readonly #finished: FinishedWrites;
  #failedPasses = 0;

  constructor(ports: Ports) {
    this.ports = ports;
    this.queue = new Queue(ports.client);
    this.clock = new GameClock(ports);
    this.roster = new Roster(ports, this.clock);
    this.records = new Records(ports);
    this.snapshots = new Snapshots(ports, this.clock, this.roster, this.records);
    this.tracker = new Tracker(ports, this.clock, this.roster, this.records, this.snapshots);
    this.prompts = new Prompts(ports);
    this.journal = new Journal(ports.chat);
    this.intents = new Intents(this);
    this.movement = new Movement(this);
    this.#finished = new FinishedWrites(ports, this.queue);
  }

  /** Has the writer run a pass soon. */
  wake(): void {
    this.queue.add(this.playDue);
  }

  /** Runs a pass now. Call it inside a job. */
  readonly playDue = async (): Promise<void> => void (await this.#tryPass([], () => undefined));

  /** Changes these creatures in a pass of their own, through the journal. Call it inside a job. */
  async amend(ids: CreatureId[], amendment: Amendment): Promise<void> {
    if (!(await this.#tryPass(ids, amendment))) throw problem("HOSTILE.problem.notWritten");
  }

  /** Returns whether all the amended creatures were written. */
  async #pass(amendedIds: CreatureId[], amendment: Amendment): Promise<boolean> {
    const { tracker, journal } = this;
    const { chat } = this.ports;

    // 1. See who has changed, and put right any row that an earlier pass left unfinished.
    tracker.lookAtChanged();
    while (journal.needsAudit) await this.audit();
    await chat.diceShown(tracker.due().flatMap(({ id }) => this.#answerMessageOf(id)));

    // 2. Bring each creature that is due up to the present, in memory.
    const amended: CreatureRun[] = [];
    for (const id of amendedIds) amended.push(await this.#beginAmended(id, amendment));
    const runs = [...amended, ...this.#begin(tracker.due().filter(({ id }) => !amendedIds.includes(id)))];
    this.#askAboutLongTime(runs);

    // 3. Play its checks: roll each save or leave it waiting for its player, and work out what follows.
    const played: CreatureRun[] = [];
    for (const run of runs) if (await this.#succeeds(run, run.play())) played.push(run);

    // 4. Write the card first. It is the intent, with the dice, that a successor would finish.
    const toWrite = new Set(played.filter((run) => run.needsWriting()));
    const isAnyInCombat = [...toWrite].some(({ update }) => update.record.situation.combatPosition);
    if (toWrite.size) await this.clock.saveBeforeRecords(isAnyInCombat);
    await chat.diceShown(await journal.write(played.flatMap((run) => run.rows())));

    // 5. Make the card true, one update for each creature, and then match its standing effects to its place.
    const apply = async (run: CreatureRun): Promise<void> => {
      if (toWrite.has(run)) await run.write();
      if (run.update.entries.length) this.#finished.note(run.creature.id, this.records.of(run.creature)?.revision ?? 0);
      this.#setAlarm(run);
      await run.reconcile();
      run.track.failures = 0;
    };
    const results = await Promise.all(played.map((run) => this.#succeeds(run, apply(run))));
    const done = played.filter((_, index) => results[index]);

    // 6. Move the tokens that an outcome has pushed, pulled or stopped.
    const owing = done.filter((run) => run.owedMoves().length);
    const made = owing.length ? await this.movement.makeOwedMoves(owing.flatMap((run) => run.owedMoves())) : [];
    for (const run of owing) await this.#succeeds(run, run.clearOwedMoves(made));

    // 7. Tell the GM what needs them, and store what a reloaded client could not work out.
    await chat.announceLocals(done.flatMap(newLocal));
    this.hasQuestionChanged ||= played.some(({ update, stored }) => hasQuestion(update.record) || hasQuestion(stored));
    await this.#tidyUp();
    return amended.every((run) => done.includes(run));
  }

  /** Whatever goes wrong, all that was due is tried again later. */
  async #tryPass(amendedIds: CreatureId[], amendment: Amendment): Promise<boolean> {
    try {
      const isWhole = await this.#pass(amendedIds, amendment);
      this.#failedPasses = 0;
      if (this.tracker.testAlarms()) this.wake();
      else this.journal.closeFinishedCards();
      return isWhole;
    } catch (error) {
      this.tracker.markChanged();
      this.journal.needsAudit = this.hasQuestionChanged = true;
      this.#retryLater(amendedIds.length ? -2 : this.#failedPasses++);
      throw error;
    } finally {
      this.ports.client.announceChange();
    }
  }

  #begin(tracks: Track[]): CreatureRun[] {
    return tracks.flatMap(({ id }) => {
      const creature = this.snapshots.find(id);
      try {
        if (creature) return new CreatureRun(this, creature);
      } catch (error) {
        this.ports.client.report(error, creature?.name);
      }
      this.tracker.tracks.delete(id);
      return [];
    });
  }

  async #beginAmended(id: CreatureId, amendment: Amendment): Promise<CreatureRun> {
    const creature = this.snapshots.find(id);
    if (!creature) throw problem("HOSTILE.problem.gone");
    if (this.tracker.tracks.get(id)?.heldUp === "stuck") throw problem("HOSTILE.problem.stuck");
    const run = new CreatureRun(this, creature);
    run.isAmended = true;
    await amendment(run);
    return run;
  }

  /** If the time is long for anyone, it becomes one question for everyone whose clocks it would move. */
  #askAboutLongTime(runs: CreatureRun[]): void {
    for (const { update } of runs) extendQuestion(update.record);
    const journey = this.ports.storage.journey();
    const isLeftBehind = ({ creature }: CreatureRun): boolean => isUnderWay(journey) && !takenBy(journey, creature.id);
    const surveys = new Map(
      runs.map((run) => [run, surveyBacklog(run.update, run.creature.hasPlayerOnline(), isLeftBehind(run))]),
    );
    const isLong = [...surveys.values()].includes("long");
    const begun = new Set(runs.map(({ track }) => track));
    if (isLong)
      runs.push(
        ...this.#begin([...this.tracker.tracks.values()].filter((track) => !begun.has(track) && !track.heldUp)),
      );
    for (const run of runs) {
      const { record } = run.update;
      if (surveys.get(run) !== "rapid" && !(isLong && isTouchedByTime(run.update))) continue;
      const asks = this.ports.settings.isOn("confirmSkips") && (isLong || !record.runsRapid);
      // The saves that a player already owes are not part of the question.
      const owed = run.stored?.waiting && !run.stored.waiting.fatal && record.waiting ? run.stored.backlog : [];
      setRunMode(record, asks ? "awaitingGm" : "skip", secondsIn(owed));
      if (!asks) record.runsRapid = true;
    }
  }

  #setAlarm({ track, update, creature, snapshot, changes, moment }: CreatureRun): void {
    const alarm = alarmFor(update);
    track.changes = track.changes.filter((change) => !changes.includes(change));
    Object.assign(track, { alarm, quietUntil: moment, isDue: track.isDue || hasMore(update) });
    const { waiting } = update.record;
    this.prompts.watch(creature, waiting?.fatal ? undefined : waiting?.step.key, () => this.#wakeFor(track.id));
    const isFinished = !snapshot.place && !alarm.waitsForPerson && alarm.seconds === Infinity;
    if (isFinished && !track.changes.length && !track.isDue) this.tracker.tracks.delete(track.id);
  }

  /** One broken or stuck creature costs one message, and stops nobody else. What it was owed is kept for another try. */
  async #succeeds({ track, creature }: CreatureRun, work: Promise<void>): Promise<boolean> {
    const { client } = this.ports;
    const retry = (): void => {
      track.heldUp = "retrying";
      this.journal.needsAudit = true;
      this.#retryLater(track.failures++, track);
    };
    try {
      if (await this.queue.finishesWithOthers(work)) return true;
      client.report(problem("HOSTILE.problem.stuck"), creature.name);
      track.heldUp = "stuck";
      void this.queue.finishesWithin(GIVE_UP_MS, work).then(retry, retry);
    } catch (error) {
      if (client.isWriter() && this.snapshots.find(track.id)) client.report(error, creature.name);
      retry();
    }
    return false;
  }

  #retryLater(failures: number, track?: Track): void {
    this.ports.client.after(Math.min(RETRY_AFTER_MS * 2 ** failures, LONGEST_RETRY_MS), () => {
      if (track?.heldUp === "retrying") track.heldUp = undefined;
      this.#wakeFor(track?.id);
    });
  }

  #wakeFor(id: CreatureId | undefined): void {
    this.tracker.markChanged(id);
    this.wake();
  }

  /** A fall or a collision takes the usual way through prompt, card and Undo. */
  strike(id: CreatureId, incident: Incident): void {
    const creature = this.snapshots.find(id);
    if (creature) this.tracker.look(creature, incident);
    this.journal.startNewCard();
    this.wake();
  }

  #answerMessageOf(id: CreatureId): string[] {
    const creature = this.snapshots.find(id);
    const answer = creature && this.prompts.answerTo(id, this.records.of(creature)?.waiting?.step.key);
    return answer ? [answer.messageId] : [];
  }

  /** Marks the rows that were cut off before their creature was written. Call it inside a job. */
  audit(): Promise<void> {
    return this.journal.audit((row: JournalRow): JournalRow => {
      const creature = this.snapshots.find(row.actor);
      if (!creature) return audited(row, null);
      if (!creature.isReadable() || this.tracker.tracks.get(row.actor)?.heldUp === "stuck") return row;
      const own = this.records.of(creature);
      // Only the next write can be unfinished, unless it is known to have been made. Otherwise this is an old export.
      const gap = own && belongsTo(row, own) ? (row.revision ?? 0) - own.revision : 0;
      if (gap > 1 || (gap === 1 && this.#finished.has(row.actor, row.revision ?? 0))) this.records.disown(creature);
      // The last writer may have closed before it could say so.
      if (own && belongsTo(row, own) && gap <= 0) this.#finished.note(row.actor, row.revision ?? 0);
      const [record, stored] = [this.records.of(creature), creature.storedRecord()];
      return audited(row, record ?? (stored && belongsTo(row, stored) ? null : undefined));
    });
  }

  /** Where nothing is set and nobody is tracked, the module writes nothing at all. Call it inside a job. */
  async saveClock(): Promise<void> {
    const tracks = [...this.tracker.tracks.values()];
    if (tracks.length || this.ports.world.hasEnvironments())
      await this.clock.save(tracks.some(({ alarm }) => alarm?.situation.combatPosition));
  }

  /** A move whose creature could not be written stays listed. Planned afresh, it would be made a second time. */
  #isStillOwed(intent: string): boolean {
    return [...this.tracker.tracks.values()].some(({ id, heldUp }) => {
      const creature = heldUp && this.snapshots.find(id);
      return creature && this.records.of(creature)?.owedMoves?.some((move) => intent.startsWith(`${move.id}.`));
    });
  }

  async #tidyUp(): Promise<void> {
    if (this.journal.needsAudit) await this.audit();
    await this.saveClock();
    await this.roster.saveArrivals();
    await this.intents.strikeOff((id) => this.tracker.hasUnwrittenIncident(id) || this.#isStillOwed(id));
    if (!this.hasQuestionChanged) return;
    this.hasQuestionChanged = false;
    await this.ports.chat.showQuestion(skipQuestion(this));
  }
}

/** An NPC that a combat has just brought into a hazard. Most belong there, so the GM is asked. */
function newLocal({ creature, snapshot: { situation }, stored, update, changes }: CreatureRun): NamedHazards[] {
  const hasJoined =
    changes.length && situation.combatPosition?.combatant && !stored?.situation.combatPosition?.combatant;
  if (!hasJoined || creature.isParty || situation.environment.affects !== "encountered") return [];
  return [{ id: creature.id, name: creature.appearance().name, hazards: assessmentOf(update, situation).hazards }];
}
