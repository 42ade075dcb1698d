import { describeChanges } from "../../core/rulebook/effect-parts.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import { effectsToApply } from "./collapse.ts";
import { type PendingUpdate, addEntry, nextKey } from "../pending-update.ts";
import { isSame } from "../../core/plain-data.ts";

/** What the creature should have on its sheet now. What waits for the GM, and what the table must do by hand, gets an entry. */
export function settleStanding(
  update: PendingUpdate,
  cannotApply: (effect: StandingEffect) => (keyof StandingEffect)[],
): StandingEffect[] {
  const { record } = update;
  const effects = effectsToApply(update);
  const byHand = effects.flatMap((effect) => describeChanges(effect, cannotApply(effect)));
  if (!isSame(byHand, record.announcedEffects ?? [])) addEntry(update, { key: nextKey(update), state: "done", byHand });
  record.announcedEffects = byHand.length ? byHand : undefined;
  return effects;
}
