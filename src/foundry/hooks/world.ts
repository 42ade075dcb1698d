import { noteAnswer, refuseLateAnswer } from "../chat/answers.ts";
import { rowsOf } from "../chat/chat-port.ts";
import { placeAnnouncer } from "../chat/place-card.ts";
import { protectionWatcher } from "../chat/protections.ts";
import { questionFlag } from "../chat/skip-question.ts";
import { takeEndedEffects } from "../creatures/effects-in-force.ts";
import { creaturesOf, idOf, linkedToken } from "../creatures/identity.ts";
import { followMoves } from "../map/moves.ts";
import { MODULE_ID } from "../module-id.ts";
import { caches, events, gameSystem, runner } from "../runtime.ts";
import { isEverHazardous, isHidden, placesChanged } from "../storage/places.ts";
import { tokenAt } from "../uuids.ts";
import { listen } from "./listen.ts";
import { followAuras } from "./auras.ts";
import { followSchedules } from "./schedules.ts";
import { daySeconds, firstMidnight } from "../calendar.ts";

// Every hook that the Runner follows. Each only says what happened: `app/events.ts` decides what follows.

const ourChanges = (changes: object): string[] =>
  Object.keys(foundry.utils.getProperty(changes, `flags.${MODULE_ID}`) ?? {});

/** Whether an update sets an environment, and wants a card. The key may come with an operator: `==environment`. */
const isNews = (changes: object, options: object): boolean =>
  ourChanges(changes).some((key) => key.endsWith("environment")) &&
  !foundry.utils.getProperty(options, `${MODULE_ID}.quiet`);

const changesAny = (changes: object, keys: string[]): boolean =>
  Object.keys(changes).some((changed) => keys.some((key) => changed.endsWith(key)));

const isPlayer = (userId: string): boolean => !game.users.get(userId)?.isGM;

function followTime(): void {
  // Foundry has no hook for a change of calendar.
  let day = [daySeconds(), firstMidnight()].join();
  listen(["updateWorldTime", "createSetting", "updateSetting"], () => {
    const before = day;
    day = [daySeconds(), firstMidnight()].join();
    if (day !== before) placesChanged();
  });
  listen("updateWorldTime", (worldTime: number, delta: number, options?: object) => {
    const sheltered = foundry.utils.getProperty(options ?? {}, `${MODULE_ID}.shelteredSeconds`);
    events().timePassed(
      worldTime,
      delta,
      typeof sheltered === "number" ? sheltered : undefined,
      takeEndedEffects(worldTime),
    );
  });
  const combatChanged = ({ id }: Combat): void => events().combatChanged(id ?? "");
  // Removing a combatant can pass the turn on with no update of the combat.
  listen(["createCombat", "updateCombat", "deleteCombat", "combatTurnChange"], combatChanged);
  // The combat puts its order and its turn right only after these hooks.
  listen(["createCombatant", "updateCombatant", "deleteCombatant"], ({ parent }: Combatant) => {
    if (parent) queueMicrotask(() => combatChanged(parent));
  });
  listen(["userConnected", "pauseGame"], () => events().waitingChanged());
}

function followPlaces(): void {
  const announce = placeAnnouncer();
  const activated = (scene: Scene): void => events().arrived(scene.tokens.map(linkedToken));
  listen("hostile-worlds.internal.placesChanged", (scene) => {
    if (!scene || runner().roster.isPlayedOn(scene.id ?? "")) events().creatureChanged();
    else runner().wake();
  });
  listen("updateScene", (scene, changes, options) => {
    if (changesAny(changes, ["tokens"])) events().linksChanged();
    if (changes.active) activated(scene);
    if ("active" in changes) events().placesChanged();
    if (changesAny(changes, ["flags", "regions"])) placesChanged(scene);
    const isHazardous = (): boolean => isEverHazardous(scene);
    if (isNews(changes, options) || (changes.active && isHazardous())) announce(scene);
  });
  listen(["createScene", "deleteScene"], (scene: Scene) => {
    placesChanged(scene);
    events().linksChanged();
    if (!game.scenes.has(scene.id ?? "")) events().somethingDeleted();
    else if (scene.active) activated(scene);
  });
  listen(["createRegion", "updateRegion", "deleteRegion"], ({ parent }: RegionDocument) => placesChanged(parent));
  listen("updateRegion", (region, changes, options) => {
    if (!isHidden(region) && (isNews(changes, options) || "hidden" in changes)) announce(region);
  });
  listen("hostile-worlds.internal.settingChanged", (key) => {
    if (key === "clock") events().clockStored();
    else if (key === "journey") events().placesChanged();
    else if (!["writer", "intents", "revisions"].includes(key)) placesChanged();
    if (key === "worldEnvironment") announce("world");
  });
}

function followTokens(): void {
  const isInPlay = ({ parent }: TokenDocument): boolean => runner().roster.isPlayedOn(parent?.id ?? "");
  listen("createToken", (token, _options, userId) => {
    events().tokenCreated(linkedToken(token), isPlayer(userId));
    if (!token.actorLink && isInPlay(token) && token.actor) events().creatureCreated(idOf(token.actor));
  });
  listen("deleteToken", (token, options) => {
    events().tokenDeleted(linkedToken(token));
    // A revert to an unlinked token's own shape makes a new token, and names it here.
    const successor = tokenAt(String(foundry.utils.getProperty(options, `replacements.${token.id}`)));
    if (!token.actorLink && token.actor && successor?.actor)
      events().creatureReplaced(idOf(token.actor), idOf(successor.actor));
  });
  listen("updateToken", (token, changes) => {
    if (changesAny(changes, ["actorLink", "actorId"])) return events().linksChanged();
    // A change of position is followed by `moveToken`, which has the whole path.
    const hasChanged = changesAny(changes, ["delta", "hidden", "width", "height", "movementAction"]);
    if (!(hasChanged || changesAny(changes, ["flags"])) || !isInPlay(token)) return;
    // Every drift stores the token's motion, which matters to the hazards only if it may lift a flyer off the ground.
    const isOnlyMotion =
      !hasChanged && Object.keys(changes.flags ?? {}).length === 1 && ourChanges(changes).join() === "motion";
    for (const id of creaturesOf(token))
      if (!isOnlyMotion || runner().records.mightMatch(id, ({ situation }) => situation.creature.flies))
        events().creatureChanged(id);
  });
  listen("moveToken", (token, { passed, method }, _operation, user) => {
    const teleports =
      (method === "api" || method === "dragging") &&
      passed.waypoints.some(({ action }) => CONFIG.Token.movement.actions[action]?.teleport);
    if (!user.isGM || teleports) events().arrived([linkedToken(token)]);
  });
}

/** Unlinked tokens take after their base actor, with no hook of their own. */
function actorChanged(actor: Actor): void {
  // Actors in compendiums fire the same hooks, and are not in play.
  if (actor.pack) return;
  events().creatureChanged(idOf(actor));
  if (actor.isToken) return;
  for (const id of runner().roster.inPlay().keys()) if (id.endsWith(`.${actor.uuid}`)) events().creatureChanged(id);
}

function followActors(): void {
  const watchProtections = protectionWatcher();
  const isThing = (actor: Actor): boolean => !gameSystem().isCreature(actor);
  const things = new WeakSet<Actor>(game.actors.filter(isThing));
  const partyChanged = (): void => {
    caches().party = undefined;
    events().placesChanged();
  };
  listen("createActor", (actor, options) => {
    if (actor.pack) return;
    if (isThing(actor)) things.add(actor);
    partyChanged();
    // An import that keeps its id gives old tokens their actor back.
    if (options.keepId) events().linksChanged();
    if (idOf(actor) === actor.uuid) events().creatureCreated(actor.uuid);
  });
  listen("deleteActor", () => {
    partyChanged();
    events().linksChanged();
    events().somethingDeleted();
  });
  listen("updateUser", (_user, changes) => void ("role" in changes && partyChanged()));
  listen("updateActor", (actor, changes, options, userId) => {
    const ours = ourChanges(changes);
    // The writer names the user for whom it makes an edit.
    const askedBy = !isPlayer(userId) && foundry.utils.getProperty(options, `${MODULE_ID}.askedBy`);
    watchProtections(actor, game.users.get(String(askedBy || userId)));
    if (ours.includes("arrival")) events().arrivalStored(idOf(actor));
    if (changesAny(changes, ["ownership"])) partyChanged();
    // A group's members may have changed, or a creature may have become a loot pile or stopped being one.
    if (!actor.isToken && (isThing(actor) ? things.add(actor) : things.delete(actor))) events().linksChanged();
    if (!changes.system && ours.join() === "record") events().recordStored(idOf(actor));
    else actorChanged(actor);
  });
  for (const name of ["Item", "ActiveEffect"] as const) {
    listen([`create${name}`, `update${name}`, `delete${name}`], ({ parent }: { parent: unknown }) => {
      const actor = parent instanceof Item ? parent.parent : parent;
      if (actor instanceof Actor) actorChanged(actor);
    });
  }
}

function followChat(): void {
  for (const message of game.messages) noteAnswer(message, message.author);
  listen("preCreateChatMessage", refuseLateAnswer);
  listen("createChatMessage", (message, _options, userId) => noteAnswer(message, game.users.get(userId), true));
  listen("deleteChatMessage", (message) => {
    for (const { actor } of rowsOf(message) ?? []) events().creatureChanged(actor);
    if (questionFlag.read(message)) events().somethingDeleted();
  });
}

export function followTheWorld(): void {
  events().started();
  followAuras();
  followTime();
  followSchedules();
  followPlaces();
  followTokens();
  followMoves();
  followActors();
  followChat();
  listen("hostile-worlds.internal.tookOver", () => events().tookOver());
}
