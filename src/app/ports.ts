import type { Hazard } from "../core/hazard.ts";
import type { Environment, Schedule } from "../core/environment.ts";
import type { RuleOptions } from "../core/options.ts";
import type { Rules } from "../core/rules.ts";
import type { StandingEffect } from "../core/standing-effect.ts";
import type { Rolled } from "../engine/checks/saves.ts";
import type { JournalRow } from "../engine/journal/rows.ts";
import type { Intent, IntentOf } from "../engine/motion/intent.ts";
import type { Motion } from "../engine/motion/state.ts";
import type { MapToken } from "../engine/motion/token.ts";
import type { PendingUpdate } from "../engine/pending-update.ts";
import type { Arrival, Placement } from "../engine/placement.ts";
import type { Profile } from "../engine/profile.ts";
import type { CreatureRecord, Position, Step, Verdict } from "../engine/record.ts";
import type { DealDamage, Sheet, Vitals } from "../engine/sheet.ts";
import type { Moment, TrackerState } from "../engine/time/timeline.ts";
import type { Gauge } from "../engine/supplies/supply.ts";
import type { Creature } from "../core/creature.ts";
import type { ProvisionKind } from "../core/travel.ts";
import type { Journey } from "../engine/journey/journey.ts";
import type { Provision } from "../engine/journey/provisions.ts";

/** An actor's uuid. A creature in another shape keeps the id of its original actor. */
export type CreatureId = string;

/** A token that stands for world actors: its own if it is linked, or a group's members. */
export interface LinkedToken extends Required<Placement> {
  creatures: CreatureId[];
}

export interface StartedCombat extends TrackerState {
  id: string;
  createdAt: number;
  /** The token of each combatant that has one. */
  tokens: (Required<Placement> & { combatant: string })[];
}

export interface WorldPort {
  id(): string;
  worldTime(): number;
  startedCombats(): string[];
  /** Undefined if it has not started, or is gone. */
  combat(id: string): StartedCombat | undefined;
  activeScene(): string | undefined;
  hasScene(id: string): boolean;
  /** With no place, what nothing sets. */
  environmentAt(place: Placement | undefined): Environment;
  /** As `environmentAt`, but with its schedule in place of the step that is in force. */
  scheduledAt(place: Placement | undefined, position?: Position): Environment;
  /** Every schedule that bears on some part of this scene. */
  schedulesOn(scene: string): Schedule[];
  hasEnvironments(): boolean;
  /** The world actors that players own. */
  party(): CreatureId[];
  /** On every scene, oldest first. It is slow, and is asked only when tokens change what they stand for. */
  linkedTokens(): LinkedToken[];
  creaturesOn(scene: string): CreatureId[];
  /** The token of a creature that has no other: an unlinked one. */
  unlinkedToken(id: CreatureId): Placement | undefined;
  /** Those whose stored record passes this test, wherever they are. */
  recorded(isWanted: (record: CreatureRecord) => boolean): CreatureId[];
  /** In the shape that it has at this place. Undefined if it is gone, or is a thing that was never a creature. */
  creature(id: CreatureId, place: Placement | undefined): CreaturePort | undefined;
}

/** A roll that a card can show. `json` is the roll as Foundry stores it. */
export type ShownRoll = Rolled & { json: string };

export interface CreaturePort {
  readonly id: CreatureId;
  /** Its true name, for the GM alone. */
  readonly name: string;
  readonly isParty: boolean;
  /** It has become something that takes no hazards, such as a loot pile. */
  readonly isThing: boolean;
  /** How players see it: as this token, or else as the one where it is. */
  appearance(token?: Placement): { name: string; isHidden: boolean };
  hasPlayerOnline(): boolean;
  /** Whether it has a record or effects of ours. This reads no sheet, so it is cheap and cannot fail. */
  holdsOurData(): boolean;
  /** False if its record is damaged, or from a newer version. */
  isReadable(): boolean;
  /** The record on the actor, which may have been copied from another. */
  storedRecord(): CreatureRecord | undefined;
  /** Throws an error that names the cause if the sheet, or what we stored on it, cannot be used. */
  read(): { sheet: Sheet; profile: Profile; prone: PendingUpdate["prone"]; dealDamage?: DealDamage };
  /** Tells the GM what the sheet lacks for this place. */
  reportGaps(environment: Environment): void;
  /** The game system's own roll. Null if nothing was rolled. */
  rollSave(step: Step): Promise<ShownRoll | null>;
  /** Other modules may cancel an outcome. */
  allows(step: Step, verdict: Verdict): boolean;
  /** One update for both, so that no step can be applied without being spent. */
  write(record: CreatureRecord, from: Vitals, to: Vitals): Promise<void>;
  /** Tells other modules what was written. */
  announce(update: PendingUpdate): void;
  /** The rest of what a write began, such as the effect that shows exhaustion. This and the next two are safe to repeat. */
  finishWrite(vitals: Vitals): Promise<void>;
  setStatus(status: string, active: boolean | number): Promise<void>;
  applyEffects(effects: StandingEffect[]): Promise<void>;
  /** Copies what is left of each supply to its item, where that differs. */
  writeGauges(gauges: Gauge[]): Promise<void>;
  /** The parts of an effect that the table must apply by hand. */
  cannotApply(effect: StandingEffect): (keyof StandingEffect)[];
}

export interface StoragePort {
  clock(): Moment | undefined;
  saveClock(moment: Moment): Promise<void>;
  intents(): Intent[];
  saveIntents(intents: Intent[]): Promise<void>;
  journey(): Journey | undefined;
  saveJourney(journey: Journey): Promise<void>;
  /** The latest revision of each creature's record that is known to have been written. */
  revisions(): Record<CreatureId, number>;
  saveRevisions(revisions: Record<CreatureId, number>): Promise<void>;
  arrival(id: CreatureId): Arrival | undefined;
  saveArrival(id: CreatureId, arrival: Arrival): Promise<void>;
}

export interface Card {
  id: string;
  isSecret: boolean;
  rows: JournalRow[];
}

export interface NamedHazards {
  id: CreatureId;
  name: string;
  hazards: Hazard[];
}

/** What the GM is asked when much time has passed. */
export interface SkipQuestion {
  /** The longest that anyone spent in a hazard. */
  seconds: number;
  /** The hazards of that time, each once. */
  hazards: Hazard[];
  /** Everyone whose time it decides, each with the later hazards that wait for the answer. */
  creatures: NamedHazards[];
}

export interface ChatPort {
  /** Our cards of rows, newest first. Given a step's key, only those that hold it. */
  cards(key?: string): Iterable<Card>;
  card(id: string): Card | undefined;
  /** Posts a card, or rewrites one and adds the rolls. Resolves to its id, or undefined if another module refused. */
  writeCard(card: Omit<Card, "id"> & { id?: string }, rolls: string[]): Promise<string | undefined>;
  /** Waits a few seconds at most for these messages' 3D dice. */
  diceShown(messageIds: string[]): Promise<void>;
  /** Keeps exactly one card asking this question, or none. */
  showQuestion(question: SkipQuestion | undefined): Promise<void>;
  /** Tells the GM of the NPCs that a combat has just brought into a hazard. */
  announceLocals(locals: NamedHazards[]): Promise<void>;
}

/** Reads the map, and does on it what a plan says. */
export interface MapPort {
  /** These tokens as they are now, leaving out any that are gone. Each call gives views of its own, for one plan. */
  tokens(uuids: string[]): MapToken[];
  uuidAt(place: Placement | undefined): string | undefined;
  /** The uuids of the tokens on these scenes, or on any, that have motion stored. With `orAloft`, those off the ground too. */
  inMotion(scenes?: string[], orAloft?: boolean): string[];
  /** Whether it is off the ground under its own power. */
  isFlying(place: Placement, position?: Position, movesByFlight?: boolean): boolean;
  systemRunsFalls(): boolean;
  writeMotion(token: string, motion: Motion): Promise<void>;
  /** A Region may stop the token short. One may also pause it: then this returns early, with the `rest` of the move. */
  move(token: string, to: Position, putsBack?: boolean): Promise<{ rest?: Promise<void> }>;
  /** Posts the card, unless one of its id is there already. */
  tell(intent: IntentOf<"tell">): Promise<void>;
  untell(id: string): Promise<void>;
}

/** What a journey does besides hazards. A call that takes a `key` does nothing if that key has done it already. */
export interface TravelPort {
  advanceTime(seconds: number): Promise<void>;
  /** For a day that is like this, hour by hour. Amounts are seconds of a Medium creature's food and drink. */
  dailyNeeds(creature: Creature, hours: Environment[]): Record<ProvisionKind, number>;
  /** What these creatures carry, and their group. */
  provisions(party: CreatureId[]): Provision[];
  changeStock(item: string, seconds: number, key: string): Promise<void>;
  knowsRest(id: CreatureId): boolean;
  /** The game system's own long rest, if we know it. */
  rest(id: CreatureId, key: string): Promise<void>;
}

export interface SettingsPort {
  ruleOptions(): RuleOptions;
  promptsPlayers(): boolean;
  /** In seconds, or 0 for never. */
  promptTimeout(): number;
  isOn(key: "confirmSkips" | "confirmDeaths" | "paused" | "partySheltered" | "driftOutsideCombat"): boolean;
  /** Foundry's own pause. */
  isGamePaused(): boolean;
}

export interface ClientPort {
  isGm(): boolean;
  isWriter(): boolean;
  /** Returns the way to cancel it. */
  after(milliseconds: number, action: () => void): () => void;
  randomId(): string;
  die(faces: number): number;
  roll(formula: string): Promise<ShownRoll>;
  /** Tells the GM once, however often the same thing fails. */
  report(error: unknown, name?: string): void;
  /** Something that a window shows may be different now. */
  announceChange(): void;
  /** On the writer: turns may have begun in this combat. */
  announceTurns(combat: string): void;
}

/** All that the Runner knows of the world outside it. */
export interface Ports {
  /** Those in force now. It is another object once the rulebooks have changed. */
  readonly rules: Rules;
  world: WorldPort;
  storage: StoragePort;
  chat: ChatPort;
  map: MapPort;
  travel: TravelPort;
  settings: SettingsPort;
  client: ClientPort;
}
