import type { Position } from "../record.ts";
import type { MapToken } from "./token.ts";
import { isWater } from "../../core/environment.ts";

/** Enough to find the surface to a tenth of a unit, in a drop of miles. */
const HALVINGS = 24;

export const isInWater = (token: MapToken, at?: Position): boolean => isWater(token.environmentAt(at));

/** How much of a descent, from 0 to 1, comes before the token is in water. Sinking is not falling. */
export function shareAboveWater(token: MapToken, from: Position, to: Position): number {
  if (to.elevation >= from.elevation) return 1;
  // A token may be sent past the bed, where there is no water.
  const beds = token.scene.regionBottoms.filter((bed) => bed > to.elevation && bed < from.elevation);
  let wet = [from.elevation, ...beds, to.elevation]
    .sort((a, b) => b - a)
    .find((elevation) => isInWater(token, { ...to, elevation }));
  if (wet === undefined) return 1;
  let dry = from.elevation;
  for (let count = 0; count < HALVINGS; count++) {
    const elevation: number = (dry + wet) / 2;
    if (isInWater(token, { ...to, elevation })) wet = elevation;
    else dry = elevation;
  }
  return (from.elevation - Number(wet.toFixed(1))) / (from.elevation - to.elevation);
}
