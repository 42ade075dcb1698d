import type { Size } from "../../core/vocabulary.ts";
import type { Point, Segment, Vector } from "./geometry.ts";
import type { Walls } from "./walls.ts";

/** A token, taken as an upright cylinder as tall as it is wide. */
export interface Body {
  at: Vector;
  radius: number;
}

export interface Neighbour extends Body {
  id: string;
  /** Left out if nothing can move it. */
  size?: Size;
  /** How far it drifts in a round, if it is drifting. */
  step?: Vector;
}

/** What surrounds one token, in pixels. */
export interface Space {
  /** The size of one grid space. */
  cell: number;
  walls: Walls;
  neighbours: Neighbour[];
  /** Infinite where there is none. */
  floor: number;
  ceiling: number;
  /** The corners of the area that the token's centre must stay in. */
  bounds: Segment;
  /** The nearest place where the token's centre can rest. */
  snap(centre: Point): Point;
}
