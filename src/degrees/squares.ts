import * as v from "valibot";
import { refusal } from "../foundry/text.ts";
import { documentAt, tokenAt } from "../foundry/uuids.ts";
import type { Point } from "../engine/motion/geometry.ts";

const finite = v.pipe(v.number(), v.finite());

/** In the scene's pixels. */
export const pointSchema = v.object({ x: finite, y: finite });

export type PlacedToken = TokenDocument & { parent: Scene; actor: Actor };

export function findToken(uuid: string): PlacedToken | null {
  const token = tokenAt(uuid);
  return token?.actor ? (token as PlacedToken) : null;
}

export function tokenFrom(uuid: string): PlacedToken {
  const token = findToken(uuid);
  if (!token) throw refusal("HOSTILE.degrees.gone");
  return token;
}

export function regionFrom(uuid: string): RegionDocument {
  const region = documentAt(uuid);
  if (!(region instanceof RegionDocument)) throw refusal("HOSTILE.degrees.gone");
  return region;
}

/** A token's own x and y lag behind while it is animated. */
export function centerOf(token: TokenDocument): Point {
  const { x, y } = token._source;
  return token.getCenterPoint({ x, y });
}
