import type { CreatureId, LinkedToken } from "../../app/ports.ts";
import type { Placement } from "../../engine/placement.ts";
import { gameSystem, runner } from "../runtime.ts";
import { refusal } from "../text.ts";

// Between Foundry's documents and the ids that the Runner knows them by.

export function idOf(actor: Actor): CreatureId {
  return (gameSystem().originalOf(actor) ?? actor).uuid;
}

/** For the API, whose callers may pass anything. */
export function actorOfToken(token: TokenDocument): Actor {
  if (!(token instanceof TokenDocument) || !token.actor) throw refusal("HOSTILE.problem.notAToken");
  return token.actor;
}

export const placeOfToken = ({ parent, id }: TokenDocument): Required<Placement> => ({
  scene: parent?.id ?? "",
  token: id ?? "",
});

export const sceneAt = (place: Placement | undefined): Scene | undefined => game.scenes.get(place?.scene ?? "");

export const tokenIn = (place: Placement | undefined): TokenDocument | undefined =>
  sceneAt(place)?.tokens.get(place?.token ?? "");

export function linkedToken(token: TokenDocument): LinkedToken {
  const actor = token.baseActor;
  const actors =
    actor && !gameSystem().isCreature(actor) ? gameSystem().members(actor) : actor && token.actorLink ? [actor] : [];
  return { ...placeOfToken(token), creatures: actors.map(idOf) };
}

export const whereIs = (actor: Actor): Placement | undefined => runner().roster.inPlay().get(idOf(actor));

/** The creature's own token at this place, which a group's is not. */
export function ownToken(actor: Actor, place = whereIs(actor)): TokenDocument | null {
  if (actor.token) return actor.token;
  const token = tokenIn(place);
  return token?.actor && idOf(token.actor) === idOf(actor) ? token : null;
}

/** The actor whose sheet the creature has just now: its original, or the shape that its token has taken. */
export function shapeOf(original: Actor, place: Placement | undefined): Actor {
  return original.isToken ? original : (ownToken(original, place)?.actor ?? original);
}

/** What players know it as. The actor's own name may be a secret. */
export function publicName(actor: Actor, token = ownToken(actor)): string {
  return token?.name || actor.prototypeToken.name || actor.name;
}

export function scenesInPlay(): Scene[] {
  return runner()
    .roster.scenesInPlay()
    .flatMap((id) => game.scenes.get(id) ?? []);
}

/** All that a token stands for: its own creature, linked or not, or a group's members. */
export function creaturesOf(token: TokenDocument): CreatureId[] {
  return [...linkedToken(token).creatures, ...(token.actor?.isToken ? [idOf(token.actor)] : [])];
}
