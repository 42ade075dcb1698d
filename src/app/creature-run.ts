import { rollDice } from "../core/dice.ts";
import type { StandingEffect } from "../core/standing-effect.ts";
import { abandon, advance, decide, type DicePorts } from "../engine/checks/advance.ts";
import { settleIfDecided } from "../engine/checks/reconsider.ts";
import { dropEmptyQuestion, setRunMode, type SkipAnswer } from "../engine/checks/run-mode.ts";
import { settleStanding } from "../engine/checks/standing.ts";
import { type Entry, FORCED_MOVES_KEPT } from "../engine/journal/entries.ts";
import { belongsTo, type JournalRow } from "../engine/journal/rows.ts";
import { noteUndoable } from "../engine/journal/undo.ts";
import { needsWriting, rebasedVitals } from "../engine/journal/writing.ts";
import { type Camp, progressAt, takenBy } from "../engine/journey/journey.ts";
import { isKeyOf, type PendingUpdate } from "../engine/pending-update.ts";
import type { CreatureRecord, ForcedMove, OwedMove, Step } from "../engine/record.ts";
import type { SituationChange } from "../engine/time/backlog.ts";
import type { Moment } from "../engine/time/timeline.ts";
import { isSame } from "../core/plain-data.ts";
import type { NewRow } from "./journal.ts";
import type { CreaturePort, ShownRoll } from "./ports.ts";
import { problem } from "./problem.ts";
import type { Runner } from "./runner.ts";
import type { CreatureSnapshot } from "./snapshots.ts";
import type { Track } from "./tracker.ts";

/** One creature's part in one pass of the Runner: played in memory, shown on a card, and then written. */
export class CreatureRun {
  readonly creature: CreaturePort;
  readonly snapshot: CreatureSnapshot;
  readonly track: Track;
  readonly update: PendingUpdate;
  /** The record that it started from, the changes that it adds to that, and the moment that it reaches. */
  readonly stored: CreatureRecord | undefined;
  readonly changes: SituationChange[];
  readonly moment: Moment;
  readonly dice: DicePorts;
  /** A person changed it, so it is written even if no step ran. */
  isAmended = false;
  skipAnswer?: SkipAnswer;
  /** How its day on a journey ends, and the key of the row that says so. */
  camp?: Camp & { key: string };
  readonly #runner: Runner;
  readonly #turnBegan: boolean;
  readonly #rolls: string[] = [];
  #effects: StandingEffect[] = [];

  constructor(runner: Runner, creature: CreaturePort) {
    const { snapshot, track } = runner.tracker.look(creature);
    const { update, turnBegan } = runner.tracker.catchUp(snapshot);
    this.#runner = runner;
    this.#turnBegan = turnBegan;
    this.creature = creature;
    this.snapshot = snapshot;
    this.track = Object.assign(track, { isDue: false, alarm: undefined });
    this.update = update;
    this.stored = runner.records.of(creature);
    this.changes = [...track.changes];
    this.moment = runner.clock.now;
    this.dice = this.#dicePorts();
  }

  /** Plays all that the creature is owed, until it must wait for a person. Nothing is written. */
  async play(): Promise<void> {
    const { update, stored, creature } = this;
    const { record } = update;
    if (this.snapshot.situation.dead && (stored?.waiting ?? stored?.backlog.length)) {
      abandon(update);
      record.backlog.length = 0;
    }
    dropEmptyQuestion(update);
    await this.#settleWaitingStep();
    await advance(update, this.dice);
    // A question whose card was deleted is asked again.
    if (record.collapse?.allowed === false && !this.#entry(record.collapse.key)) record.collapse = undefined;
    this.#effects = settleStanding(update, (effect) => creature.cannotApply(effect));
    noteUndoable(update);
  }

  needsWriting(): boolean {
    const { update, stored, changes, creature } = this;
    return (
      this.isAmended || needsWriting(update, stored, changes.length > 0) || this.#runner.records.isOverwritten(creature)
    );
  }

  rows(): NewRow[] {
    const { creature, update, stored, track } = this;
    const { revision } = this.#runner.records.nextRevision(creature, update.record);
    // A creature whose writes keep failing would otherwise fill the chat log with its tries.
    const keepsFailing = track.failures > 1;
    const isSecret = ({ token }: Entry): boolean => this.#runner.snapshots.isSecret(creature, token);
    const rolls = update.entries.some(isSecret) ? [] : this.#rolls;
    const journey = takenBy(this.#runner.ports.storage.journey(), creature.id);
    const progress = journey && progressAt(journey, this.moment.seconds);
    return update.entries.map((entry, index) => ({
      actor: creature.id,
      name: creature.appearance(entry.token).name,
      entry,
      revision,
      answer: this.skipAnswer,
      journey: progress && entry.key === this.camp?.key ? { ...progress, camp: this.camp } : progress,
      isSecret: isSecret(entry),
      replaces: keepsFailing ? "any" : isKeyOf(stored, entry.key) ? "live" : undefined,
      rolls: index === update.entries.length - 1 ? rolls : [],
    }));
  }

  /** Makes its rows true: hit points, exhaustion and the record go in one update. */
  async write(): Promise<void> {
    const { creature, update } = this;
    const before = update.sheet.vitals;
    const now = isSame(update.vitals, before) ? before : creature.read().sheet.vitals;
    update.vitals = rebasedVitals(update, now);
    await this.#writeRecord(update.record, now);
    creature.announce(update);
  }

  /** Brings the rest of the sheet into line with the record. All of it is safe to repeat, by this writer or the next. */
  async reconcile(): Promise<void> {
    const { creature, update } = this;
    const { records } = this.#runner;
    const isUntouched = isSame(update.vitals, update.sheet.vitals);
    if (records.of(creature)) await creature.finishWrite(isUntouched ? creature.read().sheet.vitals : update.vitals);
    const record = records.of(creature);
    if (record?.pendingStatuses) {
      for (const [status, active] of Object.entries(record.pendingStatuses)) await creature.setStatus(status, active);
      await this.#writeRecord({ ...record, pendingStatuses: undefined }, update.vitals);
    }
    await creature.applyEffects(this.#effects);
    if (record?.gauges) await creature.writeGauges(record.gauges);
  }

  owedMoves(): OwedMove[] {
    const { owedMoves = [] } = this.#runner.records.of(this.creature) ?? {};
    return owedMoves.map((move) => ({ ...move, token: move.token ?? this.snapshot.place }));
  }

  /** `made` are the pushes and pulls of this pass, whoever's they were. */
  async clearOwedMoves(made: ForcedMove[]): Promise<void> {
    const record = this.#runner.records.of(this.creature);
    const own = made.filter(({ id }) => record?.owedMoves?.some((owed) => owed.id === id));
    const forcedMoves = [...(record?.forcedMoves ?? []), ...own].slice(-FORCED_MOVES_KEPT);
    if (record) await this.#writeRecord({ ...record, owedMoves: undefined, forcedMoves }, this.update.vitals);
    this.#runner.tracker.markChanged(this.creature.id);
    this.#runner.wake();
  }

  async #writeRecord(record: CreatureRecord, vitalsNow: PendingUpdate["vitals"]): Promise<void> {
    const next = this.#runner.records.nextRevision(this.creature, record);
    await this.creature.write(next, vitalsNow, this.update.vitals);
    if (this.creature.storedRecord()?.revision !== next.revision) throw problem("HOSTILE.problem.vetoed");
    this.#runner.records.of(this.creature);
  }

  #entry(key: string): Entry | undefined {
    return this.#runner.journal.find(this.creature.id, key)?.entry;
  }

  /** Settles a waiting step that has been answered, or that nobody can or need answer any longer. */
  async #settleWaitingStep(): Promise<void> {
    const { update, stored, creature, dice } = this;
    const { prompts, clock } = this.#runner;
    const { waiting, backlog } = update.record;
    if (!waiting || waiting.step.key !== stored?.waiting?.step.key || update.entries.length) return;
    const { key } = waiting.step;
    const answer = prompts.answerTo(creature.id, key);
    const entry = this.#entry(key);
    if (answer && !waiting.fatal) return decide(update, answer, dice);
    if (!entry || (!this.snapshot.place && !waiting.fatal)) return abandon(update);
    const { situation, affected } = this.snapshot;
    if (waiting.fatal || situation.paused) return;
    // One who has only now stopped being affected still owes the save.
    const now = affected ? situation.creature : { ...situation.creature, exempt: [] };
    if ((await settleIfDecided(update, now, dice)) || entry.needsRuling) return;
    const combat = backlog[0]?.situation.combatPosition?.combat;
    const hasCombatEnded = combat !== undefined && !clock.combat(combat);
    if (hasCombatEnded) setRunMode(update.record, "unprompted");
    if (hasCombatEnded || this.#turnBegan || prompts.claimOverdue(creature.id, key)) await decide(update, "roll", dice);
  }

  #dicePorts(): DicePorts {
    const { creature, stored } = this;
    const { ports, journal, snapshots } = this.#runner;
    const isSecret = snapshots.isSecret(creature);
    const isTravelling = !!this.snapshot.situation.routine;
    const cutOff = journal.cutOffRows(creature.id);
    const isUnfinished = (row: JournalRow): boolean =>
      !!stored && belongsTo(row, stored) && row.entry.serial > stored.serial;
    const earlierTry = ({ id, key, hazard, dc }: Step): Entry | undefined =>
      cutOff.find(({ entry }) =>
        id ? entry.id === id : entry.key === key && entry.hazard?.id === hazard.id && entry.dc === dc,
      )?.entry;
    const shown = ({ json, ...rolled }: ShownRoll): Omit<ShownRoll, "json"> => (this.#rolls.push(json), rolled);
    return {
      prompts: ports.settings.promptsPlayers() && !isSecret && !isTravelling && creature.hasPlayerOnline(),
      die: (faces) => ports.client.die(faces),
      allows: (step, verdict) => creature.allows(step, verdict),
      earlierDice: () => cutOff.find((row) => row.entry.dice && isUnfinished(row))?.entry.dice,
      runningEntry() {
        const found = stored?.running ? journal.find(creature.id, stored.running) : undefined;
        return found?.isSecret === isSecret ? found.entry : undefined;
      },
      async rollSave(step) {
        const { total, natural = 0, formula } = earlierTry(step)?.verdict ?? {};
        if (total !== undefined) return { total, natural, formula };
        const roll = await creature.rollSave(step);
        return roll && shown(roll);
      },
      async roll(formula, step) {
        const hit = earlierTry(step)?.difference?.hits.find((earlier) => earlier.formula === formula);
        if (hit) return hit.rolled;
        return formula.includes("d") ? shown(await ports.client.roll(formula)).total : rollDice(formula, () => 1);
      },
    };
  }
}
