import { isSame } from "../core/plain-data.ts";
import type { Placement } from "../engine/placement.ts";
import type { Situation } from "../engine/record.ts";
import { atWorldTime, hasPassedOver, type Moment, progressAt, recounter, startAt } from "../engine/time/timeline.ts";
import type { Ports, StartedCombat } from "./ports.ts";
import type { Schedule } from "../core/environment.ts";
import { runOf } from "../core/schedule.ts";
import { calendarSeconds, leadsFor } from "../engine/time/combat-lead.ts";

type CombatantPlace = StartedCombat["tokens"][number];

/** More changes of world time than can happen while one write is on its way. */
const MOMENTS_KEPT = 20;

const keyOf = ({ scene, token }: Placement): string => `${scene}.${token}`;
/** Several times faster than `isSame`, and every turn compares every combatant. */
const isSameCombatant = (a: CombatantPlace, b: CombatantPlace | undefined): boolean =>
  a.combatant === b?.combatant && a.token === b.token && a.scene === b.scene;
const lineUpOf = (combat: StartedCombat | undefined): string[] => combat?.tokens.map(keyOf).sort() ?? [];

/** The module's one clock, and the started combats that move it. Every client keeps it, from the same events. */
export class GameClock {
  now: Moment = startAt(0);
  readonly #ports: Ports;
  readonly #combats = new Map<string, StartedCombat>();
  /** By token and by scene, the oldest started combat. */
  readonly #byToken = new Map<string, { combat: string; combatant: string }>();
  readonly #byScene = new Map<string, string>();
  /** The clock after each of the latest changes of world time, oldest first. */
  #recent: Moment[] = [];
  /** Whether the stored clock is one that this client wrote. */
  #hasSaved = false;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  start(): void {
    const { world } = this.#ports;
    for (const id of world.startedCombats()) this.#setCombat(id, world.combat(id));
    this.now = this.#fromStorage();
    this.#recent = [this.now];
    this.#hasSaved = false;
    this.followSchedules();
  }

  /**
   * The writer has stored the clock. Its count stands, since the records are written in it, though it may have seen more or
   * fewer rewinds than this client. Returns what turns one of this client's earlier moments into the writer's count.
   */
  catchUpWithStorage(): (moment: Moment) => Moment {
    const stored = this.#stored();
    // The time may have moved on while that write was on its way.
    const then = this.#recent.findLast(({ worldTime }) => worldTime === stored.worldTime);
    const read = then ? recounter(then, stored)(this.now) : atWorldTime(stored, this.now.worldTime, false);
    const recount = recounter(this.now, read);
    const combats = { ...this.now.combats };
    for (const [id, progress] of Object.entries(this.#fromStorage().combats))
      if (progress.round >= (combats[id]?.round ?? 0)) combats[id] = progress;
    this.#recent = this.#recent.map(recount);
    this.#hasSaved = false;
    this.now = { ...read, combats, leads: stored.leads };
    this.followSchedules();
    return recount;
  }

  followWorldTime(worldTime: number, isJump: boolean): void {
    this.now = atWorldTime(this.now, worldTime, isJump);
    this.#recent = [...this.#recent.slice(-MOMENTS_KEPT), this.now];
  }

  /** Returns whether who is in the combat has changed. An ended combat's progress is kept, to settle its last round. */
  followCombat(id: string, combat: StartedCombat | undefined): boolean {
    if (combat)
      this.now = { ...this.now, combats: { ...this.now.combats, [id]: progressAt(this.now.combats[id], combat) } };
    const hasChanged = this.#setCombat(id, combat);
    if (hasChanged) this.followSchedules();
    return hasChanged;
  }

  /** Call when a schedule may have been set, held or restarted, so that it counts rounds from now. */
  followSchedules(): void {
    const scenes = new Set([...this.#byScene.keys(), ...(this.now.leads ?? []).map(({ scene }) => scene)]);
    const running = [...scenes].sort().flatMap((scene) => {
      const runs = new Map(this.#ports.world.schedulesOn(scene).map((schedule) => [runOf(schedule), schedule]));
      const combat = this.#byScene.get(scene);
      return Array.from(runs, ([run, { repeatSeconds }]) => ({ scene, run, repeats: !!repeatSeconds, combat }));
    });
    this.now = { ...this.now, leads: leadsFor(this.now, running) };
  }

  /** The time on the calendar, as this schedule counts it on this scene. */
  secondsFor(schedule: Schedule, scene: string | undefined): number {
    return this.now.leads ? calendarSeconds(this.now, scene, runOf(schedule)) : this.now.worldTime;
  }

  combat(id: string): StartedCombat | undefined {
    return this.#combats.get(id);
  }

  combatScenes(): Iterable<string> {
    return this.#byScene.keys();
  }

  /** The token's own combat, or else one that is being fought on its scene. */
  combatPositionOf(place: Placement): Situation["combatPosition"] {
    const combat = this.#byScene.get(place.scene);
    return combat ? (this.#byToken.get(keyOf(place)) ?? { combat }) : undefined;
  }

  /** Whether a client that joined now, or later, would read another time. Time jumps matter only in a combat. */
  isUnsaved(jumpsMatter: boolean): boolean {
    const { now } = this;
    const stored = this.#stored();
    const read = this.#fromStorage();
    const differ = (a: number, b: number): boolean => Math.abs(a - b) > 0.001;
    const isCombatUnsaved = ({ id, order }: StartedCombat): boolean => {
      const saved = stored.combats[id];
      const known = saved && hasPassedOver(saved, order) ? saved : read.combats[id];
      return !isSame(known, now.combats[id]) || now.combats[id]?.offset !== (saved?.offset ?? 0);
    };
    return (
      differ(read.seconds, now.seconds) ||
      differ(stored.seconds - stored.worldTime, now.seconds - now.worldTime) ||
      ((jumpsMatter || !!now.leads?.some(({ since }) => since)) && read.timeJumps !== now.timeJumps) ||
      !isSame(stored.leads, now.leads) ||
      [...this.#combats.values()].some(isCombatUnsaved)
    );
  }

  async save(jumpsMatter: boolean): Promise<void> {
    if (this.isUnsaved(jumpsMatter)) await this.#write();
  }

  /** A new writer always stores its clock before its first record, so that every client reads that record by its count. */
  async saveBeforeRecords(jumpsMatter: boolean): Promise<void> {
    await (this.#hasSaved ? this.save(jumpsMatter) : this.#write());
  }

  async #write(): Promise<void> {
    const started = Object.entries(this.now.combats).filter(([id]) => this.#combats.has(id));
    const revision = (this.#stored().revision ?? 0) + 1;
    await this.#ports.storage.saveClock({ ...this.now, combats: Object.fromEntries(started), revision });
    this.#hasSaved = true;
  }

  #stored(): Moment {
    return this.#ports.storage.clock() ?? startAt(this.#ports.world.worldTime());
  }

  #fromStorage(): Moment {
    const worldTime = this.#ports.world.worldTime();
    const stored = this.#stored();
    const combats = [...this.#combats].map(([id, combat]) => [id, progressAt(stored.combats[id], combat)]);
    // Time jumps are saved as they happen, so any unsaved time came from combat rounds or calendar ticks.
    return { ...atWorldTime(stored, worldTime, false), combats: Object.fromEntries(combats) };
  }

  #setCombat(id: string, combat: StartedCombat | undefined): boolean {
    const before = this.#combats.get(id);
    if (combat) this.#combats.set(id, combat);
    else this.#combats.delete(id);
    const [old, current] = [before?.tokens ?? [], combat?.tokens ?? []];
    const isUnchanged =
      old.length === current.length && old.every((each, index) => isSameCombatant(each, current[index]));
    if (isUnchanged || isSame(lineUpOf(before), lineUpOf(combat))) return false;
    this.#byToken.clear();
    this.#byScene.clear();
    for (const each of [...this.#combats.values()].sort((a, b) => a.createdAt - b.createdAt).reverse()) {
      for (const token of each.tokens) {
        this.#byToken.set(keyOf(token), { combat: each.id, combatant: token.combatant });
        this.#byScene.set(token.scene, each.id);
      }
    }
    return true;
  }
}
