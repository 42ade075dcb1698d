import { listen } from "../../foundry/hooks/listen.ts";
import { MINUTE_SECONDS } from "../../core/vocabulary.ts";
import type { SystemHost } from "../../foundry/game-system.ts";
import { foreignSetting } from "../../foundry/storage/settings.ts";

interface Rest {
  /** In minutes. */
  duration: number;
  advanceTime?: boolean;
  /** The card of a group's rest that a member is answering. */
  request?: unknown;
  /** Ours. A group hands its configuration on to its members. */
  hwGroup?: boolean;
  /** Ours. Whether `advanceTime` was on at any point. */
  hwWasTimed?: boolean;
}

/** Calendaria turns `advanceTime` on before a rest, then off again, and moves the clock itself, perhaps later. */
function calendariaPasses(rest: Rest): boolean {
  const isOn = (key: string): boolean => foreignSetting("calendaria", key) === true;
  return !!(rest.hwGroup || rest.hwWasTimed) && isOn("advanceTimeOnRest") && !isOn("clockLocked");
}

/** A group's rest counts once, not once for each member. */
export function installRests(host: SystemHost): void {
  const groupRests = new WeakMap<Actor, Rest>();
  const finish = (actor: Actor, rest: Rest | undefined): void => {
    if (!rest?.duration) return;
    const movesClock = game.user.isGM && (rest.advanceTime || calendariaPasses(rest));
    if (!movesClock) host.rested(actor, rest.duration * MINUTE_SECONDS);
  };
  // Whether our listeners run before Calendaria's or after, one of these sees `advanceTime` on.
  for (const hook of ["preShortRest", "preLongRest", "shortRest", "longRest"]) {
    listen(`dnd5e.${hook}`, (_actor: Actor, rest: Rest) => {
      if (rest.advanceTime) rest.hwWasTimed = true;
    });
  }
  for (const hook of ["shortRest", "longRest"]) {
    listen(`dnd5e.${hook}`, (actor: Actor, rest: Rest) => {
      if (String(actor.type) === "group") groupRests.set(actor, Object.assign(rest, { hwGroup: true }));
    });
  }
  listen("dnd5e.groupRestCompleted", (group: Actor) => finish(group, groupRests.get(group)));
  listen("dnd5e.restCompleted", (actor: Actor, result: { type: string }, rest: Rest) => {
    if (result.type === "long") host.longRested(actor);
    if (!rest.hwGroup && !rest.request) finish(actor, rest);
  });
}
