import * as v from "valibot";
import { environmentSchema } from "../../core/environment.ts";
import type { CreatureId } from "../../app/ports.ts";
import type { Position } from "../../engine/record.ts";
import { idOf } from "../creatures/identity.ts";
import { floorsAt } from "../map/storeys.ts";
import { wallsOf } from "../map/walls.ts";
import type { Vector } from "../../engine/motion/geometry.ts";
import { crossesAWall } from "../../engine/motion/walls.ts";
import { caches, gameSystem, runner } from "../runtime.ts";
import { defineFlag, rawFlag } from "./flags.ts";
import { feetPerGridUnit } from "./grid-scale.ts";

export const auraSchema = v.strictObject({
  radiusFeet: v.pipe(v.number(), v.minValue(0), v.maxValue(100_000)),
  environment: environmentSchema,
  throughWalls: v.optional(v.boolean()),
  /** It takes the temperature only this way. */
  only: v.optional(v.picklist(["warms", "cools"])),
});

/** An environment that moves with a token. */
export type Aura = v.InferOutput<typeof auraSchema>;

/** On a Token, or on an Item that gives it to its wearer's tokens. */
export const auraFlag = defineFlag("aura", auraSchema);

/** An aura on a scene. Lengths are in pixels, heights too. */
export interface PlacedAura extends Omit<Aura, "radiusFeet"> {
  bearer: TokenDocument;
  /** The world's creature that it belongs to, which may be somewhere else than this token. */
  wearer?: CreatureId;
  isHidden: boolean;
  name: string;
  radius: number;
  /** Where the bearer was last seen, so that a move can tell who has left. */
  centre: Vector;
}

const pixelsPerUnit = ({ grid }: Scene): number => grid.size / grid.distance;

/** A token's own x and y lag behind while it is animated. */
export function centreOf(token: TokenDocument, position?: Position): Vector {
  const { x, y, elevation } = { ...token._source, ...position };
  const { width, height } = token.getSize(token._source);
  return { x: x + width / 2, y: y + height / 2, z: elevation * pixelsPerUnit(token.parent as Scene) };
}

export const hasAuraFlag = (document: { flags?: object }): boolean =>
  rawFlag({ flags: document.flags ?? {} }, "aura") != null;

/** An unlinked token's actor is not built just to find that it has none. */
function itemsWithAuras(token: TokenDocument): Item[] {
  const added = token.actorLink ? [] : (token._source.delta?.items ?? []);
  if (!token.baseActor?.items.some(hasAuraFlag) && !added.some(hasAuraFlag)) return [];
  return token.actor?.items.filter((item) => hasAuraFlag(item) && gameSystem().isEquipped(item)) ?? [];
}

/** What gives a token an aura: the token itself, and then the items that it has equipped. */
export function auraSourcesOf(token: TokenDocument): (TokenDocument | Item)[] {
  return [token, ...itemsWithAuras(token)].filter((source) => auraFlag.open(source).state !== "absent");
}

/** Those of the items that a creature has equipped. */
export function aurasWornBy(actor: Actor): (Aura & { name: string })[] {
  return actor.items.contents.flatMap((item) => {
    const aura = hasAuraFlag(item) && gameSystem().isEquipped(item) && auraFlag.read(item);
    return aura ? { ...aura, name: item.name } : [];
  });
}

/** A group's token bears its members' auras too. */
export function aurasOf(bearer: TokenDocument): PlacedAura[] {
  const { baseActor: actor, actorLink, hidden: isHidden } = bearer;
  const scene = bearer.parent as Scene;
  const isCreature = !!actor && gameSystem().isCreature(actor);
  const own = auraSourcesOf(bearer).flatMap((source) => {
    const aura = auraFlag.read(source);
    return aura ? { ...aura, name: source.name, wearer: isCreature && actorLink ? idOf(actor) : undefined } : [];
  });
  const members = actor && !isCreature ? gameSystem().members(actor) : [];
  const carried = members.flatMap((member) => aurasWornBy(member).map((aura) => ({ ...aura, wearer: idOf(member) })));
  return [...own, ...carried].map(({ radiusFeet, ...aura }) => {
    const radius = (radiusFeet / feetPerGridUnit(scene)) * pixelsPerUnit(scene);
    return { ...aura, bearer, isHidden, radius, centre: centreOf(bearer) };
  });
}

export function aurasOn(scene: Scene): PlacedAura[] {
  const auras = caches().auras.get(scene) ?? scene.tokens.contents.flatMap(aurasOf);
  caches().auras.set(scene, auras);
  return auras;
}

/** False for the aura of a token that its creature has left behind. */
export function isWithWearer({ bearer, wearer }: PlacedAura): boolean {
  const place = wearer && runner().roster.inPlay().get(wearer);
  return !place || (place.scene === bearer.parent?.id && place.token === bearer.id);
}

function isWalledOff({ bearer, centre }: PlacedAura, from: Position, point: Vector): boolean {
  const scene = bearer.parent as Scene;
  const own = { ...(bearer._source as Position), elevation: centre.z / pixelsPerUnit(scene) };
  const [lower, upper, over] = own.elevation < from.elevation ? [own, from, point] : [from, own, centre];
  const { below, ground } = floorsAt(scene, upper, over);
  if ((below ?? (upper.level === lower.level ? -Infinity : ground)) > lower.elevation) return true;
  return crossesAWall({ a: centre, b: point }, wallsOf(scene, own.level));
}

/** As in a Region, a token is inside if its centre is. */
export function covers(aura: PlacedAura, token: TokenDocument, position?: Position): boolean {
  const { bearer, centre, radius, isHidden, throughWalls } = aura;
  if (token === bearer) return isWithWearer(aura);
  const point = centreOf(token, position);
  if (isHidden || Math.hypot(point.x - centre.x, point.y - centre.y, point.z - centre.z) > radius + 1e-6) return false;
  return isWithWearer(aura) && (!!throughWalls || !isWalledOff(aura, { ...token._source, ...position }, point));
}
