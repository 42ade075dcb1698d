// The GMs' clients, which come and go, and the faults that befall their writes.
const NAMES = ["Gamemaster", "Assistant"];
/** Longer than a takeover and the module's slowest retry in a campaign this short. */
const CALM_MS = 70_000;
/** Longer than a few delayed writes in a row. */
const DRAIN_MS = 1000;
const TAKEOVER_MS = 8000;
/** Longer than one write, even a delayed one. */
const WRITE_MS = 180;

/** dnd5e awaits none of the writes that it makes in these methods, and each tab of a user makes them. */
function ignoreDnd5eFollowUps(client) {
  const { prototype } = client.CONFIG.Actor.documentClass;
  for (const name of ["_onUpdate", "_onCreateDescendantDocuments", "_onDeleteDescendantDocuments"]) {
    const method = prototype[name];
    prototype[name] = function (...parameters) {
      method.apply(this, parameters)?.catch(() => undefined);
    };
  }
}

export class Gms {
  /** Whether writes may fail, be delayed or close their client. */
  isStormy = false;
  hasFailedWrite = false;
  /** Told when a client comes or goes, when all has been quiet for a while, and of each write as it arrives. */
  listener;
  #clients = [];
  #isReckless;
  #lastFault = -Infinity;
  #lastChange = -Infinity;
  #writesBeforeCut = -1;

  constructor({ table, random, pick, log }) {
    Object.assign(this, { table, pick });
    const faultRate = pick([0, 0.05, 0.15]);
    this.#isReckless = pick([true, false, false, false]);
    table.intercept((write) => {
      this.listener?.writeArrived(write);
      if (!this.isStormy || !NAMES.includes(write.user)) return undefined;
      const isCut = this.#writesBeforeCut-- === 0;
      if (!isCut && random() >= faultRate) return undefined;
      const fault = pick(isCut ? ["fail", "kill", "killAfter"] : ["fail", "kill", "killAfter", 40, 150]);
      if (String(fault).startsWith("kill") && !this.#mayClose(fault === "killAfter" && write)) return undefined;
      this.#lastFault = table.now();
      this.hasFailedWrite ||= fault === "fail";
      log.push(`  (${fault} at a write of ${write.type} ${write.data.key ?? write.uuid})`);
      return fault;
    });
  }

  /** Closing the last client that knows of a rewind excuses the campaign's counts, so only some campaigns do it. */
  #mayClose(landingWrite) {
    const mayRewind = landingWrite?.type === "Combat" || landingWrite?.data?.key === "core.time";
    const isLast = this.listener.hasLastWitness() || (mayRewind && this.online().length < 2);
    return this.#isReckless || !isLast;
  }

  /** Lets this many of the GMs' writes through, but for chance, and then fails one or closes its client. */
  cutOffAfter(writes) {
    this.isStormy = true;
    this.#writesBeforeCut = writes;
  }

  unexplainedErrors() {
    return this.table.errors.filter(
      (error) => !(this.hasFailedWrite && error.includes("could not complete the write")),
    );
  }

  leave() {
    if (this.online().length && this.#mayClose()) this.table.leave(this.pick(this.online()));
  }

  #changed() {
    this.#lastChange = this.table.now();
    this.listener?.gmChanged();
  }

  online() {
    const online = this.#clients.filter(this.table.isConnected);
    if (online.length < this.#clients.length) this.#changed();
    return (this.#clients = online);
  }

  async join(name = this.pick(NAMES)) {
    this.#changed();
    const client = await this.table.join(name);
    ignoreDnd5eFollowUps(client);
    this.#clients.push(client);
    this.#changed();
    return client;
  }

  /** Ends the faults, and waits for the writes that they have held up. Returns a GM who is online. */
  async drain() {
    this.isStormy = false;
    await this.pause(DRAIN_MS);
    return this.pick(this.online()) ?? this.join();
  }

  /** As `drain`, and then gives the module time to finish all that it has begun. */
  async calm() {
    const gm = await this.drain();
    await this.table.wait(CALM_MS);
    this.listener.calmed();
    return gm;
  }

  /** Waits, and then says what a writer who was left in peace has had time to store. */
  async pause(ms) {
    await this.table.wait(ms);
    if (!this.online().length) return;
    const now = this.table.now();
    if (now - this.#lastChange >= TAKEOVER_MS) this.listener.hadTime(this.#lastFault + WRITE_MS, now - WRITE_MS);
    if (ms >= TAKEOVER_MS && now - this.#lastFault > CALM_MS) this.listener.calmed();
  }
}
