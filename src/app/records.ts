import { newRecord, type SituationChange } from "../engine/time/backlog.ts";
import type { CreatureRecord } from "../engine/record.ts";
import type { CreatureId, CreaturePort, Ports } from "./ports.ts";

interface Known {
  /** What the actor held when last seen. */
  stored: CreatureRecord | undefined;
  /** Its true record: the same, unless the actor has been overwritten with an older copy or another's. */
  current: CreatureRecord | undefined;
  /** The id for a first record, so that a step that is tried again has the same key. */
  newId?: string;
}

const isSameVersion = (a: CreatureRecord | undefined, b: CreatureRecord | undefined): boolean =>
  a?.owner === b?.owner && a?.id === b?.id && a?.revision === b?.revision;

/** Whether the writer put this record on the actor, as opposed to an import or a revert. */
function follows(record: CreatureRecord, { stored, current }: Known): boolean {
  if (!current || record.revision === (stored?.revision ?? 0) + 1) return true;
  return record.id === current.id && record.revision >= current.revision;
}

/** Actors are copied, exported, restored and transformed with our flags on. This says which record is whose. */
export class Records {
  readonly #ports: Ports;
  readonly #known = new Map<CreatureId, Known>();
  /** Those whose record has been read since anyone could have changed unseen. */
  readonly #upToDate = new Set<CreatureId>();

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  of(creature: CreaturePort): CreatureRecord | undefined {
    const stored = creature.storedRecord();
    const known = this.#knownOf(creature.id);
    const isNew = !isSameVersion(stored, known.stored);
    const world = this.#ports.world.id();
    const isOwn = stored?.owner === creature.id && (stored.world ?? world) === world;
    if (isOwn && (isNew ? follows(stored, known) : isSameVersion(stored, known.current))) known.current = stored;
    known.stored = stored;
    this.#upToDate.add(creature.id);
    return known.current;
  }

  /** False if its record is known to fail this test. It reads no actor, so it is cheap to ask of everyone. */
  mightMatch(id: CreatureId, test: (record: CreatureRecord) => unknown): boolean {
    const record = this.#known.get(id)?.current;
    return !this.#upToDate.has(id) || (!!record && !!test(record));
  }

  anyMayHaveChanged(): void {
    this.#upToDate.clear();
  }

  /** Whether its own record is missing from the actor, or another there would pass for its own after a reload. */
  isOverwritten(creature: CreaturePort): boolean {
    const [record, stored] = [this.of(creature), creature.storedRecord()];
    return record ? !isSameVersion(record, stored) : stored?.owner === creature.id;
  }

  /** Its record, or a new one. A copy keeps its ailments, since it keeps their effects, but is owed no time. */
  orNew(creature: CreaturePort, first: SituationChange): CreatureRecord {
    const own = this.of(creature);
    if (own) return own;
    const { world, client } = this.#ports;
    const known = this.#knownOf(creature.id);
    const { afflictions = [], clocks = [], owner = "" } = known.stored ?? {};
    // A teleport copies an unlinked token, and must not reset its DCs.
    const isCopiedToken = owner.startsWith("Scene.") && owner !== creature.id && !!world.unlinkedToken(creature.id);
    const record = newRecord(creature.id, (known.newId ??= client.randomId()), first);
    return { ...record, afflictions, clocks: isCopiedToken ? clocks : [] };
  }

  /** The record as it is to be written. */
  nextRevision(creature: CreaturePort, record: CreatureRecord): CreatureRecord {
    const revision = Math.max(record.revision, creature.storedRecord()?.revision ?? 0) + 1;
    return { ...record, world: this.#ports.world.id(), revision };
  }

  /** What it holds came from elsewhere or from long ago, whatever it says. */
  disown(creature: CreaturePort): void {
    this.#known.set(creature.id, { stored: creature.storedRecord(), current: undefined });
  }

  /** One token has taken the place of another, and so carries on its stay. */
  handOver(from: CreatureId, to: CreaturePort): void {
    const record = this.#known.get(from)?.current;
    const stored = to.storedRecord();
    if (record)
      this.#known.set(to.id, { stored, current: { ...record, owner: to.id, revision: stored?.revision ?? 0 } });
  }

  forgetAll(): void {
    this.#known.clear();
    this.#upToDate.clear();
  }

  #knownOf(id: CreatureId): Known {
    const known = this.#known.get(id) ?? { stored: undefined, current: undefined };
    this.#known.set(id, known);
    return known;
  }
}
