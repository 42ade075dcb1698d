import { HOUR_SECONDS } from "../../core/vocabulary.ts";
import type { SystemHost } from "../../foundry/game-system.ts";
import { listen } from "../../foundry/hooks/listen.ts";
import { isBlocked } from "../generic/healing.ts";
import { asPf2eItem } from "./api.ts";
import { setCondition } from "./conditions.ts";

const NIGHT_SECONDS = 8 * HOUR_SECONDS;

/** Fatigue that went this shortly before a rest ended was taken by that rest. */
const REST_TAKES_MS = 5000;

/** Rest for the Night never moves the clock. Its one hook comes after it, so blocked fatigue has to be put back. */
export function installRests(host: SystemHost): void {
  const fatigueEnded = new Map<string, number>();
  listen("deleteItem", (item, _options, userId) => {
    if (userId === game.user.id && item.actor && asPf2eItem(item).slug === "fatigued")
      fatigueEnded.set(item.actor.uuid, Date.now());
  });
  listen("pf2e.restForTheNight", async (actor: Actor) => {
    // The rest raises the hit points in memory first, and they would stay raised if its write was refused.
    actor.reset();
    const wasFatigued = Date.now() - (fatigueEnded.get(actor.uuid) ?? -Infinity) < REST_TAKES_MS;
    fatigueEnded.delete(actor.uuid);
    if (wasFatigued && isBlocked(host, actor, "restExhaustion")) await setCondition(actor, "fatigued", 1);
    host.longRested(actor);
    host.rested(actor, NIGHT_SECONDS);
  });
}
