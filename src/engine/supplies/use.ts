import type { Hazard, Save } from "../../core/hazard.ts";
import { isSame } from "../../core/plain-data.ts";
import type { Assessment } from "../../core/rules.ts";
import { addEntry, assessmentOf, forgetIdleness, nextKey, type PendingUpdate, rulesOf } from "../pending-update.ts";
import type { CreatureRecord, Situation } from "../record.ts";
import { type Gauge, gaugeOf, lowSeconds, relyingOn, type Supply, unspent } from "./supply.ts";
import { SLACK_SECONDS } from "../../core/vocabulary.ts";

/** An item that changes hands reads its gauge here, so a few are kept after their items have gone. */
const OLD_GAUGES_KEPT = 8;
const MODES: Save["mode"][] = ["fail", "disadvantage", "normal", "advantage", "pass"];
const NONE: Supply[] = [];

const firstCheckOf = ({ periodSeconds, onsetSeconds = 0 }: Hazard): number => periodSeconds + onsetSeconds;

function isHarsher(hazard: Hazard, than: Hazard | undefined): boolean {
  if (!than || firstCheckOf(hazard) < firstCheckOf(than) || !isSame(hazard.onFail, than.onFail)) return true;
  const [save, other] = [hazard.save, than.save];
  if (!save || !other) return false;
  return MODES.indexOf(save.mode) < MODES.indexOf(other.mode) || save.bonus - save.dc < other.bonus - other.dc;
}

function isWorse({ hazards, effects }: Assessment, than: Assessment): boolean {
  const counterpart = ({ id }: Hazard): Hazard | undefined => than.hazards.find((other) => other.id === id);
  return (
    hazards.some((hazard) => isHarsher(hazard, counterpart(hazard))) ||
    effects.some((effect) => !than.effects.some((other) => isSame(effect, other)))
  );
}

/** Leaves out each supply that the creature can do without, fullest first, so that the emptier of two is used. */
function findNeeded(update: PendingUpdate, situation: Situation, supplies: Supply[], best: Assessment): Supply[] {
  const { afflictions, gauges } = update.record;
  const { environment, creature, options = update.options } = situation;
  const left = (supply: Supply): number => gaugeOf(gauges, supply).secondsLeft;
  let needed = unspent(supplies, gauges);
  for (const supply of needed.toReversed().sort((a, b) => left(b) - left(a))) {
    const others = needed.filter((other) => other !== supply);
    const without = { ...relyingOn(creature, supplies, others), afflictions };
    if (!isWorse(rulesOf(update, situation).assess(environment, without, options), best)) needed = others;
  }
  return needed;
}

/** The supplies that time would spend: those whose traits are sparing the creature something. */
export function suppliesInUse(update: PendingUpdate, situation: Situation): Supply[] {
  if (!situation.supplies || situation.paused || situation.dead) return NONE;
  const best = assessmentOf(update, situation);
  const { assessed } = update;
  return assessed ? (assessed.inUse ??= findNeeded(update, situation, situation.supplies, best)) : NONE;
}

function setGauge(record: CreatureRecord, gauge: Gauge): void {
  const worn = [record, ...record.backlog].flatMap(({ situation }) => situation.supplies ?? []).map(({ id }) => id);
  const others = record.gauges?.filter(({ id }) => id !== gauge.id) ?? [];
  const old = others.filter(({ id }) => !worn.includes(id)).slice(0, -OLD_GAUGES_KEPT);
  record.gauges = [...others.filter((other) => !old.includes(other)), gauge];
}

export function spend(record: CreatureRecord, supplies: Supply[], seconds: number): void {
  for (const supply of supplies) {
    const gauge = gaugeOf(record.gauges, supply);
    setGauge(record, { ...gauge, secondsLeft: Math.max(0, gauge.secondsLeft - seconds) });
  }
}

/** Seconds until one of the supplies in use runs low or runs out. */
export function secondsToNextLevel(update: PendingUpdate, situation: Situation): number {
  return suppliesInUse(update, situation).reduce((soonest, supply) => {
    const { secondsLeft, level } = gaugeOf(update.record.gauges, supply);
    return Math.min(soonest, Math.max(0, secondsLeft - (level === "ample" ? lowSeconds(supply) : 0)));
  }, Infinity);
}

/** Starts a gauge for each supply in use, and reports those that are low or empty. Returns whether any has run out. */
export function readGauges(update: PendingUpdate, situation: Situation): boolean {
  const { record } = update;
  let hasRunOut = false;
  const isDry = (supply: Supply): boolean => {
    const { secondsLeft, level } = gaugeOf(record.gauges, supply);
    return secondsLeft <= SLACK_SECONDS && level !== "empty";
  };
  // One that ran dry just as the need for it ended is no longer in use, and is empty all the same.
  for (const supply of new Set([...suppliesInUse(update, situation), ...(situation.supplies?.filter(isDry) ?? [])])) {
    const { id, name } = supply;
    const gauge = gaugeOf(record.gauges, supply);
    const isLow = gauge.secondsLeft <= lowSeconds(supply) + SLACK_SECONDS;
    const level = isDry(supply) ? "empty" : isLow ? "low" : "ample";
    const secondsLeft = level === "empty" ? 0 : gauge.secondsLeft;
    if (level !== gauge.level || !record.gauges?.includes(gauge)) setGauge(record, { ...gauge, secondsLeft, level });
    if (level === gauge.level) continue;
    // A warning that nobody has seen yet gives way to the news that it is empty.
    const key = update.entries.find((entry) => entry.supply?.id === id)?.key ?? nextKey(update);
    addEntry(update, { key, state: "done", supply: { id, name, secondsLeft } });
    if (level === "low") update.warnedAfter ||= update.secondsPlayed;
    hasRunOut ||= level === "empty";
  }
  if (hasRunOut) forgetIdleness(update);
  return hasRunOut;
}
