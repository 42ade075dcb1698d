import * as v from "valibot";
import { changeAilments as change, reset } from "../../app/rulings.ts";
import type { Ailment } from "../../core/ailment.ts";
import { ABILITIES, type Ability } from "../../core/vocabulary.ts";
import { OFF_BALANCE } from "../../rulebooks/falling.ts";
import { recordFlag } from "../creatures/creature-port.ts";
import { idOf, shapeOf, whereIs } from "../creatures/identity.ts";
import { MODULE_ID } from "../module-id.ts";
import { events, runner } from "../runtime.ts";
import { type Flagged, scopeDamage } from "../storage/flags.ts";
import { deletion } from "../storage/generation.ts";
import { profileFlag } from "../storage/profiles.ts";
import { refusal } from "../text.ts";
import { actorAt } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";
import { registry } from "../storage/rulebooks.ts";
import { partyMembers } from "../travel/party.ts";

/** In the shape that it has now. */
export function demandActor(uuid: string): Actor {
  const actor = actorAt(uuid);
  if (!actor) throw refusal("HOSTILE.problem.gone");
  return shapeOf(actor, whereIs(actor));
}

/** Call it inside a job of the writer's. */
export function changeAilments(actor: Actor, how: (afflictions: Ailment[]) => Ailment[]): Promise<void> {
  return change(runner(), idOf(actor), how);
}

const onActor = v.object({ actor: v.string() });

export const spendOffBalance = defineCommand("spendOffBalance", onActor, {
  owner: ({ actor }) => actor,
  run: ({ actor }) =>
    changeAilments(demandActor(actor), (afflictions) => afflictions.filter(({ id }) => id !== OFF_BALANCE)),
});

const restoreCommand = defineCommand(
  "restore",
  v.object({ ...onActor.entries, ability: v.optional(v.picklist(ABILITIES)) }),
  {
    run: ({ actor, ability }) =>
      changeAilments(demandActor(actor), (afflictions) => registry().restore(afflictions, ability)),
  },
);

export function restoreDrain({ uuid }: Actor, ability?: Ability): Promise<void> {
  return restoreCommand.send({ actor: uuid, ability });
}

async function dropDamagedData(actor: Flagged): Promise<void> {
  if (scopeDamage(actor)) await actor.update(deletion("flags", MODULE_ID));
  for (const flag of [recordFlag, profileFlag])
    if (flag.open(actor).state === "damaged") await actor.update(flag.update(null));
}

const resetCommand = defineCommand("reset", onActor, {
  async run({ actor: uuid }) {
    const actor = demandActor(uuid);
    await dropDamagedData(actor);
    await reset(runner(), idOf(actor));
  },
});

/** Forgets a creature's clocks, waiting steps and ailments, all but drain. It also replaces damaged data. */
export function resetClocks({ uuid }: Actor): Promise<void> {
  return resetCommand.send({ actor: uuid });
}

const summonParty = defineCommand("partyIsHere", v.object({ scene: v.string() }), {
  async run(place) {
    if (!game.scenes.has(place.scene)) throw refusal("HOSTILE.problem.notAPlace");
    events().partyArrived(partyMembers().map(idOf), place);
    await runner().roster.saveArrivals();
  },
});

export function partyIsHere(scene: Scene): Promise<void> {
  return summonParty.send({ scene: scene.id ?? "" });
}
