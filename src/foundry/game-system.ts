import type { Mobility } from "../engine/motion/token.ts";
import type { Profile } from "../engine/profile.ts";
import type { DealDamage, Sheet, Vitals } from "../engine/sheet.ts";
import type { Assessment } from "../rulebooks/assess.ts";
import type { FallDice } from "../rulebooks/falling.ts";
import type { Message } from "../core/message.ts";
import type { RuleOptions } from "../core/options.ts";
import type { SheetRoll } from "../core/rolls.ts";
import type { StandingEffect } from "../core/standing-effect.ts";
import type { ClimateRules, GravityRules, Trait } from "../core/vocabulary.ts";
import { type Terrain } from "../rulebooks/library/entry.ts";
import { type TravelSystem } from "./travel/system.ts";

/** A sheet, and what only people and the map need from it. */
export interface Reading extends Sheet {
  /** Each guessed trait with where it came from. `creature.traits` lists the same traits. */
  traitSources: { trait: Trait; source: Message; item?: Item }[];
  /** What could not be read, or was stood down from. The GM is told each once. */
  gaps: Message[];
  /** It carries and lifts as a creature one size larger. */
  hasPowerfulBuild?: boolean;
}

export type { Mobility };

/** A roll from the sheet, or one of the checks that gravity changes. */
export type RollKind = SheetRoll | "lift" | "climb" | "swim" | "pilot";

export interface RollRequest {
  test: RollKind;
  dc?: number;
  bonus: number;
  mode: "normal" | "advantage" | "disadvantage";
  /** Whether a person is rolling, and may see the system's dialog. */
  interactive: boolean;
  /** Data for the roll's chat message. With none, nothing is posted. */
  message?: { flavor: string; speaker: object; whisper: string[]; flags: object };
}

export interface RollResult {
  /** Also the first roll of the message. */
  roll: Roll;
  total: number;
}

/** A line of the report that Check this world gives. */
export interface SelfCheck {
  name: string;
  ok: boolean;
}

/** What a system's own hooks may ask of the module. */
export interface SystemHost {
  /** What its place does to it. Null if it is no creature, or its sheet cannot be read. */
  assess(actor: Actor): Assessment | null;
  /** Dice for a fall that the system rolls itself, as `fallDamage` gives them. */
  fallDice(actor: Actor, feet: number): FallDice | null;
  /** A check or attack was made off balance, which ends that. */
  spendOffBalance(actor: Actor): void;
  /** A spell that can undo drain was cast on this client, at these targets. */
  restorationCast(caster: Actor, spell: string, targets: TokenDocument[]): void;
  /** A long rest ended on this client. */
  longRested(actor: Actor): void;
  /** A rest ended on this client without moving the clock. */
  rested(actor: Actor, seconds: number): void;
}

/** Everything that differs between game systems. Only this folder knows a `system.*` path. */
export interface GameSystem {
  gravityRules: GravityRules;
  /** The set that the editor recommends, where the game has one of its own. */
  climateRules?: ClimateRules;
  /** Update data that our cards need, to be left alone by the system. */
  cardData?: Record<string, unknown>;
  /** Language keys to use in place of ours, where the game has another word for the thing. */
  wording?: Record<string, string>;
  travel: TravelSystem;
  ruleOptions(): RuleOptions;
  /** Seconds past midnight at world time 0, for a system that keeps a clock of its own beside Foundry's calendar. */
  timeOfDayAtStart?(): number | undefined;
  /** The Region behavior for ground of this kind, where the system has its own. */
  difficultTerrain?(kind: Terrain): { type: string; system: object };
  /** Called in `init`, to add conditions and listen to the system's hooks. */
  install(host: SystemHost): void;

  /** False for vehicles, groups, objects, loot piles and the tokens of spells. */
  isCreature(actor: Actor): boolean;
  /** The actor that this one is another shape or a part of, such as a druid in Wild Shape, or a troop's first segment. */
  originalOf(actor: Actor): Actor | undefined;
  /** The world actors that a group's token stands for. */
  members(actor: Actor): Actor[];
  /** Throws an `InputError` that names the cause if the sheet is unusable. */
  read(actor: Actor, profile: Profile): Reading;
  mobility(actor: Actor): Mobility;
  /** An item that has no such switch counts as equipped while it is carried. */
  isEquipped(item: Item): boolean;
  quantityOf(item: Item): number;
  /** How long a piece of known gear lasts, where the game says. */
  lastsSeconds?(item: Item): number | undefined;

  /** The tests that this actor can roll. */
  tests(actor: Actor, profile: Profile): RollKind[];
  /** The system's own roll. Null means that nothing was rolled, never that it failed. */
  roll(actor: Actor, profile: Profile, request: RollRequest): Promise<RollResult | null>;
  /** The degree of success that the system gave one of its rolls: 0 for a critical failure, up to 3. */
  degreeOf?(roll: Roll): number | undefined;

  /** For a system that lets other modules change or stop a hit. What it returns writes nothing. */
  damageDealer?(actor: Actor): DealDamage;
  /** Tells those modules of a hit, once it is written. */
  announceDamage?(actor: Actor, amount: number): void;
  /** Update data that takes it from one set of vitals to another. It is sent in one write with the record. */
  vitalsUpdate(actor: Actor, from: Vitals, to: Vitals): Record<string, unknown>;
  /** Options for that write. */
  vitalsOptions?(from: Vitals, to: Vitals): object;
  /** Finishes what that write began, and resolves once the sheet's rolls reflect it. Safe to repeat. */
  settleVitals(actor: Actor, to: Vitals): Promise<void>;
  /** Whether the actor can be marked with this status, and is not immune to it. */
  canSetStatus(actor: Actor, status: string): boolean;
  /** A number is its value, where the system has those. One that the system lacks is set as its nearest, or as a mark. */
  setStatus(actor: Actor, status: string, active: boolean | number): Promise<void>;

  /** Whether the actor carries exactly these effects of ours. */
  hasEffects(actor: Actor, effects: StandingEffect[]): boolean;
  /** Writes the difference, so that it does. An empty list removes all of ours. */
  applyEffects(actor: Actor, effects: StandingEffect[]): Promise<void>;
  /** The id of the effect of ours that this document stands for. */
  effectIdOf(document: ActiveEffect | Item): string | undefined;
  /** The parts of an effect that this system has no way to apply, for the table to do. */
  cannotApply(effect: StandingEffect): (keyof StandingEffect)[];

  /** Null where the system has no Ki, or its path is missing: the table then pays by hand. */
  ki(actor: Actor): number | null;
  spendKi(actor: Actor, amount: number): Promise<void>;
  /** Gives one more Action this round. False if the table must do it by hand. */
  grantAction(actor: Actor): Promise<boolean>;

  /** Whether the system finds and rolls falls by itself just now. */
  runsFalls(): boolean;
  /** Every path and call that this adapter relies on, tested without changing anything. */
  selfCheck(actor: Actor | undefined): SelfCheck[];
}
