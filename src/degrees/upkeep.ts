import * as v from "valibot";
import { adjustmentCost } from "../rulebooks/degrees/index.ts";
import { listen } from "../foundry/hooks/listen.ts";
import { defineCommand } from "../foundry/writer/commands.ts";
import { documentAt } from "../foundry/uuids.ts";
import { refusal } from "../foundry/text.ts";
import { turnsSince } from "../engine/motion/turns.ts";
import { scenesInPlay } from "../foundry/creatures/identity.ts";
import { viewOf } from "../foundry/map/scene-view.ts";
import { checkWriter, enqueue } from "../foundry/writer/writer.ts";
import { dialOf } from "./chamber.ts";
import { checkAbility, type Held, payFor, sphereFlag, spheres, tell } from "./sphere.ts";
import { findToken, tokenFrom } from "./squares.ts";
import { powerOf } from "./training.ts";

const progressOf = ({ round, turn }: Combat): number => round * 10_000 + (turn ?? 0);

async function end({ region, sphere }: Held, line: "ended" | "lapsed"): Promise<void> {
  checkWriter();
  await region.delete();
  const token = findToken(sphere.token);
  if (token) await tell(token, line);
}

/** Pays for a sphere or ends it. It names the Region, so that an old card cannot touch a later sphere. */
export const settleSphere = defineCommand(
  "settleSphere",
  v.object({ actor: v.string(), region: v.string(), pay: v.boolean() }),
  {
    owner: ({ actor }) => actor,
    whySpent({ region: uuid, pay }) {
      const region = documentAt(uuid);
      const sphere = region instanceof RegionDocument && sphereFlag.read(region);
      if (!sphere) return "HOSTILE.degrees.adjustment.over";
      return pay && sphere.due === undefined && "HOSTILE.degrees.adjustment.nothingDue";
    },
    async run({ actor, region, pay }) {
      const held = spheres().find((each) => each.region.uuid === region && each.sphere.actor === actor);
      if (!held) throw refusal("HOSTILE.degrees.adjustment.over");
      if (!pay) return end(held, "ended");
      const { due, ...sphere } = held.sphere;
      const token = tokenFrom(sphere.token);
      checkAbility(token.actor, dialOf(held.region));
      await tell(token, "kept", { payment: await payFor(token, sphere, () => sphereFlag.write(held.region, sphere)) });
    },
  },
);

async function keepUp(combatId: string): Promise<void> {
  const combat = game.combats.get(combatId);
  if (!combat) return;
  for (const held of spheres(scenesInPlay())) {
    const { region, sphere } = held;
    const token = findToken(sphere.token);
    const view = token && viewOf(token);
    const turn = view?.combat?.id === combatId && view.combat.combatant && turnsSince(view, sphere.turn).at(-1);
    if (sphere.turn?.combat === combatId && sphere.due !== undefined) {
      if (progressOf(combat) > sphere.due) await end(held, "lapsed");
    } else if (token && turn) {
      const cost = adjustmentCost(sphere.magnitude, powerOf(token.actor));
      const about = { actor: sphere.actor, region: region.uuid };
      checkWriter();
      await sphereFlag.write(region, { ...sphere, turn, due: progressOf(combat) });
      await tell(token, "upkeep", {}, [
        settleSphere.button({ key: "HOSTILE.degrees.adjustment.pay", data: { cost } }, { ...about, pay: true }),
        settleSphere.button({ key: "HOSTILE.degrees.adjustment.end" }, { ...about, pay: false }),
      ]);
    }
  }
}

/** Nobody could pay for a sphere whose user or combat is gone. */
async function endAbandoned(): Promise<void> {
  for (const held of spheres()) {
    const { turn } = held.sphere;
    if (!findToken(held.sphere.token) || (turn && !game.combats.has(turn.combat))) await end(held, "ended");
  }
}

export function installUpkeep(): void {
  listen("hostile-worlds.internal.turns", (combat) => enqueue(() => keepUp(combat)));
  listen(["deleteCombat", "deleteToken", "deleteActor"], () => enqueue(endAbandoned));
  listen(
    "hostile-worlds.internal.cleanup",
    (documents) => void documents.push(...spheres().map(({ region }) => region)),
  );
}
