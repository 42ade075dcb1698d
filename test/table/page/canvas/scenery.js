import * as maps from "../../demo/maps/index.js";

const PIXELS_PER_SQUARE = 80;
const painted = new Map();

/** The demo's maps are painted by code, once each. */
export function backdropOf(scene) {
  const name = scene.flags.world?.map;
  if (!maps[name]) return [];
  if (!painted.has(name)) {
    const sheet = Object.assign(document.createElement("canvas"), {
      width: 18 * PIXELS_PER_SQUARE,
      height: 12 * PIXELS_PER_SQUARE,
    });
    const pen = sheet.getContext("2d", { willReadFrequently: true });
    pen.scale(PIXELS_PER_SQUARE, PIXELS_PER_SQUARE);
    maps[name](pen);
    painted.set(name, sheet);
  }
  return [painted.get(name)];
}

/** Half of each hex's sides, since its neighbours draw the rest. */
function drawHexes(pen, grid, area) {
  const radius = grid.size / Math.sqrt(3);
  const [first, last] = [grid.getOffset(area), grid.getOffset({ x: area.right, y: area.bottom })];
  for (let i = first.i - 1; i <= last.i + 1; i++)
    for (let j = first.j - 1; j <= last.j + 1; j++) {
      const { x, y } = grid.getCenterPoint({ i, j });
      const corners = [0, 1, 2, 3].map((corner) => {
        const angle = (Math.PI / 3) * (corner + (grid.columns ? 0 : 0.5));
        return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
      });
      for (const [from, to] of [0, 1, 2].map((side) => corners.slice(side, side + 2)))
        if (area.contains((from.x + to.x) / 2, (from.y + to.y) / 2)) pen.moveTo(from.x, from.y).lineTo(to.x, to.y);
    }
}

function drawGrid(pen, { grid, dimensions: { sceneX, sceneY, sceneWidth, sceneHeight } }) {
  if (grid.isGridless) return;
  pen.lineStyle(1.5, 0x0b0f18, 0.16);
  if (grid.isHexagonal) return drawHexes(pen, grid, new PIXI.Rectangle(sceneX, sceneY, sceneWidth, sceneHeight));
  for (let x = sceneX; x <= sceneX + sceneWidth; x += grid.size) pen.moveTo(x, sceneY).lineTo(x, sceneY + sceneHeight);
  for (let y = sceneY; y <= sceneY + sceneHeight; y += grid.size) pen.moveTo(sceneX, y).lineTo(sceneX + sceneWidth, y);
}

export function outlineOf(shape) {
  if (shape.type === "polygon") return new PIXI.Polygon([...shape.points]);
  if (shape.type === "rectangle") return new PIXI.Rectangle(shape.x, shape.y, shape.width, shape.height);
  return new PIXI.Ellipse(shape.x, shape.y, shape.radiusX ?? shape.radius, shape.radiusY ?? shape.radius);
}

export const regionAt = (scene, { x, y }) =>
  scene.regions.contents.findLast((region) => region.shapes.some((shape) => outlineOf(shape).contains(x, y)));

const middleOf = ({ c }) => ({ x: (c[0] + c[2]) / 2, y: (c[1] + c[3]) / 2 });
const isDoor = (wall) => wall.door === 1 || (wall.door === 2 && game.user.isGM);

export const doorAt = (scene, { x, y }) =>
  scene.walls.find(
    (wall) => isDoor(wall) && Math.hypot(middleOf(wall).x - x, middleOf(wall).y - y) < scene.grid.size / 4,
  );

function drawWalls(pen, { walls, grid: { size } }) {
  const line = ({ c }, width, color, alpha = 1) =>
    pen
      .lineStyle({ width: size * width, color, alpha, cap: "round" })
      .moveTo(c[0], c[1])
      .lineTo(c[2], c[3]);
  const solid = walls.filter((wall) => !isDoor(wall));
  for (const wall of solid) line(wall, 0.17, 0x11161f);
  for (const wall of solid) line(wall, 0.08, 0xb9c5d6);
  for (const door of walls.filter(isDoor)) {
    const colour = [0xffb25e, 0x35c277, 0xe5483d][door.ds];
    line(door, 0.1, colour, door.ds === 1 ? 0.3 : 1);
    const { x, y } = middleOf(door);
    pen
      .lineStyle(size * 0.03, colour)
      .beginFill(0x11161f)
      .drawCircle(x, y, size * 0.19)
      .endFill();
    pen
      .lineStyle(0)
      .beginFill(colour)
      .drawRect(x - size * 0.075, y - size * 0.11, size * 0.15, size * 0.22);
    pen
      .beginFill(0x11161f)
      .drawCircle(x + size * 0.035, y, size * 0.022)
      .endFill();
  }
}

export function drawScenery(pen, scene) {
  pen.clear();
  drawGrid(pen, scene);
  // A GM sees every Region here, since the table has no Regions layer to switch to.
  const isShown = ({ visibility }) => game.user.isGM || visibility !== CONST.REGION_VISIBILITY.GAMEMASTER;
  for (const region of scene.regions.filter(isShown)) {
    const colour = String(region._source.color ?? "#7cc4e8");
    for (const shape of region.shapes)
      pen.lineStyle(3, colour, 0.8).beginFill(colour, 0.12).drawShape(outlineOf(shape)).endFill();
  }
  drawWalls(pen, scene);
}
