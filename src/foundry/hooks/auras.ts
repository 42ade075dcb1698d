import { isSame } from "../../core/plain-data.ts";
import { creaturesOf, whereIs } from "../creatures/identity.ts";
import { caches, events, gameSystem, runner } from "../runtime.ts";
import { aurasOf, covers, hasAuraFlag, type PlacedAura } from "../storage/auras.ts";
import { placesChanged } from "../storage/places.ts";
import { listen } from "./listen.ts";

const apartFromPosition = (auras: PlacedAura[]): unknown[] => auras.map(({ bearer, centre, ...rest }) => rest);

/** Only those who enter or leave are looked at. */
function moveAura(scene: Scene, aura: PlacedAura, moved: PlacedAura): void {
  if (isSame(aura.centre, moved.centre)) return;
  const isInPlay = runner().roster.isPlayedOn(scene.id ?? "");
  const crossing = isInPlay ? scene.tokens.filter((token) => covers(aura, token) !== covers(moved, token)) : [];
  aura.centre = moved.centre;
  for (const id of crossing.flatMap(creaturesOf)) events().creatureChanged(id);
  runner().ports.client.announceChange();
}

/** Brings what is known of one token's auras up to date. A scene that nobody has looked at has nothing to update. */
function bearerChanged(token: TokenDocument): void {
  const scene = token.parent;
  if (!scene) return;
  const known = caches().auras.get(scene);
  const before = known?.filter(({ bearer }) => bearer === token) ?? [];
  const after = scene.tokens.get(token.id ?? "") === token ? aurasOf(token) : [];
  if (!isSame(apartFromPosition(before), apartFromPosition(after))) {
    caches().auras.delete(scene);
    placesChanged(scene);
  } else before.forEach((aura, index) => moveAura(scene, aura, after[index] ?? aura));
}

function wearerChanged(actor: Actor, hasAuraItem: boolean): void {
  if (actor.pack) return;
  if (actor.token) return bearerChanged(actor.token);
  const isIts = ({ baseActor: own }: TokenDocument): boolean =>
    own === actor || (!!own && gameSystem().members(own).includes(actor));
  const place = whereIs(actor);
  if (place && !place.token) events().creatureChanged();
  for (const scene of game.scenes) {
    const tokens = hasAuraItem ? scene.tokens.contents : (caches().auras.get(scene) ?? []).map(({ bearer }) => bearer);
    tokens.filter(isIts).forEach(bearerChanged);
  }
}

export function followAuras(): void {
  const wearers = new WeakSet<Actor>(game.actors.filter(({ items }) => items.some(hasAuraFlag)));
  /** Other actors cost a change nothing, however many scenes there are. */
  const itemsChanged = (actor: Actor): void => {
    const isWearer = actor.items.some(hasAuraFlag);
    const wasWearer = wearers.delete(actor);
    if (isWearer) wearers.add(actor);
    if (isWearer || wasWearer || actor.isToken) wearerChanged(actor, isWearer);
  };
  listen(["createToken", "updateToken", "deleteToken"], (token: TokenDocument) => bearerChanged(token));
  listen(["createItem", "updateItem", "deleteItem"], ({ parent }: Item) => void (parent && itemsChanged(parent)));
  listen(["createActor", "deleteActor"], (actor: Actor) => itemsChanged(actor));
  const changes = (changed: object, keys: string[]): boolean =>
    Object.keys(changed).some((name) => keys.some((key) => name.endsWith(key)));
  listen("updateActor", (actor, changed) => {
    if (changes(changed, ["items"])) itemsChanged(actor);
    // A group's members may have changed.
    else if (changed.system && !gameSystem().isCreature(actor)) wearerChanged(actor, true);
  });
  listen("hostile-worlds.internal.settingChanged", (key) => {
    for (const scene of key === "gridUnits" ? game.scenes : []) caches().auras.delete(scene);
  });
  listen("updateScene", (scene, changed) => {
    if (changes(changed, ["tokens", "grid"]) && caches().auras.delete(scene)) placesChanged(scene);
  });
}
