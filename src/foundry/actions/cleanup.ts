import * as v from "valibot";
import { listen } from "../hooks/listen.ts";
import { MODULE_ID } from "../module-id.ts";
import { events, gameSystem } from "../runtime.ts";
import type { Flagged } from "../storage/flags.ts";
import { deletion } from "../storage/generation.ts";
import { setSetting, setting } from "../storage/settings.ts";
import { defineCommand } from "../writer/commands.ts";
import { emit } from "../writer/socket.ts";
import { isWriter } from "../writer/writer.ts";
import { registry, writeRulebookSwitch } from "../storage/rulebooks.ts";
import { showWeather } from "../hooks/scene-weather.ts";

const isMarked = ({ flags }: { flags: object }): boolean => MODULE_ID in flags;

async function unmark(documents: Flagged[]): Promise<void> {
  await Promise.all(documents.filter(isMarked).map((document) => document.update(deletion("flags", MODULE_ID))));
}

async function cleanActor(actor: Actor): Promise<void> {
  if (!gameSystem().hasEffects(actor, [])) await gameSystem().applyEffects(actor, []);
  await unmark([actor, ...actor.items]);
}

const command = defineCommand("removeEverything", v.object({}), {
  async run() {
    const made: { delete(): Promise<unknown> }[] = [];
    Hooks.callAll("hostile-worlds.internal.cleanup", made);
    for (const document of made) await document.delete();
    for (const key of ["paused", "partySheltered"] as const) if (setting(key)) await setSetting(key, false);
    for (const key of ["worldEnvironment", "clock", "intents", "journey", "revisions"] as const)
      if (setting(key)) await setSetting(key, "");
    // A rulebook that acts where nothing is set would start again at once.
    for (const book of registry().rulebooks)
      if (!registry().with([book]).isOrdinary({})) await writeRulebookSwitch(book.id, false);
    for (const scene of game.scenes) await showWeather(scene, undefined);
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    await unmark([...game.scenes, ...game.scenes.contents.flatMap((scene) => scene.regions.contents), ...tokens]);
    // Base actors go first, so that their tokens are left with only what is their own.
    await Promise.all(game.actors.map(cleanActor));
    await Promise.all(tokens.flatMap(({ actorLink, actor }) => (!actorLink && actor ? cleanActor(actor) : [])));
    await unmark([...game.items, ...game.users]);
    // A player's own roll is theirs to keep.
    const isOurs = (message: ChatMessage): boolean => isMarked(message) && message.content.includes("hw-card");
    await ChatMessage.deleteDocuments(game.messages.filter(isOurs).map(({ id }) => id));
    await unmark(game.messages.contents);
    events().everythingRemoved();
    emit({ type: "cleaned", id: "" });
  },
});

/** Removes every flag, effect and card of ours. Damage and exhaustion already dealt are the game's, and stay. */
export function removeEverything(): Promise<void> {
  return command.send({});
}

/** The other clients forget what they knew too, or one of them would write it back on taking over. */
export function hearOfCleanup(): void {
  listen(
    "hostile-worlds.internal.signal",
    ({ type }) => void (type === "cleaned" && !isWriter() && events().everythingRemoved()),
  );
}
