import { findAilment } from "../../core/ailment.ts";
import type { Outcome } from "../../core/hazard.ts";
import { burdenOf, type PendingUpdate, forgetIdleness, rulesOf } from "../pending-update.ts";
import { changesAnything, type Difference, type Entry, noDifference } from "../journal/entries.ts";
import { dyingAfter } from "./dying.ts";
import type { Step, Verdict } from "../record.ts";
import type { DealDamage, Sheet, Vitals } from "../sheet.ts";
import { isKnockedOut, staysNonlethal } from "./nonlethal.ts";
import type { Status } from "../../core/vocabulary.ts";

export function outcomesOf({ hazard }: Step, { passed, critical }: Verdict): Outcome[] {
  const special = critical && (passed ? hazard.onCriticalPass : hazard.onCriticalFail);
  if (special) return special;
  return passed ? hazard.onPass : hazard.onFail;
}

/** The dice that these outcomes need, in the order that `apply` takes their totals. */
export function formulasOf(outcomes: Outcome[]): string[] {
  return outcomes.flatMap((outcome) => {
    if (outcome.kind === "damage") return [outcome.formula];
    return outcome.kind === "afflict" ? (outcome.formulas ?? []) : [];
  });
}

function knockProne(update: PendingUpdate, difference: Difference): void {
  if (update.prone === "unknown") difference.byHand.push("prone");
  if (update.prone !== "standing") return;
  update.prone = "prone";
  difference.prone = true;
}

/** Null where the game system has no such status. */
export function hasStatus({ record, sheet }: PendingUpdate, status: Status): boolean | null {
  return record.pendingStatuses?.[status] ?? sheet.hasStatus?.(status) ?? null;
}

function addStatus(update: PendingUpdate, status: Status, difference: Difference): void {
  const has = hasStatus(update, status);
  if (has === null) (difference.statusesByHand ??= []).push(status);
  if (has !== false) return;
  (difference.statuses ??= []).push(status);
  update.record.pendingStatuses = { ...update.record.pendingStatuses, [status]: true };
}

function vitalsAfterHit(update: PendingUpdate, taken: number, direct?: boolean): Vitals {
  const { sheet, vitals } = update;
  const { hp, tempHp } = vitals;
  if (hp === null || !taken) return vitals;
  const absorbed = direct ? 0 : Math.min(tempHp, taken);
  const shown = sheet.hpFollowsMaximum ? hp : Math.min(hp, sheet.hpUnder(hp, burdenOf(update)));
  const left = shown - (taken - absorbed);
  return { ...vitals, hp: Math.min(hp, Math.max(left, sheet.lethalHp ?? 0)), tempHp: tempHp - absorbed };
}

function deal(update: PendingUpdate, hit: Parameters<DealDamage>[0]): ReturnType<DealDamage> {
  const after = (taken: number): Vitals => vitalsAfterHit(update, taken, hit.direct);
  if (update.dealDamage && update.vitals.hp !== null) return update.dealDamage(hit, after);
  const taken = hit.direct ? hit.rolled : Math.max(0, update.sheet.damageTaken(hit.rolled, hit.type));
  return { taken, vitals: after(taken) };
}

function hurtNonlethally(
  update: PendingUpdate,
  { type, afflicts }: Outcome & { kind: "damage" },
  hit: Omit<Difference["hits"][number], "taken">,
  difference: Difference,
  key: string,
): void {
  const taken = Math.max(0, update.sheet.damageTaken(hit.rolled, type));
  difference.hits.push({ ...hit, taken, nonlethal: true });
  if (!taken) return;
  update.vitals = { ...update.vitals, nonlethal: (update.vitals.nonlethal ?? 0) + taken };
  difference.nonlethal = (difference.nonlethal ?? 0) + taken;
  if (afflicts) changeAilments(update, { kind: "afflict", id: afflicts, fatigues: true }, [taken], difference, key);
  if (isKnockedOut(update.vitals)) addStatus(update, "unconscious", difference);
}

/** Gives a first level of exhaustion. Returns whether it did. */
function fatigue(update: PendingUpdate, difference: Difference): boolean {
  const { vitals, sheet } = update;
  if (vitals.exhaustion === null) difference.byHand.push("exhaustion");
  if (vitals.exhaustion !== 0 || sheet.creature.conditionImmunities?.includes("exhaustion")) return false;
  update.vitals = { ...vitals, exhaustion: 1 };
  return true;
}

function hurt(
  update: PendingUpdate,
  outcome: Outcome & { kind: "damage" },
  total: number,
  difference: Difference,
  key: string,
): void {
  const { formula, type, scale = 1, direct } = outcome;
  // 0.29 × 100 is 28.999… in floating point.
  const rolled = Math.max(0, Math.floor(total * scale + 1e-9));
  const hit = { formula: scale === 1 ? formula : `${formula} × ${scale}`, type, times: 1, rolled };
  if (staysNonlethal(outcome, update.vitals)) return hurtNonlethally(update, outcome, hit, difference, key);
  const dealt = deal(update, { rolled, type, direct });
  if (!dealt) return void difference.hits.push({ ...hit, taken: 0, vetoed: true });
  const { taken, vitals } = dealt;
  difference.hits.push({ ...hit, taken });
  if (taken && outcome.proneIfHurt) knockProne(update, difference);
  if (vitals.hp === null) return void difference.byHand.push("damage");
  update.vitals = vitals;
  if (taken) update.damageDealt = [...update.damageDealt, taken];
}

/** Once for each step, however many hits it has. One who starts to die falls down. */
function worsenDying(update: PendingUpdate, before: Vitals, verdict: Verdict, difference: Difference): void {
  const { sheet, vitals } = update;
  const taken = difference.hits.reduce((sum, hit) => sum + hit.taken, 0);
  const lost = Math.max(0, taken - (before.tempHp - vitals.tempHp));
  if (!sheet.dying || vitals.hp !== 0 || !(lost || before.hp)) return;
  const dying = dyingAfter(sheet.dying, before.dying ?? 0, taken, verdict.critical && !verdict.passed);
  update.vitals = { ...vitals, dying };
  difference.dying = { from: before.dying ?? 0, to: dying };
  knockProne(update, difference);
}

function changeAilments(
  update: PendingUpdate,
  outcome: Outcome & { kind: "afflict" },
  totals: number[],
  difference: Difference,
  key: string,
): void {
  const was = update.record.afflictions;
  const earlier = findAilment(was, outcome.id);
  const bout = earlier ? earlier.bout : key;
  const held = outcome.fatigues && fatigue(update, difference) && { exhaustion: 1 };
  const now = rulesOf(update)
    .afflict(was, outcome, totals)
    .map((ailment) => (ailment.id === outcome.id ? { ...ailment, bout, ...held } : ailment));
  update.record.afflictions = now;
  for (const id of new Set([...was, ...now].map((ailment) => ailment.id))) {
    const [before, after] = [findAilment(was, id), findAilment(now, id)];
    const noted = difference.afflictions.find((change) => change.id === id);
    if (noted) noted.after = after;
    else if (before !== after) difference.afflictions.push({ id, before, after });
  }
}

export function isKilled(
  { maxExhaustion, exhaustionKills, lethalHp = -Infinity, dying: rules }: Sheet,
  { hp, exhaustion, dying = 0 }: Vitals,
): boolean {
  if (rules && dying >= rules.fatalValue) return true;
  return (exhaustionKills && (exhaustion ?? 0) >= maxExhaustion) || (hp ?? Infinity) <= lethalHp;
}

export interface Applied {
  difference: Difference;
  offer?: Entry["offer"];
  kills: boolean;
}

/** Applies a step's outcomes to the update. `totals` are the rolls of `formulasOf` them. */
export function apply(update: PendingUpdate, step: Step, verdict: Verdict, totals: number[]): Applied {
  const { record, sheet, vitals: before } = update;
  const dice = [...totals];
  const difference = noDifference();
  let offer: Entry["offer"];
  for (const outcome of outcomesOf(step, verdict)) {
    const { hp, exhaustion } = update.vitals;
    switch (outcome.kind) {
      case "damage":
        hurt(update, outcome, dice.shift() ?? 0, difference, step.key);
        break;
      case "exhaustion":
        if (outcome.onlyFirst) fatigue(update, difference);
        else if (exhaustion === null) difference.byHand.push("exhaustion");
        else if (exhaustion < sheet.maxExhaustion) update.vitals = { ...update.vitals, exhaustion: exhaustion + 1 };
        break;
      case "dropToZero":
        if (hp === null) difference.byHand.push("dropToZero");
        else update.vitals = { ...update.vitals, hp: Math.min(hp, outcome.dying && sheet.lethalHp ? -1 : 0) };
        break;
      case "death":
        difference.dead = true;
        record.pendingStatuses = { ...record.pendingStatuses, dead: true };
        break;
      case "prone":
        knockProne(update, difference);
        break;
      case "status":
        addStatus(update, outcome.status, difference);
        break;
      case "note":
        (difference.notes ??= []).push(outcome.text);
        break;
      case "afflict":
        changeAilments(update, outcome, dice.splice(0, outcome.formulas?.length ?? 0), difference, step.key);
        break;
      case "followUp":
        for (const hazard of step.hazard.followUps ?? [])
          if (hazard.id === outcome.id) record.backlog[0]?.events.unshift({ hazard, follows: step.key });
        break;
      case "offer":
        if (outcome.offer === "death" || record.extraActionIn !== record.situation.combatPosition?.combat)
          offer = outcome.offer;
    }
  }
  worsenDying(update, before, verdict, difference);
  const after = update.vitals;
  difference.hp = (before.hp ?? 0) - (after.hp ?? 0);
  difference.tempHp = before.tempHp - after.tempHp;
  difference.exhaustion = (after.exhaustion ?? 0) - (before.exhaustion ?? 0);
  difference.extra = before.extra;
  if (difference.prone) record.pendingStatuses = { ...record.pendingStatuses, prone: true };
  if (changesAnything(difference)) forgetIdleness(update);
  return { difference, offer, kills: !!difference.dead || (isKilled(sheet, after) && !isKilled(sheet, before)) };
}

/** A copy to try something out on. The lists that outcomes change in place are its own. */
export function forkOf(update: PendingUpdate): PendingUpdate {
  const { record } = update;
  const clocks = record.clocks.map((clock) => ({ ...clock }));
  const backlog = record.backlog.map((interval) => ({ ...interval, events: [...interval.events] }));
  return { ...update, record: { ...record, clocks, backlog } };
}

export function wouldKill(update: PendingUpdate, step: Step, verdict: Verdict, totals: number[]): boolean {
  return apply({ ...forkOf(update), dealDamage: undefined }, step, verdict, totals).kills;
}

/** As `apply`, but a death that needs the GM changes nothing, and the step waits. */
export function applyUnlessFatal(
  update: PendingUpdate,
  step: Step,
  verdict: Verdict,
  totals: number[],
): Applied | null {
  const { vitals, prone, damageDealt, record } = update;
  const { afflictions, pendingStatuses } = record;
  const applied = apply(update, step, verdict, totals);
  if (!applied.kills || !update.deathNeedsGm) return applied;
  Object.assign(update, { vitals, prone, damageDealt });
  Object.assign(record, { afflictions, pendingStatuses, waiting: { step, fatal: { verdict, totals } } });
  return null;
}

/** One who has just died takes no more hazards and recovers from nothing. */
export function endIfDead({ record, sheet, vitals }: PendingUpdate): void {
  if (!record.pendingStatuses?.dead && !isKilled(sheet, vitals) && !(sheet.diesAtZero && vitals.hp === 0)) return;
  record.backlog.length = 0;
  record.situation = { ...record.situation, dead: true };
}
