import { type Ailment, findAilment } from "../../core/ailment.ts";
import { isSame } from "../../core/plain-data.ts";
import { ABILITIES } from "../../core/vocabulary.ts";
import { withdrawWaiting } from "../checks/advance.ts";
import { dyingAfter } from "../checks/dying.ts";
import { addEntry, burdenOf, forgetIdleness, type PendingUpdate } from "../pending-update.ts";
import type { CreatureRecord } from "../record.ts";
import type { Vitals } from "../sheet.ts";
import { changesAnything, type Difference, type Entry } from "./entries.ts";

const BOUTS_REMEMBERED = 10;

export type AppliedEntry = Entry & { difference: Difference };
type Points = NonNullable<Entry["restored"]>;

/** Whether nothing has changed the creature since this entry. */
export function isUndoableWithoutAsking(record: CreatureRecord, vitals: Vitals, { key }: Entry): boolean {
  const latest = record.undoableWithoutAsking;
  return !!latest?.keys.includes(key) && isSame(latest.vitals, vitals);
}

/** Equal numbers prove nothing, since a level can be rested off and gained again. So any change is noted when seen. */
export function noteUndoable({ record, vitals, entries }: PendingUpdate): void {
  const keys = entries
    .filter(({ state, difference }) => state === "done" && difference && changesAnything(difference))
    .map(({ key }) => key);
  if (keys.length) record.undoableWithoutAsking = { keys, vitals };
  else if (!isSame(record.undoableWithoutAsking?.vitals, vitals)) record.undoableWithoutAsking = undefined;
}

/** Returns what was really given back: hit points stop at their maximum, and exhaustion at 0. */
function giveBack(update: PendingUpdate, { hp, tempHp, exhaustion }: Points, extra?: Vitals["extra"]): Points {
  const now = update.vitals;
  // A level that an outcome took away comes back, but an Undo never kills.
  const room = Math.max(0, update.sheet.maxExhaustion - Number(!!update.sheet.exhaustionKills) - (now.exhaustion ?? 0));
  const levels = Math.max(-room, Math.min(exhaustion, now.exhaustion ?? 0)) || 0;
  update.vitals = {
    ...now,
    tempHp: now.tempHp + tempHp,
    exhaustion: now.exhaustion === null ? null : now.exhaustion - levels,
  };
  let healed = 0;
  if (now.hp !== null && hp) {
    healed = Math.max(0, Math.min(hp, update.sheet.hpUnder(now.hp + hp, burdenOf(update)) - now.hp));
    update.vitals = { ...update.vitals, hp: now.hp + healed, ...(extra && { extra }) };
  }
  if (update.record.undoableWithoutAsking) update.record.undoableWithoutAsking.vitals = update.vitals;
  forgetIdleness(update);
  return { hp: healed, tempHp, exhaustion: levels };
}

/** Called before hit points are given back: one who will have any is no longer dying at all. */
function easeDying(update: PendingUpdate, steps: number, hpBack: number): void {
  const { vitals } = update;
  if (vitals.dying) update.vitals = { ...vitals, dying: hpBack && !vitals.hp ? 0 : Math.max(0, vitals.dying - steps) };
}

/** An ailment less what one entry added to it. Undefined if nothing is left. */
function without(now: Ailment, { before, after }: Difference["afflictions"][number]): Ailment | undefined {
  // Some of an amount may have faded since, so it stops at 0 and never changes sign.
  const less = (amountOf: (ailment?: Ailment) => number | undefined): number | undefined => {
    const amount = amountOf(now) ?? 0;
    const rest = amount - ((amountOf(after) ?? 0) - (amountOf(before) ?? 0));
    return rest * amount > 0 ? rest : undefined;
  };
  const scores = ABILITIES.map((ability) => [ability, less((ailment) => ailment?.abilities?.[ability])]);
  const abilities = Object.fromEntries(scores.filter(([, amount]) => amount));
  if (now.nonlethal) {
    // Its fatigue stays for as long as any of its damage does.
    const nonlethal = less((ailment) => ailment?.nonlethal);
    return nonlethal ? { ...now, nonlethal } : undefined;
  }
  const exhaustion = less((ailment) => ailment?.exhaustion);
  const hasAmounts = !!(now.abilities ?? now.exhaustion);
  const level = less((ailment) => ailment?.level);
  const isGone = hasAmounts ? !exhaustion && !Object.keys(abilities).length : !before;
  if (now.level ? !level : isGone) return undefined;
  const left = before ? less((ailment) => ailment?.left) : now.left;
  const counts = Object.keys({ ...now.passes, ...before?.passes }).map((id) => {
    const added = (after?.passes?.[id] ?? 0) - (before?.passes?.[id] ?? 0);
    return [id, Math.max(0, (now.passes?.[id] ?? 0) - added)];
  });
  const passes = counts.length ? Object.fromEntries(counts) : undefined;
  return { ...now, abilities: now.abilities && abilities, exhaustion, level, left, passes };
}

/** Brings back an ailment that a step cured, less any levels that have been undone since. */
function uncure({ record }: PendingUpdate, cured: Ailment): void {
  const level = (cured.level ?? 1) - (record.undoneLevels?.[cured.id + cured.bout] ?? 0);
  if (level > 0 && !findAilment(record.afflictions, cured.id))
    record.afflictions = [...record.afflictions, { ...cured, level }];
}

function noteUndoneLevels({ record }: PendingUpdate, { id, bout }: Ailment, levels: number): void {
  const others = Object.entries(record.undoneLevels ?? {}).slice(-BOUTS_REMEMBERED);
  record.undoneLevels = {
    ...Object.fromEntries(others),
    [id + bout]: (record.undoneLevels?.[id + bout] ?? 0) + levels,
  };
}

function oweMovesBack({ record }: PendingUpdate, ids: string[] = []): void {
  for (const { id, token, before, after } of record.forcedMoves?.toReversed() ?? [])
    if (ids.includes(id))
      (record.owedMoves ??= []).push({ id: `${id}.undo`, token, move: { kind: "undo", before, after } });
}

/** Takes away what is left of one entry's contribution, so entries can be undone in any order. The step stays spent. */
export function undo(update: PendingUpdate, entry: AppliedEntry): void {
  const { record } = update;
  const { difference } = entry;
  let { exhaustion } = difference;
  for (const change of difference.afflictions) {
    const { before, after } = change;
    if (!after && before?.level) uncure(update, before);
    if (!after) continue;
    const now = record.afflictions.find(({ id, bout }) => id === after.id && bout === after.bout);
    if (!now && after.level) noteUndoneLevels(update, after, after.level - (before?.level ?? 0));
    // Levels that end with an ailment have been given back already, if that bout of it is over.
    const tied = (after.exhaustion ?? 0) - (before?.exhaustion ?? 0);
    const rest = now && without(now, change);
    exhaustion += (now?.exhaustion ?? 0) - (rest?.exhaustion ?? 0) - tied;
    record.afflictions = record.afflictions.flatMap((each) => (each === now ? (rest ?? []) : each));
  }
  easeDying(update, difference.dying ? difference.dying.to - difference.dying.from : 0, difference.hp);
  const { nonlethal } = update.vitals;
  if (nonlethal) update.vitals = { ...update.vitals, nonlethal: Math.max(0, nonlethal - (difference.nonlethal ?? 0)) };
  const restored = giveBack(
    update,
    { ...difference, exhaustion: Math.max(Math.min(0, difference.exhaustion), exhaustion) },
    difference.extra,
  );
  if (difference.prone) record.pendingStatuses = { ...record.pendingStatuses, prone: false };
  for (const status of difference.statuses ?? [])
    record.pendingStatuses = { ...record.pendingStatuses, [status]: difference.statusValues?.[status]?.from || false };
  if (difference.dead || (entry.offer === "death" && entry.offerTaken))
    record.pendingStatuses = { ...record.pendingStatuses, dead: false };
  oweMovesBack(update, difference.forcedMoves);
  addEntry(update, { ...entry, state: "undone", restored });
  if (record.waiting?.step.follows === entry.key) withdrawWaiting(update);
}

/** Leaves the creature as half the damage would have. Hit points come back first, since they went last. */
export function halve(update: PendingUpdate, entry: AppliedEntry): void {
  const { difference } = entry;
  const hits = difference.hits.map((hit) => ({ ...hit, taken: Math.floor(hit.taken / 2) }));
  const taken = hits.reduce((sum, hit) => sum + hit.taken, 0);
  const tempHp = Math.min(difference.tempHp, taken);
  const hp = Math.min(difference.hp, taken - tempHp);
  const [rules, was] = [update.sheet.dying, difference.dying];
  const isStillDown = hp === difference.hp && taken > tempHp;
  const dying =
    rules && was && isStillDown ? { ...was, to: Math.min(was.to, dyingAfter(rules, was.from, taken)) } : undefined;
  easeDying(update, was ? was.to - (dying?.to ?? was.from) : 0, difference.hp - hp);
  giveBack(update, { hp: difference.hp - hp, tempHp: difference.tempHp - tempHp, exhaustion: 0 });
  addEntry(update, { ...entry, halved: true, difference: { ...difference, hits, hp, tempHp, dying } });
}
