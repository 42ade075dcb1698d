import * as v from "valibot";
import { isSame } from "../../core/plain-data.ts";
import { defineFlag } from "../../foundry/storage/flags.ts";
import { t } from "../../foundry/text.ts";
import { type AbilityChanges, abilityChangesSchema } from "../../core/ailment.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import { ABILITIES } from "../../core/vocabulary.ts";
import { at, itemsOf, numberAt } from "../generic/data.ts";
import { setConditions } from "./conditions.ts";
import { isEmpty, writeDifference } from "../generic/carried.ts";
import { rollAdditions } from "./changes.ts";
import { type Addition, type Dialect, statusIn } from "./dialects.ts";
import { shownDifference } from "./marks.ts";
import { rollPenalties } from "./penalties.ts";

const totalsSchema = v.object({
  abilities: abilityChangesSchema,
  attack: v.number(),
  flySpeed: v.number(),
  speed: v.number(),
  speedFeet: v.optional(v.number()),
  offBalance: v.optional(v.boolean()),
  carry: v.number(),
  /** By the system's name for a kind of roll. */
  rolls: v.optional(v.record(v.string(), v.number())),
});
type Totals = v.InferOutput<typeof totalsSchema>;

/** On our buff: what its changes come to. A buff, because D35E deletes effects that it did not make. */
const totalsFlag = defineFlag("buff", totalsSchema);

/** On the actor: the conditions that we switched on, and so may switch off. */
const switchedFlag = defineFlag("conditions", v.array(v.string()));

export function totalsOf(dialect: Dialect, effects: StandingEffect[], scores: AbilityChanges): Totals {
  const sum = (part: (effect: StandingEffect) => number | undefined): number =>
    effects.reduce((total, effect) => total + (part(effect) ?? 0), 0);
  // Six places, since a formula cannot hold a number in exponent form.
  const product = (part: "speed" | "carry"): number =>
    Number(effects.reduce((total, effect) => total * (effect[part] ?? 1), 1).toFixed(6));
  const abilities = ABILITIES.map((id) => [id, sum((effect) => effect.abilities?.[id])]);
  const rolls = rollPenalties(effects, scores);
  for (const [target, amount] of rollAdditions(
    dialect,
    effects.flatMap((effect) => effect.rolls ?? []),
  ))
    rolls[target] = (rolls[target] ?? 0) + amount;
  const speedFeet = sum((effect) => effect.speedFeet);
  for (const target in rolls) if (!rolls[target]) Reflect.deleteProperty(rolls, target);
  return {
    ...(speedFeet !== 0 && { speedFeet }),
    ...(effects.some(({ conditions }) => conditions?.includes("offBalance")) && { offBalance: true }),
    ...(Object.keys(rolls).length > 0 && { rolls }),
    abilities: Object.fromEntries(abilities.filter(([, change]) => change)),
    attack: sum((effect) => effect.combatRolls),
    flySpeed: sum((effect) => effect.flySpeedBonus),
    speed: product("speed"),
    carry: dialect.scalesCarry ? product("carry") : 1,
  };
}

const buffsOf = (actor: Actor): Item[] => itemsOf(actor, "buff").filter((item) => totalsFlag.read(item));

/** What our buff does to the sheet just now. A player may have switched it off, or copied it. */
export function carriedTotals(actor: Actor): Totals[] {
  return buffsOf(actor).flatMap((item) => (at(item, "active") ? (totalsFlag.read(item) ?? []) : []));
}

/** Its scores without our buff. One that it lacks is left out. */
export function ownScores(dialect: Dialect, actor: Actor): AbilityChanges {
  const scores: AbilityChanges = {};
  const pinned = ["helpless", "paralyzed", "unconscious"].some((id) => dialect.hasCondition(actor, id));
  const buffs = carriedTotals(actor);
  for (const id of ABILITIES) {
    const field = (name: string): number | null => numberAt(actor, `abilities.${id}.${name}`);
    const total = field("total");
    const carried = buffs.reduce((sum, { abilities }) => sum + (abilities[id] ?? 0), 0);
    // A helpless creature's score only counts as 0, whatever our buff says.
    if (total === 0 && pinned && (id === "str" || id === "dex")) scores[id] = field("value") ?? 0;
    // No score at all is null in pf1, and 0 with a modifier of 0 in D35E.
    else if (total !== null && (total || field("mod"))) scores[id] = Math.max(0, total - carried);
  }
  return scores;
}

export const isOffBalance = (actor: Actor): boolean => carriedTotals(actor).some(({ offBalance }) => offBalance);

/** Each of these replaces those before it on its track, so only the worst can be on. */
const TRACKS = [
  ["fatigued", "exhausted"],
  ["shaken", "frightened", "panicked"],
];

export function conditionsOf(dialect: Dialect, actor: Actor, effects: StandingEffect[]): string[] {
  const ids = effects.flatMap(({ conditions = [] }) => conditions.flatMap((id) => statusIn(dialect, id) ?? []));
  const isOn = (id: string): boolean =>
    ids.includes(id) || (dialect.hasCondition(actor, id) && !switchedOn(actor).includes(id));
  const isOutranked = (id: string): boolean =>
    TRACKS.some((track) => track.includes(id) && track.slice(track.indexOf(id) + 1).some(isOn));
  return [...new Set(ids)].filter((id) => !isOutranked(id));
}

export const switchedOn = (actor: Actor): string[] => switchedFlag.read(actor) ?? [];

function hasBuff(dialect: Dialect, actor: Actor, totals: Totals): boolean {
  const wanted = isSame(totals, totalsOf(dialect, [], {})) ? [] : [totals];
  return buffsOf(actor).length === wanted.length && isSame(carriedTotals(actor), wanted);
}

export function hasEffects(dialect: Dialect, actor: Actor, effects: StandingEffect[]): boolean {
  const wanted = conditionsOf(dialect, actor, effects);
  return (
    isEmpty(shownDifference(dialect, actor, effects)) &&
    hasBuff(dialect, actor, totalsOf(dialect, effects, ownScores(dialect, actor))) &&
    wanted.every((id) => dialect.hasCondition(actor, id)) &&
    switchedOn(actor).every((id) => wanted.includes(id))
  );
}

async function carryBuff(dialect: Dialect, actor: Actor, totals: Totals): Promise<void> {
  if (hasBuff(dialect, actor, totals)) return;
  const { abilities, attack, flySpeed, rolls = {} } = totals;
  const additions = [{ ...abilities, attack, flySpeed }, rolls]
    .flatMap(Object.entries)
    .filter(([, amount]) => amount) as Addition[];
  const changes = dialect.changes(additions, totals);
  const stale = buffsOf(actor);
  const kept = changes.length ? stale.shift() : undefined;
  if (stale.length)
    await actor.deleteEmbeddedDocuments(
      "Item",
      stale.map(({ id }) => id as string),
    );
  if (!changes.length) return;
  const data = foundry.utils.expandObject({
    name: t("HOSTILE.title"),
    system: { active: true, [dialect.buffKind]: "temp", changes },
    ...totalsFlag.update(totals),
  });
  if (!kept)
    return void (await actor.createEmbeddedDocuments("Item", [{ ...data, type: "buff" } as object as Item.CreateData]));
  // Changed in place, so that the scores never pass through their unburdened values.
  await actor.updateEmbeddedDocuments("Item", [{ ...data, _id: kept.id }]);
  // D35E stores its totals, and does not rebuild them after such an update.
  if (dialect.conditionPath) await actor.update({});
}

export async function applyEffects(dialect: Dialect, actor: Actor, effects: StandingEffect[]): Promise<void> {
  await carryBuff(dialect, actor, totalsOf(dialect, effects, ownScores(dialect, actor)));
  await writeDifference(actor, "Item", shownDifference(dialect, actor, effects));
  const wanted = conditionsOf(dialect, actor, effects);
  const before = switchedOn(actor);
  const ours = wanted.filter((id) => before.includes(id) || !dialect.hasCondition(actor, id));
  // Lifted before they are forgotten and noted before they are set, so that an interruption strands none.
  await setConditions(dialect, actor, Object.fromEntries(before.map((id) => [id, ours.includes(id)])));
  if (!isSame(before, ours)) await switchedFlag.write(actor, ours.length ? ours : null);
  await setConditions(dialect, actor, Object.fromEntries(ours.map((id) => [id, true])));
}
