import { listen } from "../../foundry/hooks/listen.ts";
import * as v from "valibot";
import type { Vitals } from "../../engine/sheet.ts";
import { defineFlag } from "../../foundry/storage/flags.ts";
import { numberAt } from "../generic/data.ts";
import { isReshaped } from "./api.ts";

const EFFECT_ID = "dnd5eexhaustion0";
const EFFECT_HOOKS = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const;
const PATIENCE_MS = 3000;

/** On an Actor in dnd5e 6: a level that we stored and the effect may not show yet. */
const dueFlag = defineFlag("exhaustionDue", v.number());

const levelPath = (actor: Actor): string => (isReshaped(actor) ? "system.level" : "flags.dnd5e.exhaustionLevel");

/** The level on dnd5e's own effect, which is the one that its rolls use. */
function shownExhaustion(actor: Actor): number {
  const effect = actor.effects.get(EFFECT_ID);
  return Number(effect && foundry.utils.getProperty(effect, levelPath(actor))) || 0;
}

const storedExhaustion = (actor: Actor): number | null => numberAt(actor._source, "attributes.exhaustion");

/** In 5.x the stored level is the true one. In 6 it is the effect's, which can be changed alone. */
export function exhaustionOf(actor: Actor): number | null {
  return isReshaped(actor) ? (dueFlag.read(actor) ?? shownExhaustion(actor)) : storedExhaustion(actor);
}

export function exhaustionUpdate(actor: Actor, level: number | null): Record<string, unknown> {
  return { "system.attributes.exhaustion": level, ...(isReshaped(actor) && dueFlag.update(level)) };
}

/** Also true once somebody has stored another level, which is then not ours to enforce. */
function isSettled(actor: Actor, level: number): boolean {
  return shownExhaustion(actor) === level || storedExhaustion(actor) !== level;
}

function untilSettled(actor: Actor, level: number): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      stopListening();
      resolve();
    };
    const check = (): void => (isSettled(actor, level) ? finish() : undefined);
    const timer = setTimeout(finish, PATIENCE_MS);
    const stopListening = listen(EFFECT_HOOKS, check);
  });
}

/** dnd5e writes the effect after the level, unawaited. If the client that should have done so is gone, this does. */
async function show(actor: Actor, level: number): Promise<void> {
  await untilSettled(actor, level);
  if (isSettled(actor, level)) return;
  if (!actor.effects.has(EFFECT_ID)) await actor.toggleStatusEffect("exhaustion", { active: true });
  const effect = actor.effects.get(EFFECT_ID);
  // dnd5e 6 throws if a level changes without this option.
  const options: object = { dnd5e: { originalLevel: shownExhaustion(actor) } };
  await (level ? effect?.update({ [levelPath(actor)]: level }, options) : effect?.delete());
}

export async function settleVitals(actor: Actor, { exhaustion }: Vitals): Promise<void> {
  if (exhaustion !== null && !isSettled(actor, exhaustion)) await show(actor, exhaustion);
  if (dueFlag.read(actor) !== undefined) await dueFlag.write(actor, null);
}
