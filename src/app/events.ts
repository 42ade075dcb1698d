import { MINUTE_SECONDS } from "../core/vocabulary.ts";
import { hasQuestion } from "../engine/checks/run-mode.ts";
import { belongsTo } from "../engine/journal/rows.ts";
import type { Placement } from "../engine/placement.ts";
import type { CreatureRecord } from "../engine/record.ts";
import { LONGEST_JUMP_SECONDS } from "../engine/time/timeline.ts";
import { travelOn } from "./journey.ts";
import type { CreatureId, LinkedToken } from "./ports.ts";
import { problem } from "./problem.ts";
import type { Answer } from "./prompts.ts";
import { answerQuestion } from "./rulings.ts";
import type { Runner } from "./runner.ts";

/** A moment at which time alone changed a creature's sheet, as when a spell ran out. */
export interface CreatureChange {
  worldTime: number;
  creature: CreatureId;
}

/** What the Runner makes of each thing that happens in the world. These run on every client, and none of them writes. */
export class WorldEvents {
  readonly #runner: Runner;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  started(): void {
    const { clock, roster, tracker, ports } = this.#runner;
    clock.start();
    roster.reindex();
    if (ports.client.isGm())
      for (const id of ports.world.recorded((record) => this.#isUnfinished(record))) tracker.markChanged(id);
    this.creatureChanged();
  }

  /** This client has become the writer. It finishes what the last one began, and makes up the turns that it missed. */
  tookOver(): void {
    const runner = this.#runner;
    const { tracker, journal, intents, queue, ports } = runner;
    tracker.takeOver();
    intents.forgetProgress();
    journal.startNewCard();
    journal.needsAudit = runner.hasQuestionChanged = true;
    this.#saveClockFirst();
    queue.add(() => this.#finishInterrupted(), { urgent: true });
    for (const combat of ports.world.startedCombats()) this.#turnsBegan(combat);
    this.creatureChanged();
    travelOn(runner);
  }

  /** `shelteredSeconds` is given when the GM passed the time from our own panel. */
  timePassed(
    worldTime: number,
    delta: number,
    shelteredSeconds?: number,
    changes: Iterable<CreatureChange> = [],
  ): void {
    const { clock, tracker, snapshots, ports } = this.#runner;
    const isJump = shelteredSeconds !== undefined || delta >= MINUTE_SECONDS;
    if (delta > LONGEST_JUMP_SECONDS && tracker.tracks.size) ports.client.report(problem("HOSTILE.problem.timeJump"));
    tracker.lookAtChanged();
    const before = clock.now;
    const exposedUntil = worldTime - (shelteredSeconds ?? 0);
    for (const change of changes) {
      clock.followWorldTime(Math.min(Math.max(change.worldTime, worldTime - delta), exposedUntil), isJump);
      this.creatureChanged(change.creature);
      tracker.lookAtChanged();
    }
    clock.followWorldTime(exposedUntil, isJump);
    // A calendar that is set back, or far ahead, takes its schedules along, though no time passes.
    if (clock.now.seconds === before.seconds && clock.now.worldTime !== before.worldTime) tracker.markChanged();
    for (const isInShelter of shelteredSeconds ? [true, false] : []) {
      snapshots.isPartyInShelter = isInShelter;
      tracker.markChanged();
      tracker.lookAtChanged();
      clock.followWorldTime(worldTime, isJump);
    }
    // A jump or a rewind may need storing, and those who wait for a person may have more time to be asked about.
    if (delta < 0 || delta > LONGEST_JUMP_SECONDS) this.#saveClockFirst();
    if (isJump || delta < 0) this.waitingChanged();
    if (ports.settings.isOn("driftOutsideCombat"))
      this.#runner.queue.add(this.#runner.movement.driftWithTime, { urgent: true });
    this.#clockMoved();
  }

  combatChanged(id: string): void {
    const { clock, tracker, roster, ports } = this.#runner;
    const combat = ports.world.combat(id);
    // Its creatures join it before its first round, so that the round and its first turn count.
    if (combat && !clock.now.combats[id]) {
      clock.followCombat(id, { ...combat, round: 0, turn: -1 });
      this.placesChanged();
    }
    tracker.lookAtChanged();
    if (clock.followCombat(id, combat) || roster.hasLeftACombat()) this.placesChanged();
    if (combat && ports.client.isWriter()) {
      if (clock.isUnsaved(false)) this.#saveClockFirst();
      this.#turnsBegan(id);
    }
    this.#clockMoved();
  }

  clockStored(): void {
    const { clock, tracker, ports } = this.#runner;
    if (!ports.client.isWriter()) tracker.recount(clock.catchUpWithStorage());
  }

  /** With no id, anyone in play may have changed. */
  creatureChanged(id?: CreatureId): void {
    const { tracker, records, ports } = this.#runner;
    if (id) this.recordStored(id);
    else records.anyMayHaveChanged();
    tracker.markChanged(id);
    this.#runner.wake();
    ports.client.announceChange();
  }

  /** Each version is seen as it arrives, so that an older one put over it later is known for what it is. */
  recordStored(id: CreatureId): void {
    const creature = this.#runner.snapshots.find(id);
    if (creature) this.#runner.records.of(creature);
    this.#runner.ports.client.announceChange();
  }

  /** A record that comes with a new actor or token is from somewhere else, even if the id is the same. */
  creatureCreated(id: CreatureId): void {
    const creature = this.#runner.snapshots.find(id);
    if (creature) this.#runner.records.disown(creature);
    this.creatureChanged(id);
  }

  creatureReplaced(from: CreatureId, to: CreatureId): void {
    const { queue, snapshots, records } = this.#runner;
    // Between passes, since one may be giving the new token a record of its own just now.
    queue.add(() => {
      const creature = snapshots.find(to);
      if (creature) records.handOver(from, creature);
      this.creatureChanged(to);
    });
  }

  /** Who is where, or who is in play, may be different. */
  placesChanged(): void {
    this.#runner.roster.changed();
    this.creatureChanged();
  }

  /** Tokens may stand for other creatures than they did. */
  linksChanged(): void {
    this.#runner.roster.reindex();
    this.creatureChanged();
  }

  arrived(tokens: LinkedToken[]): void {
    if (tokens.map((token) => this.#runner.roster.arriveWith(token)).includes(true)) this.placesChanged();
  }

  partyArrived(party: CreatureId[], place: Placement): void {
    for (const id of party) this.#runner.roster.arrive(id, place);
    this.placesChanged();
  }

  arrivalStored(id: CreatureId): void {
    if (this.#runner.ports.client.isWriter()) return;
    this.#runner.roster.readArrival(id);
    this.placesChanged();
  }

  tokenCreated(token: LinkedToken, byPlayer: boolean): void {
    this.#runner.roster.tokenCreated(token, byPlayer);
    this.placesChanged();
  }

  tokenDeleted(token: LinkedToken): void {
    this.#runner.roster.tokenDeleted(token);
    this.somethingDeleted();
  }

  /** A token, actor, scene or card is gone, so a row or the question may be about nobody. */
  somethingDeleted(): void {
    this.#runner.journal.needsAudit = this.#runner.hasQuestionChanged = true;
    this.placesChanged();
  }

  /** A player has come or gone, or the game was paused or resumed. */
  waitingChanged(): void {
    this.#runner.tracker.markWaitingDue();
    this.#runner.wake();
    this.#runner.ports.client.announceChange();
  }

  answered(id: CreatureId, answer: Answer): void {
    this.#runner.prompts.noteAnswer(id, answer);
    this.creatureChanged(id);
  }

  everythingRemoved(): void {
    this.#runner.records.forgetAll();
    this.#runner.tracker.tracks.clear();
    this.#runner.clock.start();
  }

  /** Before any other write, so that a successor counts time as this client did. The pass tries again if it fails. */
  #saveClockFirst(): void {
    this.#runner.queue.add(() => this.#runner.saveClock(), { urgent: true });
    this.#runner.wake();
  }

  #turnsBegan(combat: string): void {
    const { queue, movement, ports } = this.#runner;
    queue.add(() => movement.driftOnTurns(combat), { urgent: true });
    ports.client.announceTurns(combat);
  }

  #clockMoved(): void {
    const { tracker, journal, ports } = this.#runner;
    ports.client.announceChange();
    if (!ports.client.isWriter() || !tracker.testAlarms()) return;
    journal.startNewCard();
    this.#runner.wake();
  }

  /** Whether a creature needs looking at even if it is out of play. */
  #isUnfinished({ waiting, backlog, afflictions, situation, owedMoves }: CreatureRecord): boolean {
    if (situation.schedule ?? situation.supplies ?? situation.routine ?? owedMoves) return true;
    const { environment, creature, options = {} } = situation;
    if (waiting || backlog.length || (afflictions.length && !situation.dead)) return true;
    return this.#runner.ports.rules.assess(environment, creature, options).hazards.length > 0;
  }

  async #finishInterrupted(): Promise<void> {
    const { tracker, journal, snapshots, records, intents } = this.#runner;
    tracker.lookAtChanged();
    await intents.carryOut();
    await this.#runner.movement.takeOver();
    await this.#runner.audit();
    const answers = [...tracker.tracks.keys()].flatMap((id) => {
      const creature = snapshots.find(id);
      const record = creature && records.of(creature);
      if (!record || !hasQuestion(record)) return [];
      const rows = journal.cutOffRows(id).filter((row) => belongsTo(row, record) && row.entry.serial > record.serial);
      return rows.flatMap(({ answer }) => answer ?? []);
    });
    if (answers[0]) await answerQuestion(this.#runner, answers[0]);
  }
}
