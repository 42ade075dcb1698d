import { isSame } from "../core/plain-data.ts";
import { passQuietTime } from "../engine/journal/writing.ts";
import { newPendingUpdate, type PendingUpdate } from "../engine/pending-update.ts";
import type { Incident } from "../engine/record.ts";
import { type Alarm, rings } from "../engine/time/alarm.ts";
import { caughtUp, type SituationChange, unrecorded } from "../engine/time/backlog.ts";
import type { Moment } from "../engine/time/timeline.ts";
import type { GameClock } from "./game-clock.ts";
import type { CreatureId, CreaturePort, Ports } from "./ports.ts";
import type { Records } from "./records.ts";
import type { Roster } from "./roster.ts";
import type { CreatureSnapshot, Snapshots } from "./snapshots.ts";

/** What a GM's client knows of a creature beyond its record. Every GM keeps these, so that any can take over. */
export interface Track {
  id: CreatureId;
  /** Not yet in its record. */
  changes: SituationChange[];
  isDue: boolean;
  alarm?: Alarm;
  /** The latest moment at which nothing was due for anybody. */
  quietUntil?: Moment;
  failures: number;
  /** It sits out while a write of its own has not returned, or until a failed one is tried again. */
  heldUp?: "stuck" | "retrying";
}

/** Notes how each creature's situation changes, and knows who is due. */
export class Tracker {
  readonly tracks = new Map<CreatureId, Track>();
  readonly #changed = new Set<CreatureId>();
  #hasEveryoneChanged = false;
  readonly #ports: Ports;
  readonly #clock: GameClock;
  readonly #roster: Roster;
  readonly #records: Records;
  readonly #snapshots: Snapshots;

  constructor(ports: Ports, clock: GameClock, roster: Roster, records: Records, snapshots: Snapshots) {
    this.#ports = ports;
    this.#clock = clock;
    this.#roster = roster;
    this.#records = records;
    this.#snapshots = snapshots;
  }

  /** With no id, anyone in play may have changed. */
  markChanged(id?: CreatureId): void {
    if (!this.#ports.client.isGm()) return;
    if (id) this.#changed.add(id);
    else this.#hasEveryoneChanged = true;
  }

  /** Call before the clock moves, so that the time to come is owed to the situations that creatures are in now. */
  lookAtChanged(): void {
    const everyone = this.#hasEveryoneChanged ? [...this.#roster.inPlay().keys(), ...this.tracks.keys()] : [];
    const changed = new Set([...everyone, ...this.#changed]);
    this.#hasEveryoneChanged = false;
    this.#changed.clear();
    for (const id of changed) {
      const creature = this.#snapshots.find(id);
      try {
        if (creature && (this.tracks.get(id)?.changes.length || this.#snapshots.concernsUs(creature)))
          this.look(creature);
        else this.tracks.delete(id);
      } catch (error) {
        if (this.#ports.client.isWriter()) this.#ports.client.report(error, creature?.name);
      }
    }
  }

  /** Takes a snapshot, and notes the situation if it is new. The dead have no incidents. */
  look(creature: CreaturePort, incident?: Incident): { snapshot: CreatureSnapshot; track: Track } {
    const { id } = creature;
    const snapshot = this.#snapshots.take(creature);
    const { situation, affected } = snapshot;
    const track = this.tracks.get(id) ?? { id, changes: [], isDue: false, failures: 0 };
    this.tracks.set(id, track);
    const record = this.#records.of(creature);
    if (!this.#ports.client.isWriter()) track.changes = unrecorded(record, track.changes);
    else if (affected) creature.reportGaps(situation.environment);
    const change = { moment: this.#clock.now, situation, incident: situation.dead ? undefined : incident };
    if (change.incident || !isSame((track.changes.at(-1) ?? record)?.situation, situation)) track.changes.push(change);
    track.isDue = true;
    return { snapshot, track };
  }

  /** Adds the situations along a path. Returns whether there were any. */
  notePath({ id }: CreaturePort, changes: SituationChange[]): boolean {
    if (!changes.length) return false;
    const track = this.tracks.get(id) ?? { id, changes: [], isDue: false, failures: 0 };
    this.tracks.set(id, Object.assign(track, { changes: [...track.changes, ...changes], isDue: true }));
    return true;
  }

  /** The creature's record with all the time up to now in its backlog, ready to be played. */
  catchUp(snapshot: CreatureSnapshot): { update: PendingUpdate; turnBegan: boolean } {
    const { creature, situation, basis, prone } = snapshot;
    const { changes: noted = [], quietUntil } = this.tracks.get(creature.id) ?? {};
    const stored = this.#records.of(creature);
    const present = { moment: this.#clock.now, situation };
    const changes = this.#ports.client.isWriter() ? noted : unrecorded(stored, noted);
    const update = newPendingUpdate(this.#records.orNew(creature, changes[0] ?? present), basis, prone);
    if (stored && quietUntil) passQuietTime(update, quietUntil);
    const { record, turnBegan } = caughtUp(update.record, [...changes, present]);
    return { update: { ...update, record }, turnBegan };
  }

  /** All that a tick costs. Returns whether anyone is due. */
  testAlarms(): boolean {
    const moment = this.#clock.now;
    let isAnyDue = false;
    for (const track of this.tracks.values()) {
      track.isDue ||= !!track.alarm && rings(track.alarm, moment);
      isAnyDue ||= track.isDue && !track.heldUp;
    }
    // If somebody is due, this time may become a question for everyone, and must not be played in advance.
    if (!isAnyDue) for (const track of this.tracks.values()) if (track.alarm && !track.isDue) track.quietUntil = moment;
    return isAnyDue;
  }

  due(): Track[] {
    return [...this.tracks.values()].filter(({ isDue, heldUp }) => isDue && !heldUp);
  }

  /** Those who wait for a person have no alarm for time, but time and people coming and going still concern them. */
  markWaitingDue(): void {
    for (const track of this.tracks.values()) track.isDue ||= !!track.alarm?.waitsForPerson;
  }

  hasUnwrittenIncident(id: string): boolean {
    return [...this.tracks.values()].some(({ changes }) => changes.some(({ incident }) => incident?.id === id));
  }

  /** The clock now counts differently, so the moments of the changes that were noted must too. */
  recount(recount: (moment: Moment) => Moment): void {
    for (const track of this.tracks.values())
      track.changes = track.changes.map((change) => ({ ...change, moment: recount(change.moment) }));
  }

  /** A new writer trusts no alarm of its own, and keeps only the changes that the last one did not write. */
  takeOver(): void {
    for (const { id, changes } of this.tracks.values()) {
      const creature = this.#snapshots.find(id);
      const unwritten = creature ? unrecorded(this.#records.of(creature), changes) : [];
      this.tracks.set(id, { id, changes: unwritten, isDue: true, failures: 0 });
    }
    this.markChanged();
  }
}
