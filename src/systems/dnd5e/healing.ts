import type { SystemHost } from "../../foundry/game-system.ts";
import { listen } from "../../foundry/hooks/listen.ts";
import { numberAt } from "../generic/data.ts";
import { exhaustionOf } from "./exhaustion.ts";
import { isBlocked, refusesHealing } from "../generic/healing.ts";
import { targetedTokens } from "../generic/targets.ts";
import { isModern } from "./api.ts";
import { HP } from "./damage.ts";
import { keysOf } from "./known-traits.ts";

/** These end a reduction of one score. Lesser Restoration, and Star Wars 5e's plain Restoration, do not. */
const RESTORES_A_SCORE = ["greaterrestoration", "improvedrestoration"];

interface RestResult {
  updateData: Record<string, unknown>;
}

const EXHAUSTION = "system.attributes.exhaustion";

const hpOf = (actor: Actor): number => numberAt(actor, "attributes.hp.value") ?? 0;

/** An update's keys may be dotted or nested. */
function replace(updates: Record<string, unknown>, path: string, value: number | null): void {
  if (path in updates) updates[path] = value;
  else foundry.utils.setProperty(updates, path, value);
}

/** Holds back what effects block. Under the 2014 rules lack of air blocks healing too: the 2024 rules exhaust instead. */
export function installHealing(host: SystemHost): void {
  const rises = (actor: Actor, hp: unknown): boolean => Number(hp) > hpOf(actor);
  const isRefused = (actor: Actor, hp: unknown): boolean =>
    rises(actor, hp) && refusesHealing(host, actor, !isModern());
  listen(
    "dnd5e.preApplyDamage",
    (actor: Actor, _amount: number, updates: Record<string, unknown>, { isDelta }: { isDelta?: boolean }) => {
      // A total typed into the token's bar is bookkeeping.
      if (isDelta !== false && isRefused(actor, foundry.utils.getProperty(updates, HP)))
        replace(updates, HP, hpOf(actor));
    },
  );
  // Returning false keeps the hit die too.
  listen(
    "dnd5e.rollHitDieV2",
    (_rolls: Roll[], { subject, updates }: { subject: Actor; updates: { actor: Record<string, unknown> } }) =>
      !isRefused(subject, updates.actor[HP]),
  );
  listen("dnd5e.preRestCompleted", (actor: Actor, result: RestResult) => {
    const { updateData } = result;
    const [hp, exhaustion] = [HP, EXHAUSTION].map((path) => foundry.utils.getProperty(updateData, path));
    if (isRefused(actor, hp) || (rises(actor, hp) && isBlocked(host, actor, "restHealing"))) {
      replace(updateData, HP, hpOf(actor));
      // The rest's card reports these.
      foundry.utils.mergeObject(result, { dhp: 0, deltas: { hitPoints: 0 } });
    }
    if (Number(exhaustion) < (exhaustionOf(actor) ?? 0) && isBlocked(host, actor, "restExhaustion"))
      replace(updateData, EXHAUSTION, exhaustionOf(actor));
  });
  listen("dnd5e.postUseActivity", ({ actor, item }: { actor: Actor | null; item: Item }) => {
    if (actor && keysOf(item).some((key) => RESTORES_A_SCORE.includes(key)))
      host.restorationCast(actor, item.name, targetedTokens());
  });
}
