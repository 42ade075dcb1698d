import * as v from "valibot";
import type { CreatureId, TravelPort } from "../../app/ports.ts";
import { dailyNeeds } from "../../rulebooks/travel/needs.ts";
import { shapeOf, whereIs } from "../creatures/identity.ts";
import { listen } from "../hooks/listen.ts";
import { gameSystem } from "../runtime.ts";
import { defineFlag } from "../storage/flags.ts";
import { profileOf } from "../storage/profiles.ts";
import { actorAt } from "../uuids.ts";
import { checkWriter, inTime } from "../writer/writer.ts";
import { changeStock, provisionsOn } from "./provisions.ts";

/** On an Actor: the key of the last day of a journey on which it rested. */
const restedFlag = defineFlag("restedOn", v.string());

function actorOf(id: CreatureId): Actor | null {
  const actor = actorAt(id);
  return actor && shapeOf(actor, whereIs(actor));
}

/** The key goes into the rest's own update, so that no crash can come between the two. */
async function rest(id: CreatureId, key: string): Promise<void> {
  const [actor, system] = [actorOf(id), gameSystem()];
  const takeRest = actor && system.travel.restOf(actor);
  if (!takeRest || restedFlag.read(actor) === key) return;
  const stopListening = listen("preUpdateActor", (updated, changes) => {
    if (updated === actor) foundry.utils.mergeObject(changes, restedFlag.update(key));
  });
  try {
    checkWriter();
    await inTime(takeRest());
  } finally {
    stopListening();
  }
  if (restedFlag.read(actor) !== key) await restedFlag.write(actor, key);
  await system.settleVitals(actor, system.read(actor, profileOf(actor)).vitals);
}

/** Those of the party, and of the game system's own group. */
export function provisionsOf(party: CreatureId[]): ReturnType<typeof provisionsOn> {
  const group = gameSystem().travel.party();
  const carried = party.flatMap((owner) => {
    const actor = actorAt(owner);
    return actor ? provisionsOn(actor).map((provision) => ({ ...provision, owner })) : [];
  });
  return [...carried, ...(group ? provisionsOn(group) : [])];
}

export const travelPort: TravelPort = {
  async advanceTime(seconds) {
    checkWriter();
    await inTime(game.time.advance(seconds));
  },
  dailyNeeds,
  provisions: provisionsOf,
  changeStock,
  knowsRest(id) {
    const actor = actorOf(id);
    return !!actor && !!gameSystem().travel.restOf(actor);
  },
  rest,
};
