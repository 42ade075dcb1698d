import type { StartedCombat, WorldPort } from "../../app/ports.ts";
import { DEFAULT_ENVIRONMENT, type Environment, layeredOneWay } from "../../core/environment.ts";
import { caches, gameSystem, runner } from "../runtime.ts";
import { asItIsNow, hasAnyEnvironment, scheduledAt, schedulesOn } from "../storage/places.ts";
import { actorAt } from "../uuids.ts";
import { ActorCreature, recordFlag } from "./creature-port.ts";
import { creaturesOf, idOf, linkedToken, placeOfToken, sceneAt, shapeOf, tokenIn } from "./identity.ts";
import { aurasWornBy } from "../storage/auras.ts";
import { onCalendarDay } from "../calendar.ts";

const everyToken = (): TokenDocument[] => game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

/** `game.combat` and `token.combatant` follow what this client is viewing, so neither is ever used. */
function startedCombat(id: string): StartedCombat | undefined {
  const combat = game.combats.get(id);
  if (!combat?.started) return undefined;
  return {
    id,
    round: combat.round,
    turn: combat.turn ?? -1,
    createdAt: combat._stats.createdTime ?? 0,
    order: combat.turns.map((combatant) => combatant.id ?? ""),
    // Not a spread of `placeOfToken`, which is slower, and this runs for every combatant on every turn.
    tokens: combat.turns
      .map(({ token, id }) => token && { scene: token.parent?.id ?? "", token: token.id ?? "", combatant: id ?? "" })
      .filter((entry) => !!entry),
  };
}

/** Those who are on a scene with no token are together, and share their auras. */
function aroundParty(scene: Scene): Environment {
  return [...runner().roster.inPlay()]
    .flatMap(([id, place]) => (place.scene === scene.id && !place.token && actorAt(id)) || [])
    .flatMap(aurasWornBy)
    .sort((a, b) => b.radiusFeet - a.radiusFeet)
    .reduce(
      (place, { environment, only }) => layeredOneWay(place, onCalendarDay(environment), only),
      scheduledAt(scene),
    );
}

export const worldPort: WorldPort = {
  id: () => game.world.id,
  worldTime: () => game.time.worldTime,
  startedCombats: () => game.combats.filter(({ started }) => started).map(({ id }) => id),
  combat: startedCombat,
  activeScene: () => game.scenes.active?.id ?? undefined,
  hasScene: (id) => game.scenes.has(id),
  environmentAt: (place) => asItIsNow(worldPort.scheduledAt(place), sceneAt(place)),
  scheduledAt(place, position) {
    const [token, scene] = [tokenIn(place), sceneAt(place)];
    return token ? scheduledAt(token, position) : scene ? aroundParty(scene) : DEFAULT_ENVIRONMENT;
  },
  schedulesOn(id) {
    const scene = game.scenes.get(id);
    return scene ? schedulesOn(scene) : [];
  },
  hasEnvironments: hasAnyEnvironment,
  party: () => (caches().party ??= game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner).map(idOf)),
  linkedTokens: () => everyToken().map(linkedToken),
  creaturesOn: (scene) => game.scenes.get(scene)?.tokens.contents.flatMap(creaturesOf) ?? [],
  unlinkedToken(id) {
    const token = actorAt(id)?.token;
    return token ? placeOfToken(token) : undefined;
  },
  recorded(isWanted) {
    const holdsOne = (flags: object | undefined): boolean => {
      const opened = recordFlag.open({ flags: flags ?? {} });
      return opened.state === "good" && isWanted(opened.value);
    };
    // An unlinked token's actor is not built just to find that it has none.
    const tokens = everyToken().filter(({ actorLink, _source }) => !actorLink && holdsOne(_source.delta?.flags));
    return [...game.actors.filter(({ flags }) => holdsOne(flags)), ...tokens.flatMap(({ actor }) => actor ?? [])].map(
      idOf,
    );
  },
  creature(id, place) {
    const original = actorAt(id);
    const actor = original && shapeOf(original, place);
    return actor && (gameSystem().isCreature(actor) || recordFlag.read(actor)?.owner === id)
      ? new ActorCreature(id, actor, original, place)
      : undefined;
  },
};
