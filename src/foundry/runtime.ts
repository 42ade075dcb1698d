import type { CreatureChange, WorldEvents } from "../app/events.ts";
import type { CreatureId } from "../app/ports.ts";
import type { Runner } from "../app/runner.ts";
import type { Walls } from "../engine/motion/walls.ts";
import { ByLevel } from "./map/by-level.ts";
import type { GameSystem } from "./game-system.ts";
import type { Layout } from "./storage/places.ts";
import type { Election } from "./writer/election.ts";
import type { Rulebook } from "../core/rulebook/format.ts";
import { rules } from "../rulebooks/rules.ts";
import type { ListedRulebook } from "./storage/rulebooks.ts";
import type { Surface } from "./map/storeys.ts";
import type { PlacedAura } from "./storage/auras.ts";

/** What the ports remember in order to spare Foundry work, or to say a thing only once. */
export class Caches {
  readonly settings = new Map<string, unknown>();
  readonly numberFormats = new Map<string, Intl.NumberFormat>();
  readonly problemsTold = new Set<string>();
  /** The keys of the buttons whose actions are still running on this client. */
  readonly pressed = new Set<string>();
  readonly walls = new ByLevel<Walls>();
  /** The floors and ceilings that Regions draw. */
  readonly surfaces = new ByLevel<Surface[]>();
  /** When each effect that grants a trait runs out, by its uuid. */
  readonly effectEnds = new Map<string, CreatureChange>();
  readonly auras = new WeakMap<Scene, PlacedAura[]>();
  layouts = new WeakMap<Scene, Layout>();
  lastEditWithoutGm: Promise<unknown> = Promise.resolve();
  /** The world's rulebooks by their stored text, and other modules' by id. */
  readonly parsedRulebooks = new Map<string, Rulebook>();
  readonly moduleRulebooks = new Map<string, Rulebook>();
  /** What was made of the setting when it held this text. */
  rulebooks?: { text: string; list: ListedRulebook[] };
  registry = rules;
  starters?: Rulebook[];
  hasEnvironments?: boolean;
  party?: CreatureId[];
}

export interface Runtime {
  runner: Runner;
  events: WorldEvents;
  election: Election;
  system: GameSystem;
  caches: Caches;
}

const runtime = {} as Runtime;

/** Called once, in `init`. Hooks and windows are called by Foundry, and so find the Runner here. */
export function startRuntime(parts: Runtime): void {
  Object.freeze(Object.assign(runtime, parts));
}

export const runner = (): Runner => runtime.runner;
export const events = (): WorldEvents => runtime.events;
export const election = (): Election => runtime.election;
export const caches = (): Caches => runtime.caches;
export const gameSystem = (): GameSystem => runtime.system;
