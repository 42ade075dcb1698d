import type { DealDamage } from "../../engine/sheet.ts";
import { at, listAt, numberAt } from "../generic/data.ts";
import { type Actor5e, config, isAtLeast, systemHooks, valueOf } from "./api.ts";

export const HP = "system.attributes.hp.value";
export const TEMP_HP = "system.attributes.hp.temp";

/** `trait` is `dr`, `di` or `dv`: resistances, immunities or vulnerabilities. */
export function damageTypesAt(actor: Actor, trait: string): string[] {
  const types = listAt<string>(actor, `traits.${trait}.value`);
  return types.includes("ALL") ? Object.keys(config().damageTypes) : types;
}

/** What dnd5e would leave of a hit. Its own `calculateDamage` tells other modules, who would take a guess for a hit. */
export function damageTaken(actor: Actor, amount: number, type: string): number {
  const has = (trait: string): boolean => damageTypesAt(actor, trait).includes(type);
  if (has("di")) return 0;
  const is53 = isAtLeast("5.3.0");
  let left = amount;
  for (const key of is53 ? [type, "ALL"] : [type]) {
    const change = at(actor, `traits.dm.amount.${key}`);
    if (left && change) left = Math.max(0, left + valueOf(actor, change));
  }
  if (has("dr")) left = is53 ? Math.floor(left / 2) : left / 2;
  left = Math.floor(has("dv") ? left * 2 : left);
  return left < (numberAt(actor, "attributes.hp.dt") ?? 0) ? 0 : left;
}

/** The steps of dnd5e's `applyDamage` up to its write, which we make ourselves, together with the record. */
export function damageDealer(actor: Actor): DealDamage {
  return ({ rolled, type, direct, isFall }, after) => {
    const options = direct ? { ignore: true } : {};
    // Without `properties`, 5.2 throws for a creature that has a flat reduction of this type.
    const damage = {
      value: rolled,
      properties: new Set(isFall && config().falling ? ["falling"] : []),
      ...(!direct && { type }),
    };
    const calculated = (actor as Actor5e).calculateDamage([damage], options);
    if (!calculated) return null;
    const amount = Math.max(0, calculated.amount);
    const planned = after(amount);
    if (!amount || planned.hp === null) return { taken: amount, vitals: planned };

    const updates: Record<string, unknown> = { [HP]: planned.hp, [TEMP_HP]: planned.tempHp };
    if (!systemHooks.call("dnd5e.preApplyDamage", actor, amount, updates, options)) return null;
    const edited = (path: string, otherwise: number): number => {
      const value = updates[path];
      return typeof value === "number" && Number.isFinite(value) ? Math.max(0, Math.floor(value)) : otherwise;
    };
    const [hp, tempHp] = [edited(HP, planned.hp), edited(TEMP_HP, planned.tempHp)];
    const spared = hp + tempHp - planned.hp - planned.tempHp;
    const before = after(0);
    const taken = spared ? Math.max(0, (before.hp ?? 0) + before.tempHp - hp - tempHp) : amount;
    return { taken, vitals: { ...planned, hp, tempHp } };
  };
}

export function announceDamage(actor: Actor, amount: number): void {
  systemHooks.callAll("dnd5e.applyDamage", actor, amount, {});
}
