import type { SystemHost } from "../../foundry/game-system.ts";
import { listen } from "../../foundry/hooks/listen.ts";
import { notify } from "../../foundry/problems.ts";
import { rawFlag } from "../../foundry/storage/flags.ts";
import { setting } from "../../foundry/storage/settings.ts";
import { t } from "../../foundry/text.ts";
import type { Block, StandingEffect } from "../../core/standing-effect.ts";
import type { Condition } from "../../core/vocabulary.ts";
import { at, numberAt } from "./data.ts";

const effectsOn = (host: SystemHost, actor: Actor): StandingEffect[] =>
  (!setting("paused") && host.assess(actor)?.effects) || [];

const nameOf = (actor: Actor): string => actor.token?.name ?? actor.name;

/** Whether the module has put this condition on it. */
export function suffers(host: SystemHost, actor: Actor, condition: Condition): boolean {
  return effectsOn(host, actor).some(({ conditions }) => conditions?.includes(condition));
}

/** Whether an effect stops this. If so, the user is told. */
export function isBlocked(host: SystemHost, actor: Actor, block: Block): boolean {
  const cause = effectsOn(host, actor).find(({ blocks }) => blocks?.includes(block))?.name;
  if (cause) notify("warn", t(`HOSTILE.systems.blocked.${block}`, { name: nameOf(actor), cause }));
  return !!cause;
}

/** Whether an effect, or lack of air, stops it from being healed. If so, the healer is told. */
export function refusesHealing(host: SystemHost, actor: Actor, needsAir = true): boolean {
  const isOutOfAir = needsAir && suffers(host, actor, "suffocating");
  if (isOutOfAir) notify("warn", t("HOSTILE.systems.noHealing", { name: nameOf(actor) }));
  return isOutOfAir || isBlocked(host, actor, "healing");
}

/** For a system with no hook for healing, any rise of the stored hit points counts. `path` is where they are stored. */
export function limitHealing(path: () => string | undefined, allowed: (actor: Actor, healed: number) => number): void {
  listen("preUpdateActor", (actor, changed, { recursive }) => {
    const [hp, change] = [path(), { system: changed.system ?? {} }];
    const healed = (numberAt(change, hp) ?? NaN) - (numberAt(actor._source, hp) ?? NaN);
    if (!hp || !(healed > 0)) return;
    // An import, the module's own Undo and a new maximum are not healing.
    const max = hp.replace(/\w+$/, "max");
    const movesMaximum = at(change, max) !== undefined && at(change, max) !== at(actor, max);
    if (recursive === false || movesMaximum || rawFlag({ flags: changed.flags ?? {} }, "record")) return;
    const lost = healed - allowed(actor, healed);
    if (lost) foundry.utils.setProperty(change.system, hp, (numberAt(change, hp) ?? 0) - lost);
  });
}
