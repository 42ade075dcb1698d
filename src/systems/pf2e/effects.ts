import * as v from "valibot";
import { isSame } from "../../core/plain-data.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import { tidy } from "../../core/units.ts";
import { defineFlag } from "../../foundry/storage/flags.ts";
import { differenceOf, writeDifference } from "../generic/carried.ts";
import { lookOf } from "../generic/look.ts";
import { slugFor } from "./conditions.ts";
import { effectItem } from "./items.ts";
import { itemsOf } from "../generic/data.ts";
import { asPf2e } from "./api.ts";
import { rollRules, type RuleElement, ruleSchema } from "./rule-elements.ts";
import { changesSpeed, speedRules } from "./speeds.ts";

const planSchema = v.object({
  id: v.string(),
  name: v.string(),
  description: v.optional(v.string()),
  hasIcon: v.optional(v.boolean()),
  rules: v.array(ruleSchema),
});

/** What one effect item should hold. */
export type EffectPlan = v.InferOutput<typeof planSchema>;

/** On our effect items: what we wrote. The system's migrations may reword the rules themselves. */
const planFlag = defineFlag("plan", planSchema);

export const isOurs = (item: Item): boolean => !!planFlag.read(item);

const ourItems = (actor: Actor): Item[] => itemsOf(actor, "effect").filter(isOurs);

export const carriedPlans = (actor: Actor): EffectPlan[] =>
  ourItems(actor).flatMap((item) => planFlag.read(item) ?? []);

export const effectIdOf = (document: ActiveEffect | Item): string | undefined => planFlag.read(document)?.id;

function itemData(plan: EffectPlan): object {
  const { id, name, description = "", hasIcon = false, rules } = plan;
  return {
    ...effectItem(id, { name, description, hasIcon }, rules),
    ...foundry.utils.expandObject(planFlag.update(plan)),
  };
}

/** The system has no hook before a rest, but it works a character's healing out from these two. */
function restRules(actor: Actor, { blocks = [] }: StandingEffect): RuleElement[] {
  const healsNothing = blocks.includes("restHealing") || blocks.includes("healing");
  const parts = healsNothing && asPf2e(actor).isOfType("character") ? ["Multiplier", "Addend"] : [];
  return parts.map((part) => ({
    key: "ActiveEffectLike",
    mode: "override",
    path: `system.attributes.hp.recovery${part}`,
    value: 0,
  }));
}

/** The sheet that the system would make with these effects in place of ours, and without some items. Nothing is written. */
export function sheetWith(actor: Actor, plans: EffectPlan[], without: Item[] = []): Actor {
  const leftOut = [...ourItems(actor), ...without];
  if (!leftOut.length && plans.every(({ rules }) => !rules.length)) return actor;
  const kept = actor.items.filter((item) => !leftOut.includes(item)).map((item) => item.toObject());
  const added = plans.map((plan) => ({ ...itemData(plan), _id: foundry.utils.randomID() }));
  return asPf2e(actor).clone({ items: [...kept, ...added] }, { keepId: true });
}

/** Both limits of Bulk can only be added to, so the factor is turned into a difference. */
function bulkRules(actor: Actor, effects: StandingEffect[]): RuleElement[] {
  const factor = effects.reduce((product, { carry = 1 }) => product * carry, 1);
  const carried = carriedPlans(actor).flatMap(({ rules }) => rules);
  return (["encumberedAfter", "max"] as const).flatMap((limit) => {
    const path = `inventory.bulk.${limit}Addend`;
    const ours = carried.reduce((sum, rule) => sum + (rule.path === path ? Number(rule.value) : 0), 0);
    const own = asPf2e(actor).inventory.bulk[limit] - ours;
    const value = Math.floor(tidy(own * factor)) - own;
    return Number.isFinite(value) && value ? { key: "ActiveEffectLike", mode: "add", path, value } : [];
  });
}

/** Factors multiply, so what they come to goes on the first effect that has one. */
function plansFor(actor: Actor, effects: StandingEffect[]): EffectPlan[] {
  const burdening = effects.find(({ carry = 1 }) => carry !== 1);
  const plans = effects.map((effect) => ({
    id: effect.id,
    ...lookOf(
      effect,
      effect.conditions?.filter((id) => !slugFor(id)),
    ),
    rules: [
      ...rollRules(effect, effects),
      ...restRules(actor, effect),
      ...(effect === burdening ? bulkRules(actor, effects) : []),
    ],
  }));
  const slowing = plans[effects.findIndex(changesSpeed)];
  slowing?.rules.push(...speedRules(actor, sheetWith(actor, plans), effects));
  return plans;
}

export function hasEffects(actor: Actor, effects: StandingEffect[]): boolean {
  const carried = carriedPlans(actor);
  return (
    carried.length === effects.length &&
    plansFor(actor, effects).every((plan) => carried.some((other) => isSame(plan, other)))
  );
}

function writePlans(actor: Actor, plans: EffectPlan[]): Promise<void> {
  const all = plans.map((plan) => ({
    id: plan.id,
    data: itemData(plan),
    isCurrent: (item: Item) => isSame(planFlag.read(item), plan),
  }));
  return writeDifference(actor, "Item", differenceOf(ourItems(actor), all, effectIdOf));
}

export async function applyEffects(actor: Actor, effects: StandingEffect[]): Promise<void> {
  await writePlans(actor, plansFor(actor, effects));
  // A speed that follows the land speed has just moved with it, and is put right now.
  if (effects.some(changesSpeed)) await writePlans(actor, plansFor(actor, effects));
}
