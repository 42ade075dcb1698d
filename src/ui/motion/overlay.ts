import { asFeet } from "../../core/message.ts";
import type { Momentum } from "../../core/momentum.ts";
import { type Box, clearest, outsideOf } from "../../engine/motion/boxes.ts";
import { type Point, type Segment, type Vector, ZERO, along, between, lengthOf } from "../../engine/motion/geometry.ts";
import type { Body } from "../../engine/motion/space.ts";
import { forecastDrift } from "../../engine/motion/drifting.ts";
import { bodyOf } from "../../engine/motion/positions.ts";
import type { MapScene, MapToken } from "../../engine/motion/token.ts";
import { SceneView } from "../../foundry/map/scene-view.ts";
import { hidesWhatIsComing } from "../../foundry/players-see.ts";
import { motionOf } from "../../foundry/storage/motion.ts";
import { t } from "../../foundry/text.ts";
import { followWorld } from "../live.ts";

const COURSE = 0x6fd6ff;
const IMPACT = 0xff7a52;
const OUTLINE = 0x05101a;
const LAYER_NAME = "hostile-worlds.courses";
const RING_PIECES = 32;

/** What is on the map already. Lines keep off `names`, and labels off all that is `taken`. */
interface DrawnAreas {
  cell: number;
  names: Box[];
  taken: Box[];
}

/** Foundry writes a token's name under it. Its size is estimated, since a name may be shown only on hover. */
function nameBox(token: MapToken, cell: number): Box {
  const { at } = bodyOf(token);
  const y = at.y + token.half.y + cell * 0.14;
  return { x: at.x, y, width: cell * (0.2 + 0.13 * token.name.length), height: cell * 0.38 };
}

/** A token, and the elevation that Foundry writes above it. */
function tokenBox(token: MapToken, cell: number): Box {
  const { at, radius } = bodyOf(token);
  const above = token.position.elevation ? cell * 0.2 : 0;
  return { x: at.x, y: at.y - above / 2, width: 2 * radius, height: 2 * radius + above };
}

/** Draws each line over a darker one, so that it shows on any map. */
function stroke(pen: PIXI.Graphics, width: number, colour: number, lines: Segment[], names: Box[]): void {
  const parts = lines.flatMap((line) => outsideOf(line, names));
  const trace = (): void => parts.forEach(({ a, b }) => pen.moveTo(a.x, a.y).lineTo(b.x, b.y));
  pen.lineStyle(width * 1.9, OUTLINE, 0.7);
  trace();
  pen.lineStyle(width, colour, 1);
  trace();
}

function ring({ x, y }: Point, radius: number): Segment[] {
  const pointAt = (piece: number): Point => {
    const angle = (2 * Math.PI * piece) / RING_PIECES;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  };
  return Array.from({ length: RING_PIECES }, (_, piece) => ({ a: pointAt(piece), b: pointAt(piece + 1) }));
}

function drawArrow(
  pen: PIXI.Graphics,
  { cell, names }: DrawnAreas,
  { at, radius }: Body,
  way: Vector,
  length: number,
): void {
  // One that points down the map has to clear the token's own name.
  const tip = along(at, way, Math.max(length, radius + cell * (way.y > 0.5 ? 0.7 : 0.45)));
  const neck = along(tip, way, -cell / 5);
  const barb = (side: number): Segment => ({
    a: along(neck, { x: way.y, y: -way.x, z: 0 }, (side * cell) / 7),
    b: tip,
  });
  stroke(pen, cell / 22, COURSE, [{ a: along(at, way, radius), b: tip }, barb(1), barb(-1)], names);
}

function drawCross(pen: PIXI.Graphics, { cell, names, taken }: DrawnAreas, centre: Vector): void {
  taken.push({ ...centre, width: cell / 3, height: cell / 3 });
  const arm = (x: number, y: number): Point => along(centre, { x, y, z: 0 }, cell / 7);
  stroke(
    pen,
    cell / 18,
    IMPACT,
    [1, -1].map((side) => ({ a: arm(-side, -1), b: arm(side, 1) })),
    names,
  );
}

/** Writes beside a body, on whichever side is clearest. */
function writeBeside(pen: PIXI.Graphics, { cell, taken }: DrawnAreas, { at, radius }: Body, text: string): void {
  const style = {
    fontFamily: "Signika",
    fontSize: cell / 4.5,
    fill: COURSE,
    stroke: OUTLINE,
    strokeThickness: cell / 22,
  };
  const label = pen.addChild(new PIXI.Text(text, style));
  const { width, height } = label;
  const choices = [0, 0.2, 0.4].flatMap((gap) => {
    const [across, down] = [radius + cell * gap + width / 2, radius + cell * gap + height / 2];
    const sides = [{ y: at.y - down }, { y: at.y + down }, { x: at.x + across }, { x: at.x - across }];
    return sides.map((side) => ({ x: at.x, y: at.y, width, height, ...side }));
  });
  const box = clearest(choices, taken);
  taken.push(box);
  label.anchor.set(0.5);
  label.position.set(box.x, box.y);
}

function describeSpeed(scene: MapScene, momentum: Momentum): string {
  const slope = momentum.z > 0 ? "up" : momentum.z ? "down" : "level";
  const data = { speed: asFeet(scene.measure(momentum)), rise: asFeet(Math.abs(momentum.z)) };
  return t(`HOSTILE.motion.label.${slope}`, data);
}

function drawCourse(token: MapToken, momentum: Momentum, layout: DrawnAreas): PIXI.Container {
  const { scene } = token;
  const { cell, names, taken } = layout;
  const body = bodyOf(token);
  const { at, radius } = body;
  const forecast = forecastDrift(token, momentum);
  // Where it stops would give away a wall or a creature that the player cannot see.
  const isSeen =
    game.user.isGM ||
    !canvas.scene?.tokenVision ||
    canvas.visibility?.testVisibility({ x: forecast.to.x, y: forecast.to.y }, { tolerance: 0 });
  const { to, hit } = isSeen && !hidesWhatIsComing() ? forecast : { to: at, hit: undefined };
  const length = Math.hypot(to.x - at.x, to.y - at.y);
  const across = { ...(length ? between(at, to) : momentum), z: 0 };
  const way = along(ZERO, across, 1 / (lengthOf(across) || 1));
  const pen = new PIXI.Graphics();

  if (length) stroke(pen, cell / 40, hit ? IMPACT : COURSE, ring(to, radius * 0.85), names);
  if (length || (lengthOf(way) && !hit)) drawArrow(pen, layout, body, way, length);
  if (hit) drawCross(pen, layout, hit.kind === "floor" || hit.kind === "ceiling" ? to : along(to, way, radius));
  // The label keeps off the arrow's last stretch.
  taken.push({ ...along(to, way, length ? -radius : radius), width: cell / 2, height: cell / 2 });
  writeBeside(pen, layout, { at: to, radius }, describeSpeed(scene, momentum));
  return pen;
}

function drawAdrift(token: MapToken, layout: DrawnAreas): PIXI.Container {
  const body = bodyOf(token);
  const pen = new PIXI.Graphics();
  const dashes = ring(body.at, body.radius * 1.04).filter((_, piece) => piece % 2);
  stroke(pen, layout.cell / 25, COURSE, dashes, layout.names);
  writeBeside(pen, layout, body, t("HOSTILE.motion.label.adrift"));
  return pen;
}

function redraw(): void {
  if (!canvas.ready || !canvas.scene) return;
  canvas.interface?.getChildByName(LAYER_NAME)?.destroy({ children: true });
  const placed = canvas.tokens?.placeables ?? [];
  if (!placed.some(({ document }) => motionOf(document).momentum ?? motionOf(document).adrift)) return;
  const scene = new SceneView(canvas.scene);
  const tokens = placed.filter(({ isVisible }) => isVisible).map(({ document }) => scene.view(document));
  const cell = canvas.scene.grid.size;
  const names = tokens.map((token) => nameBox(token, cell));
  const layout = { cell, names, taken: [...names, ...tokens.map((token) => tokenBox(token, cell))] };
  const layer = Object.assign(new PIXI.Container(), { name: LAYER_NAME, eventMode: "none" as const });
  for (const token of tokens) {
    const { momentum, adrift } = token.motion;
    if (momentum) layer.addChild(drawCourse(token, momentum, layout));
    if (adrift) layer.addChild(drawAdrift(token, layout));
  }
  canvas.interface?.addChild(layer);
}

export function installOverlay(): void {
  followWorld(redraw, [
    "ready",
    "canvasReady",
    "sightRefresh",
    "updateScene",
    "hostile-worlds.internal.placesChanged",
    "createToken",
    "updateToken",
    "deleteToken",
    "createWall",
    "updateWall",
    "deleteWall",
  ]);
}
