import type { Ailment } from "../core/ailment.ts";
import type { Creature } from "../core/creature.ts";
import type { Environment } from "../core/environment.ts";
import type { HazardId } from "../core/hazard.ts";
import { asSeconds, type Message } from "../core/message.ts";
import type { Assessment } from "../core/rules.ts";
import {
  extendQuestion,
  hasQuestion,
  hazardsHeldUp,
  hazardsInQuestion,
  secondsInQuestion,
} from "../engine/checks/run-mode.ts";
import { liveHazards, nextStep } from "../engine/checks/steps.ts";
import { assessmentOf, creatureIn } from "../engine/pending-update.ts";
import type { Placement } from "../engine/placement.ts";
import type { CreatureRecord } from "../engine/record.ts";
import { driverOf, nextDc, secondsToCheck } from "../engine/time/clocks.ts";
import type { CreaturePort, SkipQuestion } from "./ports.ts";
import type { Runner } from "./runner.ts";
import { type Ahead, gaugesNow, lookAhead } from "../engine/forecast/look-ahead.ts";
import { type Gauge, gaugeOf, type Supply } from "../engine/supplies/supply.ts";
import { suppliesInUse } from "../engine/supplies/use.ts";

// How things stand now, for windows and the API. Nothing here writes.

export interface CreatureStatus {
  place: Placement | undefined;
  name: string;
  environment: Environment;
  creature: Creature;
  assessment: Assessment;
  affected: boolean;
  dead: boolean;
  isParty: boolean;
  /** Whether its next step waits for a person. */
  waiting: boolean;
  /** `secondsToNext` is null where time alone brings no check. */
  clocks: {
    id: HazardId;
    name?: Message;
    seconds: number;
    checks: number;
    /** Seconds towards the next check. */
    progress: number;
    running: boolean;
    /** Whether only a new combat round brings its check. */
    isEachRound: boolean;
    secondsToNext: number | null;
    nextDc?: number;
  }[];
  afflictions: { ailment: Ailment; secondsToRecovery: number }[];
  supplies: (Supply & { secondsLeft: number; isInUse: boolean })[];
  /** Of items that it has lately given away too, and with all its waiting time spent, so that no air is used twice. */
  gaugesIfRun?: Gauge[];
  /** Where a schedule or a supply will change things: the next check that time brings, perhaps of a hazard yet to begin. */
  ahead?: Ahead;
}

/** Steps that the writer has yet to play are counted, but only so far. */
const MOST_STEPS_FORESEEN = 12;

export function statusOf({ snapshots, tracker }: Runner, port: CreaturePort): CreatureStatus {
  const snapshot = snapshots.take(port);
  const { situation, place, affected } = snapshot;
  const { update } = tracker.catchUp(snapshot);
  const { record, rules } = update;
  const waiting = !!record.waiting || record.backlog[0]?.runMode === "awaitingGm";
  for (let count = 0; !waiting && count < MOST_STEPS_FORESEEN && nextStep(update, () => true);) count++;
  const gaugesIfRun = gaugesNow(update, true);
  record.gauges = gaugesNow(update);

  const { environment, combatPosition, dead = false } = situation;
  const creature = { ...creatureIn(update, situation), afflictions: record.afflictions };
  const assessment = assessmentOf(update, situation);
  const live = liveHazards(update, situation);
  const inUse = suppliesInUse(update, situation);
  const willChange = !waiting && (!!situation.schedule || inUse.length > 0);
  const clocks = record.clocks
    .filter((clock) => rules.runs(clock))
    .map((clock) => {
      const { id, name, seconds, checks, progress } = clock;
      const hazard = assessment.hazards.find((candidate) => candidate.id === id);
      const comes = hazard && live.includes(hazard) && (combatPosition || driverOf(hazard, situation) !== "round");
      const left = comes ? secondsToCheck(hazard, clock, {}) : Infinity;
      const inRounds = comes && driverOf(hazard, situation) === "round";
      const ifSteady = inRounds ? hazard.periodSeconds - progress : left < Infinity ? Math.max(0, left) : null;
      const mayEndFirst = comes && willChange && driverOf(hazard, situation) === "time";
      const secondsToNext = mayEndFirst ? (lookAhead(update, (each) => each.id === id).check ?? null) : ifSteady;
      return {
        id,
        name,
        seconds,
        checks,
        progress,
        running: !!hazard,
        isEachRound: hazard?.trigger === "round",
        secondsToNext,
        nextDc: hazard && nextDc(hazard, clock),
      };
    });
  const afflictions = record.afflictions.map((ailment) => ({
    ailment,
    secondsToRecovery: dead ? Infinity : rules.secondsToHeal(ailment, environment, creature),
  }));
  const supplies = (situation.supplies ?? []).map((supply) => ({
    ...supply,
    secondsLeft: gaugeOf(record.gauges, supply).secondsLeft,
    isInUse: inUse.includes(supply),
  }));
  const changes = { supplies, gaugesIfRun, ahead: willChange ? lookAhead(update) : undefined };
  const who = { place, name: port.appearance().name, isParty: port.isParty };
  return { ...who, ...changes, environment, creature, assessment, affected, dead, waiting, clocks, afflictions };
}

/** Those in play, and those out of it whom a GM's client is still tracking, whose record passes a test. */
export function withRecord(
  { roster, tracker, snapshots, records }: Runner,
  isWanted: (record: CreatureRecord) => unknown,
): { creature: CreaturePort; record: CreatureRecord }[] {
  const ids = [...roster.inPlay().keys(), ...tracker.tracks.keys()].filter((id) => records.mightMatch(id, isWanted));
  return [...new Set(ids)].flatMap((id) => {
    const creature = snapshots.find(id);
    const record = creature && records.of(creature);
    return record && isWanted(record) ? { creature, record } : [];
  });
}

/** One question for everyone who has time waiting on the GM. */
export function skipQuestion(runner: Runner): SkipQuestion | undefined {
  const asked = withRecord(runner, hasQuestion).flatMap(({ creature }) => {
    try {
      const { update } = runner.tracker.catchUp(runner.snapshots.take(creature));
      extendQuestion(update.record);
      return {
        id: creature.id,
        name: creature.appearance().name,
        hazards: hazardsHeldUp(update),
        met: hazardsInQuestion(update),
        seconds: secondsInQuestion(update),
      };
    } catch (error) {
      runner.ports.client.report(error, creature.name);
      return [];
    }
  });
  if (!asked.length) return undefined;
  const hazards = new Map(asked.flatMap(({ met }) => met).map((hazard) => [hazard.id, hazard]));
  return {
    seconds: Math.max(...asked.map(({ seconds }) => seconds)),
    hazards: [...hazards.values()],
    creatures: asked,
  };
}

/** Whatever keeps hazards from running until the GM acts. */
export function holdUps(runner: Runner, question: SkipQuestion | undefined): Message[] {
  const stuck = [...runner.tracker.tracks.values()].filter(({ heldUp }) => heldUp === "stuck");
  const about = (key: string, creature?: CreaturePort): Message => ({
    key,
    data: { name: creature?.appearance().name ?? "" },
  });
  return [
    ...(runner.ports.settings.isOn("paused") ? [{ key: "HOSTILE.heldUp.paused" }] : []),
    ...(question ? [{ key: "HOSTILE.heldUp.question", data: { time: asSeconds(question.seconds) } }] : []),
    ...withRecord(runner, ({ waiting }) => waiting?.fatal).map(({ creature }) =>
      about("HOSTILE.heldUp.death", creature),
    ),
    ...stuck.map(({ id }) => about("HOSTILE.heldUp.stuck", runner.snapshots.find(id))),
  ];
}
