// A GM's tools for Regions: drawing one, moving and resizing it, and dropping data on the map.
import { reporting } from "../elements.js";
import { outlineOf, regionAt } from "./scenery.js";

const HANDLE_SQUARES = 0.14;

export const isEditingRegions = () => document.body.classList.contains("editing-regions");

function snapped({ x, y }) {
  const step = canvas.grid.size / 2;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

/** The point that resizes a shape when it is dragged. */
function handleOf({ type, x, y, width, height, radius }) {
  if (type === "rectangle") return { x: x + width, y: y + height };
  return type === "circle" ? { x: x + radius, y } : undefined;
}

function resized(shape, to) {
  const least = canvas.grid.size / 2;
  if (shape.type === "circle") return { ...shape, radius: Math.max(least, Math.hypot(to.x - shape.x, to.y - shape.y)) };
  return { ...shape, width: Math.max(least, to.x - shape.x), height: Math.max(least, to.y - shape.y) };
}

function moved(shape, from, to) {
  const shift = [to.x - from.x, to.y - from.y];
  if (shape.points) return { ...shape, points: shape.points.map((value, index) => value + shift[index % 2]) };
  return { ...shape, x: shape.x + shift[0], y: shape.y + shift[1] };
}

function rectangle(from, to) {
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return { type: "rectangle", x, y, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
}

/** What a drag from this point does: the Region that it changes, if any, and the shapes for wherever it ends. */
function gestureFrom(start) {
  const { scene, grid } = canvas;
  const isNear = (handle) => handle && Math.hypot(handle.x - start.x, handle.y - start.y) < grid.size * 0.3;
  const held = scene.regions.find(({ shapes }) => shapes.length === 1 && isNear(handleOf(shapes[0])));
  if (held) return { region: held, shapesAt: (to) => [resized(held._source.shapes[0], to)] };
  const [region, from] = [regionAt(scene, start), snapped(start)];
  if (region) return { region, shapesAt: (to) => region._source.shapes.map((shape) => moved(shape, from, to)) };
  return { shapesAt: (to) => [rectangle(from, to)] };
}

async function finish({ region, shapesAt }, end) {
  const shapes = shapesAt(end);
  if (region) return region.update({ shapes });
  if (!shapes[0].width || !shapes[0].height) return;
  const [made] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Region", shapes }]);
  await made.sheet.render({ force: true });
}

/** Sources: types, `hooks` (dropCanvasData); FXMaster, which reads its own `type`, `x` and `y` there. */
function drop(event) {
  event.preventDefault();
  let data;
  try {
    data = JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return;
  }
  const point = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
  if (canvas.ready && data?.type) Hooks.call("dropCanvasData", canvas, { ...data, ...point }, event);
}

export function installRegionTools(view) {
  const board = view.app.view;
  const pen = view.app.stage.addChild(new PIXI.Graphics());
  const inScene = ({ offsetX, offsetY }) => view.toScene({ x: offsetX, y: offsetY });
  let gesture = null;

  function draw(shapes = []) {
    pen.clear();
    if (!isEditingRegions() || !canvas.ready) return;
    const size = canvas.grid.size * HANDLE_SQUARES;
    for (const shape of shapes) pen.lineStyle(3, 0xffffff).drawShape(outlineOf(shape));
    for (const { shapes } of canvas.scene.regions) {
      const handle = shapes.length === 1 && handleOf(shapes[0]);
      if (handle) pen.lineStyle(3, 0x11161f).beginFill(0xffffff).drawCircle(handle.x, handle.y, size).endFill();
    }
  }
  for (const hook of ["canvasReady", "createRegion", "updateRegion", "deleteRegion", "table.editingRegions"])
    Hooks.on(hook, () => draw());

  board.addEventListener("pointerdown", (event) => {
    if (isEditingRegions() && canvas.ready && event.button === 0) gesture = gestureFrom(inScene(event));
  });
  board.addEventListener("pointermove", (event) => gesture && draw(gesture.shapesAt(snapped(inScene(event)))));
  board.addEventListener("pointerup", (event) => {
    if (gesture) reporting(() => finish(gesture, snapped(inScene(event))))();
    gesture = null;
    draw();
  });
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", drop);
}
