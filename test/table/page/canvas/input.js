import { undoLastUpdate } from "../../client/documents/undo-history.js";
import { reporting } from "../elements.js";
import { createLabel, empty } from "./label.js";
import { isEditingRegions } from "./regions.js";
import { doorAt, regionAt } from "./scenery.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_PIXELS = 5;

const tokenAt = ({ x, y }) =>
  canvas.tokens.placeables.findLast(
    (token) => token.visible && x >= token.x && x < token.x + token.w && y >= token.y && y < token.y + token.h,
  );

function destination({ document }, shift, snapped) {
  const point = { x: document._source.x + shift.x, y: document._source.y + shift.y };
  const { x, y } = snapped ? document.getSnappedPosition(point) : point;
  return { x: Math.round(x), y: Math.round(y) };
}

const moveControlled = (shift, method, snapped = true) =>
  reporting(() =>
    Promise.all(
      canvas.tokens.controlled.map((token) =>
        token.document.move({ ...destination(token, shift, snapped), snapped }, { method }),
      ),
    ),
  )();

function drawRuler(ruler, token, { x, y }) {
  const { grid } = canvas.scene;
  const end = { x: x + token.w / 2, y: y + token.h / 2 };
  const line = new PIXI.Graphics()
    .lineStyle(grid.size * 0.05, 0xffb25e)
    .moveTo(token.center.x, token.center.y)
    .lineTo(end.x, end.y);
  line.beginFill(0xffb25e, 0.25).drawCircle(end.x, end.y, token.w * 0.44);
  const { distance } = grid.measurePath([token.center, end]);
  const { actions } = CONFIG.Token.movement;
  const action = token.document.movementAction ?? token.document._inferMovementAction();
  const [from, to] = [token.center, end].map((point) => ({ ...grid.getOffset(point), k: 0 }));
  const cost = actions[action].getCostFunction(token.document, {})(distance, from, to, distance, { action });
  const length = (value) => `${Math.round(value * 10) / 10} ${grid.units}`;
  const text = cost === distance ? length(distance) : `${length(distance)}, costs ${length(cost)}`;
  const label = createLabel(text, grid.size * 0.24);
  label.position.set(end.x, end.y);
  ruler.addChild(line, label);
}

function stageEvent({ offsetX, offsetY }) {
  const event = new PIXI.FederatedPointerEvent(null);
  event.global.set(offsetX, offsetY);
  return Object.assign(event, { button: 0 });
}

/** Source: types, `KeyboardManager#hasFocus`. */
function takesKeys({ dataset, form, tagName }) {
  if (dataset.keyboardFocus !== undefined) return dataset.keyboardFocus !== "false";
  return ["INPUT", "SELECT", "TEXTAREA"].includes(tagName) || (tagName === "BUTTON" && !!form);
}

function onKey(event, hud) {
  if (event.key === "Escape") return escape(hud);
  // Foundry binds Tab and Space (foundryvtt#8654). The table's own controls are let off, so that it stays usable.
  const isModules = event.target.closest('[class*="hw-"]');
  if (["Tab", " "].includes(event.key) && isModules && !takesKeys(event.target)) event.preventDefault();
  if (!canvas.ready || event.target.closest("input, select, textarea, .application, #sidebar")) return;
  const { controlled, placeables } = canvas.tokens;
  if (event.key in ARROWS && controlled.length) {
    event.preventDefault();
    const [x, y] = ARROWS[event.key].map((step) => step * canvas.grid.size);
    moveControlled({ x, y }, "keyboard");
  }
  if (event.key === "z" && (event.ctrlKey || event.metaKey)) reporting(() => undoLastUpdate())();
  if (event.target.id !== "board") return;
  const owned = placeables.filter((token) => token.isOwner);
  if (event.key === "n") owned[(owned.indexOf(controlled[0]) + 1) % owned.length]?.control();
  if (event.key === "h" && controlled[0])
    hud.bind(controlled[0]).then(() => hud.element.querySelector("input").focus());
  if (event.key === "Enter") controlled[0]?.actor?.sheet.render({ force: true });
}

function escape(hud) {
  const windows = [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
  if (hud.rendered) hud.close();
  else if (windows.length) for (const app of windows) app.close({ closeKey: true });
  else canvas.tokens.releaseAll();
}

export function installInput(view, hud) {
  const board = view.app.view;
  const ruler = view.app.stage.addChild(new PIXI.Container());
  const onBoard = (event) => ({ x: event.offsetX, y: event.offsetY });
  const inScene = (event) => view.toScene(onBoard(event));
  let press = null;
  const shiftTo = (point) => ({ x: point.x - press.start.x, y: point.y - press.start.y });

  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener(
    "wheel",
    (event) => canvas.ready && view.zoom(onBoard(event), event.deltaY < 0 ? 1.1 : 1 / 1.1),
    { passive: true },
  );

  board.addEventListener("pointerdown", (event) => {
    if (!canvas.ready) return;
    board.setPointerCapture(event.pointerId);
    if (isEditingRegions() && event.button === 0) return;
    const start = inScene(event);
    const token = tokenAt(start);
    if (event.button === 0) canvas.stage.emit("mousedown", stageEvent(event));
    press = { start, last: onBoard(event), token: token?.isOwner ? token : null, dragging: false };
    if (event.button === 0) hud.close();
    if (press.token && !token.controlled) token.control({ releaseOthers: !event.shiftKey });
  });

  board.addEventListener("pointermove", (event) => {
    if (!canvas.ready) return;
    const [here, point] = [onBoard(event), inScene(event)];
    board.style.cursor = tokenAt(point)?.isOwner || doorAt(canvas.scene, point) ? "pointer" : "";
    if (!press) return;
    press.dragging ||= Math.hypot(here.x - press.last.x, here.y - press.last.y) > DRAG_PIXELS;
    if (!press.dragging) return;
    empty(ruler);
    if (press.token?.controlled && event.buttons === 1)
      drawRuler(ruler, press.token, destination(press.token, shiftTo(point), !event.shiftKey));
    else view.pan(here.x - press.last.x, here.y - press.last.y);
    press.last = here;
    view.invalidate();
  });

  board.addEventListener("pointerup", (event) => {
    if (!press) return;
    const { token, dragging, start } = press;
    const shift = shiftTo(inScene(event));
    press = null;
    empty(ruler);
    if (dragging) return token && event.button === 0 && moveControlled(shift, "dragging", !event.shiftKey);
    if (token) return event.button === 2 && hud.bind(token);
    const door = doorAt(canvas.scene, start);
    if (door && door.ds !== 2) reporting(() => door.update({ ds: 1 - door.ds }))();
    else canvas.tokens.releaseAll();
  });

  board.addEventListener("dblclick", (event) => {
    if (!canvas.ready) return;
    const point = inScene(event);
    const target = tokenAt(point)?.actor ?? (doorAt(canvas.scene, point) ? null : regionAt(canvas.scene, point));
    if (target?.isOwner) target.sheet.render({ force: true });
  });

  document.addEventListener("keydown", (event) => onKey(event, hud));
}
