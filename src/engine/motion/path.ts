import { isSame } from "../../core/plain-data.ts";
import type { PathStretch, Position } from "../record.ts";
import { along, between } from "./geometry.ts";
import type { Move, Waypoint } from "./move.ts";
import { bodyOf, feetBetween, isSamePosition, positionAt } from "./positions.ts";
import type { MapToken } from "./token.ts";

type PathStep = PathStretch["steps"][number] & { byFlight: boolean };

/** Where a step is looked at, besides its end, for a place that is thinner than a square. None is on a corner. */
const PARTWAY = [0.2, 0.4, 0.6, 0.8];

/** One straight line of a move, square by square. */
function squaresOf(token: MapToken, from: Position, { manner, x, y, elevation, level }: Waypoint): PathStep[] {
  const { scene } = token;
  const end = { x, y, elevation, ...(level && { level }) };
  const byFlight = manner === "fly";
  if (isSamePosition(from, end)) return [];
  if (manner === "teleport") return [{ to: end, feet: 0, byFlight }];
  const [start, finish] = [bodyOf(token, from).at, bodyOf(token, end).at];
  const line = between(start, finish);
  const count = Math.max(1, Math.round(Math.max(Math.abs(line.x), Math.abs(line.y), Math.abs(line.z)) / scene.cell));
  const isOnGrid = isSame(token.snap(end), { x, y });
  const feet = feetBetween(scene, start, finish) / count;
  return Array.from({ length: count }, (_, index) => {
    const at = positionAt(token, along(start, line, (index + 1) / count));
    return { to: index + 1 === count ? end : { ...end, ...at, ...(isOnGrid && token.snap(at)) }, feet, byFlight };
  });
}

/**
 * A move's steps, grouped by the place that each ends in. `placeAt` gives the same value for the same place.
 * A teleport meets only where it lands.
 */
export function stretchesOf<Place>(
  token: MapToken,
  { origin, waypoints }: Move,
  placeAt: (position: Position, byFlight: boolean) => Place,
): { place: Place; steps: PathStretch["steps"] }[] {
  const stretches: { place: Place; steps: PathStretch["steps"] }[] = [];
  function reach(place: Place, to: Position, feet: number): void {
    if (stretches.at(-1)?.place !== place) stretches.push({ place, steps: [] });
    stretches.at(-1)?.steps.push({ to, feet });
  }
  let from = origin;
  for (const { to, feet, byFlight } of waypoints.flatMap((waypoint, index) =>
    squaresOf(token, waypoints[index - 1] ?? origin, waypoint),
  )) {
    const [before, after] = [stretches.at(-1)?.place ?? placeAt(from, byFlight), placeAt(to, byFlight)];
    const start = bodyOf(token, from).at;
    for (const share of feet && token.scene.hasZones ? PARTWAY : []) {
      const partway = { ...to, ...positionAt(token, along(start, between(start, bodyOf(token, to).at), share)) };
      const place = placeAt(partway, byFlight);
      if (place !== before && place !== after) reach(place, partway, 0);
    }
    reach(after, to, feet);
    from = to;
  }
  return stretches;
}
