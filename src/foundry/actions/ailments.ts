import * as v from "valibot";
import { applyAtOnce, cure, endLongRest } from "../../app/ailments.ts";
import { findAilment } from "../../core/ailment.ts";
import { hasTrigger } from "../../core/hazard.ts";
import { ailmentName } from "../../core/names.ts";
import { changeOfLevel } from "../../core/rulebook/by-hand.ts";
import type { Rulebook } from "../../core/rulebook/format.ts";
import { BOOKKEEPING } from "../../rulebooks/sw5e/air.ts";
import { postNotice } from "../chat/notices.ts";
import { actorOfToken, idOf, publicName } from "../creatures/identity.ts";
import { recordOf, statusOf } from "../creatures/status.ts";
import { listen } from "../hooks/listen.ts";
import { MODULE_ID } from "../module-id.ts";
import { gameSystem, runner } from "../runtime.ts";
import { registry } from "../storage/rulebooks.ts";
import { refusal } from "../text.ts";
import { defineCommand } from "../writer/commands.ts";
import { checkedForGm } from "../writer/edits.ts";
import { enqueue } from "../writer/writer.ts";
import { demandActor } from "./creatures.ts";

export interface GivableAilment {
  id: string;
  book: Rulebook;
  name: string;
  label: string;
  maxLevel: number;
}

/** Those of the world's books and the library's. The module's own come only from their hazards. */
export function givableAilments(): GivableAilment[] {
  return registry().books.flatMap((book) =>
    Object.entries(book.ailments).map(([name, { label, maxLevel = 1 }]) => {
      return { id: `${book.id}.${name}`, book, name, label, maxLevel };
    }),
  );
}

export function getAilments(token: TokenDocument): Record<string, number> {
  const ailments = statusOf(actorOfToken(token))?.afflictions.map(({ ailment }) => ailment) ?? [];
  return Object.fromEntries(ailments.flatMap(({ id, level = 1 }) => (BOOKKEEPING.includes(id) ? [] : [[id, level]])));
}

export const ailmentCommand = defineCommand(
  "setAilment",
  v.object({ actor: v.string(), id: v.string(), level: v.number() }),
  {
    run({ actor: uuid, id, level }) {
      const actor = demandActor(uuid);
      const givable = givableAilments().find((each) => each.id === id);
      if (!givable && !level && findAilment(recordOf(actor)?.afflictions, id)) return cure(runner(), idOf(actor), id);
      if (!givable) throw refusal("HOSTILE.ailment.unknown", { id });
      const { book, name, label, maxLevel } = givable;
      if (!Number.isInteger(level) || level < 0 || level > maxLevel)
        throw refusal("HOSTILE.ailment.badLevel", { maxLevel, name: label });
      return applyAtOnce(runner(), idOf(actor), (where) => changeOfLevel({ ...where, book }, name, level));
    },
  },
);

export async function setAilment(token: TokenDocument, id: string, level: number): Promise<void> {
  const actor = checkedForGm(() => actorOfToken(token));
  if (!gameSystem().isCreature(actor)) throw refusal("HOSTILE.creature.notACreature");
  // On its way to the writer NaN would become null.
  await ailmentCommand.send({ actor: actor.uuid, id: String(id), level: Number.isFinite(level) ? level : -1 });
}

const restCommand = defineCommand("endLongRest", v.string(), {
  owner: (uuid) => uuid,
  run: (uuid) => endLongRest(runner(), idOf(demandActor(uuid))),
});

export async function longRestEnded(actor: Actor): Promise<void> {
  if (statusOf(actor)?.assessment.hazards.some((hazard) => hasTrigger(hazard, "rest")))
    await restCommand.send(actor.uuid);
}

async function cureByDeletion(actor: Actor, id: string, user: User | undefined): Promise<void> {
  const ailment = findAilment(recordOf(actor)?.afflictions, id);
  if (!ailment) return;
  await ailmentCommand.runInJob({ actor: actor.uuid, id, level: 0 });
  if (!user || user.isGM) return;
  const data = { user: user.name, name: publicName(actor), ailment: ailmentName(ailment) };
  await postNotice({ title: ailmentName(ailment), lines: [{ key: "HOSTILE.ailment.deleted", data }], audience: "gm" });
}

/** Whoever deletes an ailment's effect means to cure it. */
export function followCures(): void {
  listen(["deleteActiveEffect", "deleteItem"], (document: ActiveEffect | Item, options: object, userId: string) => {
    const { parent: actor } = document;
    const id = actor instanceof Actor && !actor.pack && gameSystem().effectIdOf(document);
    if (id && !foundry.utils.getProperty(options, `${MODULE_ID}.isOwn`))
      enqueue(() => cureByDeletion(actor, id, game.users.get(userId)), { urgent: true });
  });
}
