import * as v from "valibot";
import { statusOf } from "../creatures/status.ts";
import { listen } from "../hooks/listen.ts";
import { fill, gaugeFlag, itemWith, newFilling, storedGauge, supplyFlag } from "../storage/supplies.ts";
import { refusal } from "../text.ts";
import { actorAt } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";
import { demandActor } from "./creatures.ts";

/** What is left in each equipped item that can run out. */
export function getSupplies(token: TokenDocument): { item: string; secondsLeft: number }[] {
  if (!(token instanceof TokenDocument) || !token.actor) throw refusal("HOSTILE.problem.notAToken");
  const status = statusOf(token);
  return (status?.supplies ?? []).flatMap(({ id, secondsLeft }) => {
    const item = status && itemWith(status.actor, id);
    return item ? { item: item.uuid, secondsLeft } : [];
  });
}

const itemOf = ({ actor, supply }: { actor: string; supply: string }): Item | undefined =>
  actorAt(actor) ? itemWith(demandActor(actor), supply) : undefined;

/** For buttons. Each is about one filling, and so is spent once it has been pressed. */
defineCommand("refill", v.object({ actor: v.string(), supply: v.string() }), {
  owner: ({ actor }) => actor,
  whySpent: (data) => !itemOf(data) && "HOSTILE.supply.refilledOrGone",
  async run(data) {
    const item = itemOf(data);
    if (item) await fill(item);
  },
});

/**
 * An item changes hands by being copied, and what it holds is written only when something falls due. So the copy asks
 * its last user's gauge what is left now, and becomes a filling of its own.
 */
export function installSupplies(): void {
  listen("preCreateItem", (item) => {
    const stored = storedGauge(item);
    if (!stored) return;
    const user = stored.user && actorAt(stored.user.creature);
    const gauge = user && statusOf(user)?.gaugesIfRun?.find(({ id }) => id === stored.user?.supply);
    const filling = newFilling();
    item.updateSource({
      ...supplyFlag.update({ ...supplyFlag.read(item), filling }),
      ...gaugeFlag.update({
        filling,
        lastsSeconds: stored.lastsSeconds,
        secondsLeft: Math.min(stored.secondsLeft, gauge?.secondsLeft ?? Infinity),
      }),
    });
  });
}
