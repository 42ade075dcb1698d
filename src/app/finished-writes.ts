import type { CreatureId, Ports } from "./ports.ts";
import type { Queue } from "./queue.ts";

const SAVE_AFTER_MS = 30_000;
const CREATURES_KEPT = 50;

/**
 * Remembers, outside the actors, which revisions of their records were written. Without that, an actor that an import has
 * set back by one write would look as if that write had been cut off, and it would be made again.
 */
export class FinishedWrites {
  readonly #ports: Ports;
  readonly #queue: Queue;
  readonly #unsaved = new Map<CreatureId, number>();

  constructor(ports: Ports, queue: Queue) {
    this.#ports = ports;
    this.#queue = queue;
  }

  has(id: CreatureId, revision: number): boolean {
    return revision === this.#ports.storage.revisions()[id];
  }

  /** A burst of play is saved in one write. */
  note(id: CreatureId, revision: number): void {
    if (revision <= (this.#unsaved.get(id) ?? this.#ports.storage.revisions()[id] ?? 0)) return;
    if (!this.#unsaved.size) this.#ports.client.after(SAVE_AFTER_MS, () => this.#saveSoon());
    this.#unsaved.set(id, revision);
  }

  #saveSoon(): void {
    const { storage } = this.#ports;
    const latest = new Map(this.#unsaved);
    this.#unsaved.clear();
    this.#queue.add(() => {
      const earlier = Object.entries(storage.revisions()).filter(([id]) => !latest.has(id));
      return storage.saveRevisions(Object.fromEntries([...earlier, ...latest].slice(-CREATURES_KEPT)));
    });
  }
}
