import type { StandingEffect } from "../../core/standing-effect.ts";
import {
  activeEffectData,
  type DocumentChanges,
  differenceOf,
  isDisabled,
  isEmpty,
  isOurs,
  wanted,
  writeDifference,
} from "./carried.ts";
import { lookOf } from "./look.ts";
import { listedStatus, statusEffect } from "./statuses.ts";

/** Nothing is known of the sheet, so an effect is only a name, its statuses and an icon. */
function difference(actor: Actor, effects: StandingEffect[]): DocumentChanges {
  const all = effects.flatMap((effect) => {
    const { id, conditions = [] } = effect;
    const look = lookOf(
      effect,
      conditions.filter((condition) => !listedStatus(condition)),
    );
    const statuses = conditions.map((condition) => listedStatus(condition) ?? condition);
    const img = statusEffect(statuses[0])?.img ?? undefined;
    return look.hasIcon ? wanted(id, activeEffectData(look, statuses, img), isDisabled) : [];
  });
  return differenceOf(actor.effects.filter(isOurs), all);
}

export const hasEffects = (actor: Actor, effects: StandingEffect[]): boolean => isEmpty(difference(actor, effects));

export const applyEffects = (actor: Actor, effects: StandingEffect[]): Promise<void> =>
  writeDifference(actor, "ActiveEffect", difference(actor, effects));
