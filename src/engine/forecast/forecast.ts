import type { Environment } from "../../core/environment.ts";
import type { Message } from "../../core/message.ts";
import type { RuleOptions } from "../../core/options.ts";
import type { Rules } from "../../core/rules.ts";
import { startAt } from "../time/timeline.ts";
import { DAY_SECONDS, ROUND_SECONDS } from "../../core/vocabulary.ts";
import { newRecord, readingAt } from "../time/backlog.ts";
import type { Chances } from "./chances.ts";
import { effectsToApply } from "../checks/collapse.ts";
import { type Basis, type PendingUpdate, newPendingUpdate, situationOf } from "../pending-update.ts";
import { type Prospects, prospectsOf, type Recall } from "./prospects.ts";
import type { Interval, Situation } from "../record.ts";
import { oddsOf } from "../checks/saves.ts";
import type { Burden, Sheet } from "../sheet.ts";
import { hasQuestion } from "../checks/run-mode.ts";
import { driverOf, OUT_OF_COMBAT } from "../time/clocks.ts";
import { liveHazards } from "../checks/steps.ts";
import { atTime } from "../../core/schedule.ts";
import type { Hazard } from "../../core/hazard.ts";
import { relyingOn } from "../supplies/supply.ts";
import {
  everyStepOf,
  scheduleSecondsAt,
  secondsToNextStep,
  situationAt,
  versionsThroughout,
  withSchedule,
} from "../time/scheduled.ts";
import { suppliesInUse } from "../supplies/use.ts";
import { forkOf } from "../checks/outcomes.ts";

export interface Forecast {
  /** The times at which the chances are given, from 0 to the horizon. */
  seconds: number[];
  /** Chances from 0 to 1. Exhausted is one more level than now; down is 0 hit points, a score of 0, or dead. */
  creatures: { exhausted: number[]; down: number[] }[];
  /** For each creature, what bears on its saves here and is not in its chances. */
  leftOut: Message[][];
  anyDown: number[];
  /** When the chance that someone is down reaches a half, if it does within the horizon. */
  evenOddsSeconds: number | null;
}

const PERIODS_AHEAD = 48;
/** Enough for a day of checks every 10 minutes. */
const MOST_PERIODS = 150;
/** The chart ends once no curve has more than this left to rise. */
const UNSEEN = 0.01;

/** `start` is the time on the calendar, for a place with a schedule. */
function arrival(basis: Basis, place: Environment, start: number): PendingUpdate {
  const { creature, supplies } = basis.sheet;
  const moment = startAt(0);
  const rulebooks = versionsThroughout(basis.rules, place);
  const present: Situation = { environment: atTime(place, start), creature, rulebooks, idle: [] };
  if (supplies?.length) present.supplies = supplies;
  const situation = withSchedule(present, place, start, readingAt(moment, present));
  const record = newRecord("", "", { moment, situation });
  const backlog = [{ situation, events: [], scheduleSeconds: start }];
  return newPendingUpdate({ ...record, afflictions: creature.afflictions ?? [], backlog }, basis);
}

/** Those of every step of the schedule, and those that would follow the end of its supplies. */
function hazardsToCome(update: PendingUpdate, situation: Situation): Hazard[] {
  const { creature, supplies } = situation;
  const bare = supplies ? [{ ...situation, creature: relyingOn(creature, supplies, []) }] : [];
  return [situation, ...bare].flatMap(everyStepOf).flatMap((each) => liveHazards(update, each));
}

/** How long it takes to see all that a stay has in store: every step of the schedule, and the end of the supplies. */
function secondsToSeeAll(update: PendingUpdate, start: number): number {
  const situation = situationOf(update);
  const { repeatSeconds, steps = [] } = situation.schedule?.place.schedule ?? {};
  const lastChange = steps.reduce((time) => {
    const next = secondsToNextStep(situation, start + time);
    return next === Infinity ? time : time + next;
  }, 0);
  const isNeeded = everyStepOf(situation).some((each) => suppliesInUse(update, each).length);
  const supplied = isNeeded ? situation.supplies?.reduce((sum, { startSeconds }) => sum + startSeconds, 0) : 0;
  return (repeatSeconds ?? lastChange) + (supplied ?? 0);
}

function newRecall(): Recall {
  const answers = new Map<string, unknown>();
  return <T>(question: string, work: () => T): T => {
    if (!answers.has(question)) answers.set(question, work());
    return answers.get(question) as T;
  };
}

/** A sheet's answers do not change during a forecast, and the game system is slow to give them. */
function remembering(sheet: Sheet): Sheet {
  const recall = newRecall();
  const named = ({ exhaustion, effects }: Burden): string =>
    `/${exhaustion}/${effects.map(({ id, ailment, abilities = {} }) => id + ailment?.level + Object.values(abilities))}`;
  return {
    ...sheet,
    damageTaken: (amount, type) => recall(type + amount, () => sheet.damageTaken(amount, type)),
    odds: (roll, burden) => recall(roll + named(burden), () => sheet.odds(roll, burden)),
  };
}

function basisFor(sheet: Sheet, rules: Rules, options: RuleOptions): Basis {
  return { sheet: remembering(sheet), rules, options, deathNeedsGm: true };
}

function stayOf(arrived: PendingUpdate, seconds: number, recall: Recall): Prospects {
  const update = forkOf(arrived);
  update.record.backlog[0]?.events.push(seconds);
  effectsToApply(update);
  return update.record.collapse ? { exhausted: new Map(), down: new Map([[0, 1]]) } : prospectsOf(update, recall);
}

function leftOutOf(update: PendingUpdate): Message[] {
  return hazardsToCome(update, situationOf(update))
    .flatMap((hazard) => [hazard, ...(hazard.followUps ?? [])])
    .flatMap(({ save }) => {
      if (!save || save.mode === "pass" || save.mode === "fail") return [];
      const odds = oddsOf(update, save);
      return odds ? (odds.leftOut ?? []) : { key: "HOSTILE.console.forecast.unknownBonus" };
    });
}

function chanceBy(chances: Chances, seconds: number): number {
  let sum = 0;
  chances.forEach((chance, time) => (sum += time <= seconds ? chance : 0));
  return Math.min(1, sum);
}

/** What a stay outside combat would do to creatures who arrive as they are now. */
export function forecast(
  sheets: Sheet[],
  environment: Environment,
  options: RuleOptions,
  rules: Rules,
  start = 0,
): Forecast {
  const arrivals = sheets.map((sheet) => arrival(basisFor(sheet, rules, options), environment, start));
  const periods = arrivals
    .flatMap((update) => {
      const wait = secondsToSeeAll(update, start);
      const hazards = hazardsToCome(update, situationOf(update));
      return hazards.map((hazard) => ({ ...hazard, onsetSeconds: (hazard.onsetSeconds ?? 0) + wait }));
    })
    .filter((hazard) => hazard.periodSeconds > 0 && driverOf(hazard, OUT_OF_COMBAT) === "time")
    // A long onset, schedule or supply stretches the chart, so that the first check falls in its first half.
    .map(
      ({ periodSeconds: every, onsetSeconds }) => every * Math.ceil((onsetSeconds / every + 1) / (PERIODS_AHEAD / 2)),
    );
  const period = Math.min(DAY_SECONDS, ...periods);
  const reach = PERIODS_AHEAD * period;
  const diceChances = newRecall();
  const stays = arrivals.map((arrived) => stayOf(arrived, reach, diceChances));

  const curves = stays.flatMap(({ exhausted, down }) => [exhausted, down]);
  const hasMoreAfter = (time: number): boolean =>
    curves.some((chances) => chanceBy(chances, reach) - chanceBy(chances, time) > UNSEEN);
  // One hazard can bring on a quicker one, as held breath does drowning. If all is soon over, it is shown by the round.
  const isBetweenChecks = curves.some((chances) => [...chances.keys()].some((time) => time % period));
  const isSudden = isBetweenChecks && !hasMoreAfter(MOST_PERIODS * ROUND_SECONDS);
  const step = isSudden ? ROUND_SECONDS : period;
  let points = isSudden ? MOST_PERIODS : PERIODS_AHEAD;
  // By twos, so that the middle of the chart is a whole number of steps too.
  if (hasMoreAfter(-1)) while (points > 2 && !hasMoreAfter((points - 2) * step)) points -= 2;
  const seconds = Array.from({ length: points + 1 }, (_, point) => point * step);
  const anyDown = seconds.map((time) => 1 - stays.reduce((none, { down }) => none * (1 - chanceBy(down, time)), 1));
  return {
    seconds,
    creatures: stays.map(({ exhausted, down }) => ({
      exhausted: seconds.map((time) => chanceBy(exhausted, time)),
      down: seconds.map((time) => chanceBy(down, time)),
    })),
    leftOut: arrivals.map(leftOutOf),
    anyDown,
    evenOddsSeconds: seconds[anyDown.findIndex((chance) => chance >= 0.5)] ?? null,
  };
}

export interface Risks {
  exhausted: number;
  down: number;
  leftOut: Message[];
  /** If the time holds too many checks to follow, how much of it the chances cover. */
  cutAt?: number;
}

/** What these intervals would do to a creature, from its clocks as they stand. */
export function oddsThrough(now: PendingUpdate, intervals: Interval[]): Risks {
  const { record, rules, options } = now;
  // What waits for a person is left out. Otherwise the backlog is only the time since the last check.
  const backlog = [...(record.waiting || hasQuestion(record) ? [] : record.backlog), ...intervals];
  const update = newPendingUpdate({ ...record, waiting: undefined, backlog }, basisFor(now.sheet, rules, options));
  const stay = prospectsOf(forkOf(update), newRecall());
  return {
    exhausted: chanceBy(stay.exhausted, Infinity),
    down: chanceBy(stay.down, Infinity),
    leftOut: leftOutOf(now),
  };
}

/** What time in the open and then in shelter would do to a creature, from its clocks as they stand. */
export function oddsOver(now: PendingUpdate, openSeconds: number, shelteredSeconds: number): Risks {
  const { record } = now;
  const { situation } = record;
  const inShelter = { ...situation, creature: { ...situation.creature, sheltered: true } };
  const backlog: Interval[] = [];
  let played = 0;
  for (const [each, seconds] of [
    [situation, openSeconds],
    [inShelter, shelteredSeconds],
  ] as const) {
    const timed = hazardsToCome(now, each).filter((hazard) => driverOf(hazard, OUT_OF_COMBAT) === "time");
    const scheduleSeconds = (scheduleSecondsAt(record.since, each) ?? 0) + played;
    const wait = secondsToSeeAll({ ...now, record: { ...record, backlog: [] } }, scheduleSeconds);
    const span = Math.min(
      seconds,
      ...timed.map(({ periodSeconds }) => wait + (periodSeconds * MOST_PERIODS || Infinity)),
    );
    backlog.push({ situation: situationAt(each, scheduleSeconds), events: [span], scheduleSeconds });
    played += span;
    if (span < seconds) break;
  }
  const odds = oddsThrough(now, backlog);
  const isCut = played < openSeconds + shelteredSeconds && odds.down < 1 - UNSEEN;
  return { ...odds, ...(isCut && { cutAt: played }) };
}
