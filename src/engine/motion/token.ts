import type { Environment } from "../../core/environment.ts";
import type { Size } from "../../core/vocabulary.ts";
import type { Placement } from "../placement.ts";
import type { Position } from "../record.ts";
import type { CombatProgress } from "../time/timeline.ts";
import type { Point, Segment, Vector } from "./geometry.ts";
import type { Space } from "./space.ts";
import type { Motion } from "./state.ts";
import type { Footing } from "./zero-gravity.ts";
import type { Walls } from "./walls.ts";

/** How an actor of any type gets about. Speeds are in feet. */
export interface Mobility {
  size: Size;
  /** Its own fly speed, even while it is prone or its wings are useless. */
  fly: number;
  climb: number;
  /** What it can move in a turn just now. Left out if the sheet does not say. */
  speed?: number;
  /** Unconscious, stunned or the like, so that it cannot act. */
  incapacitated: boolean;
  hovers: boolean;
  prone: boolean;
  ignoresDifficultTerrain: boolean;
}

/** A scene, as it was when a plan was begun. */
export interface MapScene {
  /** The pixels in one grid space, one foot, and one of the scene's own units. */
  readonly cell: number;
  readonly pixelsPerFoot: number;
  readonly pixelsPerUnit: number;
  readonly bounds: Segment;
  /** Whether any Region or aura on it has an environment. */
  readonly hasZones: boolean;
  /** The lowest elevation of each Region. */
  readonly regionBottoms: number[];
  readonly tokens: MapToken[];
  walls(level: string | undefined): Walls;
  /** The length of a displacement in feet, as the scene's own ruler would give it. */
  measure(feet: Vector | null): number;
}

/** All that the map says of one token. A plan changes its `position` and `motion`, so that later steps see them. */
export interface MapToken {
  readonly uuid: string;
  readonly name: string;
  readonly place: Required<Placement>;
  readonly scene: MapScene;
  position: Position;
  motion: Motion;
  /** Half its width and height, in pixels. */
  readonly half: Point;
  readonly isHidden: boolean;
  /** Its own combat, or else one that is being fought on its scene. */
  readonly combat?: { id: string; combatant?: string; progress: CombatProgress };
  /** These two are undefined for a token with no actor. */
  readonly creature?: string;
  readonly mobility?: Mobility;
  readonly isCreature: boolean;
  readonly isParty: boolean;
  readonly isAlive: boolean;
  /** It is linked, and its creature is on another scene. What happens to it hurts nobody. */
  readonly isAway: boolean;
  readonly obeysPhysics: boolean;
  readonly size: Size;
  readonly footing?: Footing;
  /** Whether it has a way to fly that works where it is. */
  readonly canFly: boolean;
  /** The rolls among these that its sheet can make. */
  canRoll<Test extends string>(tests: readonly Test[]): Test[];
  /** Whether another module says that this token carries that one. */
  carries(rider: MapToken): boolean;
  /** Whether it has an owner who is not told what the other token does. */
  hasOwnerBeyond(other: MapToken): boolean;
  environmentAt(position?: Position): Environment;
  floats(position?: Position): boolean;
  /** The floor under it and the ceiling over it, in pixels. `isSurface` if a Region makes that floor. */
  storey(position?: Position): Pick<Space, "floor" | "ceiling"> & { isSurface: boolean };
  /** The nearest place on the grid for its top-left corner. */
  snap(corner: Point): Point;
}
