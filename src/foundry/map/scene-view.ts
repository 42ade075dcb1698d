import { tidy } from "../../core/units.ts";
import type { Segment, Vector } from "../../engine/motion/geometry.ts";
import type { MapScene, MapToken } from "../../engine/motion/token.ts";
import { feetPerGridUnit } from "../storage/grid-scale.ts";
import { hasRegionalEnvironments } from "../storage/places.ts";
import { TokenView } from "./token-view.ts";
import { wallsOf } from "./walls.ts";
import type { Walls } from "../../engine/motion/walls.ts";

/** A scene as a plan sees it. It reads the scene itself and never the canvas, which may be showing another. */
export class SceneView implements MapScene {
  readonly cell: number;
  readonly pixelsPerUnit: number;
  readonly pixelsPerFoot: number;
  readonly #scene: Scene;
  readonly #views = new Map<TokenDocument, MapToken>();

  constructor(scene: Scene) {
    this.#scene = scene;
    this.cell = scene.grid.size;
    this.pixelsPerUnit = scene.grid.size / scene.grid.distance;
    this.pixelsPerFoot = this.pixelsPerUnit / feetPerGridUnit(scene);
  }

  view(token: TokenDocument): MapToken {
    const view = this.#views.get(token) ?? new TokenView(token, this);
    this.#views.set(token, view);
    return view;
  }

  get tokens(): MapToken[] {
    return this.#scene.tokens.map((token) => this.view(token));
  }

  get bounds(): Segment {
    const { sceneX: x, sceneY: y, sceneWidth, sceneHeight } = this.#scene.dimensions;
    return { a: { x, y }, b: { x: x + sceneWidth, y: y + sceneHeight } };
  }

  get hasZones(): boolean {
    return hasRegionalEnvironments(this.#scene);
  }

  get regionBottoms(): number[] {
    return this.#scene.regions.map(({ elevation }) => elevation.bottom ?? -Infinity);
  }

  walls(level: string | undefined): Walls {
    return wallsOf(this.#scene, level);
  }

  measure(feet: Vector | null): number {
    if (!feet) return 0;
    const { pixelsPerFoot: scale, pixelsPerUnit } = this;
    const end = { x: feet.x * scale, y: feet.y * scale, elevation: (feet.z * scale) / pixelsPerUnit };
    const { distance } = this.#scene.grid.measurePath([{ x: 0, y: 0, elevation: 0 }, end], {});
    return tidy(Math.round(distance * feetPerGridUnit(this.#scene) * 10) / 10);
  }
}

export const viewOf = (token: TokenDocument): MapToken => new SceneView(token.parent as Scene).view(token);
