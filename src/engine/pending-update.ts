import { isSame } from "../core/plain-data.ts";
import type { RuleOptions } from "../core/options.ts";
import type { Assessment, Rules } from "../core/rules.ts";
import type { Entry } from "./journal/entries.ts";
import type { CreatureRecord, Situation } from "./record.ts";
import type { Burden, DealDamage, Odds, Sheet, Vitals } from "./sheet.ts";
import type { Creature } from "../core/creature.ts";
import type { Hazard, Save } from "../core/hazard.ts";
import { relyingOn, type Supply, unspent } from "./supplies/supply.ts";

const MOST_ASSESSMENTS_KEPT = 500;

/** An assessment, the state that it was made for, and what has since been worked out from it. */
interface Assessed {
  situation: Situation;
  afflictions: object;
  /** Left out if it holds at any level. */
  exhaustion?: number;
  unspent?: number;
  assessment: Assessment;
  /** By level of exhaustion. */
  odds: Map<Save, Odds | null>[];
  inUse?: Supply[];
}

/** What a creature is played against. None of it changes during play. */
export interface Basis {
  readonly sheet: Sheet;
  readonly rules: Rules;
  readonly options: RuleOptions;
  readonly deathNeedsGm: boolean;
  /** Left out where nothing will be written, as in a forecast. */
  readonly dealDamage?: DealDamage;
}

/** A creature being worked on in memory. Nothing is real until the record and the vitals are written together. */
export interface PendingUpdate extends Basis {
  record: CreatureRecord;
  vitals: Vitals;
  prone: "standing" | "prone" | "immune" | "unknown";
  entries: Entry[];
  secondsPlayed: number;
  /** The damage of each hit so far, for the game system to announce once it is written. */
  damageDealt: number[];
  /** Set while a long skip plays the time after it dropped to 0 hit points. */
  isDownInSkip?: boolean;
  /** The seconds played when a supply first ran low. */
  warnedAfter?: number;
  /** Set while looking ahead for some hazards only. The checks of the others are passed over. */
  plays?: (hazard: Hazard) => boolean;
  /** By all that each was made from. A schedule, and a forecast's branches, keep coming back to the same few. */
  readonly assessments: Map<string, Assessed>;
  /** The latest assessment, kept until the situation or the creature changes, or a supply runs out. */
  assessed?: Assessed;
}

export function newPendingUpdate(
  record: CreatureRecord,
  basis: Basis,
  prone: PendingUpdate["prone"] = "standing",
): PendingUpdate {
  const { vitals } = basis.sheet;
  return { ...basis, record, vitals, prone, entries: [], secondsPlayed: 0, damageDealt: [], assessments: new Map() };
}

/** The situation that is being played: the oldest one in the backlog, else the present. */
export function situationOf({ record }: PendingUpdate): Situation {
  return record.backlog[0]?.situation ?? record.situation;
}

export function rulesOf(update: PendingUpdate, situation: Situation = situationOf(update)): Rules {
  return update.rules.asOf(situation.rulebooks);
}

/** The creature without the traits of any supply that has run out. */
export function creatureIn({ record }: Pick<PendingUpdate, "record">, { creature, supplies }: Situation): Creature {
  return supplies ? relyingOn(creature, supplies, unspent(supplies, record.gauges)) : creature;
}

export function assessmentOf(update: PendingUpdate, situation: Situation = situationOf(update)): Assessment {
  const { assessed, record } = update;
  const { afflictions } = record;
  const exhaustion = update.vitals.exhaustion ?? 0;
  const left = situation.supplies && unspent(situation.supplies, record.gauges).length;
  const isKnown =
    assessed?.situation === situation &&
    isSame(assessed.afflictions, afflictions) &&
    assessed.unspent === left &&
    (assessed.exhaustion ?? exhaustion) === exhaustion;
  if (isKnown) return assessed.assessment;
  const rules = rulesOf(update, situation);
  const level = rules.testsExhaustion ? exhaustion : undefined;
  const { assessments } = update;
  const { environment, rulebooks, options = update.options } = situation;
  const creature = creatureIn(update, situation);
  const ailments = afflictions.map((each) => ({ ...each, bout: undefined }));
  const key = JSON.stringify([environment, rulebooks, options, creature, ailments, level]);
  const { assessment, odds } = assessments.get(key) ?? {
    assessment: rules.assess(environment, { ...creature, afflictions, exhaustion }, options),
    odds: [],
  };
  update.assessed = { situation, afflictions, exhaustion: level, unspent: left, assessment, odds };
  if (assessments.size >= MOST_ASSESSMENTS_KEPT) assessments.clear();
  assessments.set(key, update.assessed);
  return assessment;
}

export function burdenOf(update: PendingUpdate): Burden {
  return { exhaustion: update.vitals.exhaustion ?? 0, effects: assessmentOf(update).effects };
}

export function nextKey({ record }: PendingUpdate): string {
  return `${record.id}-${++record.serial}`;
}

/** Whether a step's key had been given out by the time of this record. */
export function isKeyOf(record: CreatureRecord | undefined, key: string): boolean {
  const [id, serial] = key.split("-");
  return !!record && (id !== record.id || Number(serial) <= record.serial);
}

/** Adds an entry, or brings the one of that key up to date. */
export function addEntry(update: PendingUpdate, entry: Omit<Entry, "serial">): void {
  const others = update.entries.filter(({ key }) => key !== entry.key);
  update.entries = [...others, { ...entry, serial: ++update.record.serial }];
}

/** A hazard that could change nothing may matter now that the creature has changed, so each is judged afresh. */
export function forgetIdleness({ record }: PendingUpdate): void {
  for (const interval of record.backlog) {
    if (interval.situation.idle.length) interval.situation = { ...interval.situation, idle: [] };
  }
}
