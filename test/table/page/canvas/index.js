// The part of Foundry's `canvas` that a module's overlay uses. Source: foundry-vtt-types, canvas/board.
import { changesTo } from "../elements.js";
import { TokenHUD } from "./hud.js";
import { installInput } from "./input.js";
import { empty } from "./label.js";
import { installRegionTools } from "./regions.js";
import { backdropOf, drawScenery } from "./scenery.js";
import { canSee } from "./sight.js";
import { Token } from "./token.js";
import { createView } from "./view.js";

class TokenLayer extends PIXI.Container {
  hud = new TokenHUD();

  get placeables() {
    return [...this.children];
  }

  get controlled() {
    return this.children.filter((token) => token.controlled);
  }

  get(id) {
    return this.children.find((token) => token.id === id);
  }

  releaseAll() {
    for (const token of this.controlled) token.release();
  }

  refresh() {
    for (const token of this.children) token.refresh();
  }
}

function followDocuments(view, scenery) {
  const { tokens } = canvas;
  const onScene = (hooks, listener) => {
    for (const hook of hooks)
      Hooks.on(hook, (changed, ...rest) => changed.parent === canvas.scene && listener(changed, ...rest));
  };
  onScene(["createToken"], (token) => tokens.addChild(new Token(token, view)));
  onScene(["updateToken"], (token) => tokens.get(token.id).glide());
  onScene(["deleteToken"], (token) => {
    if (tokens.hud.document === token) tokens.hud.close();
    tokens.get(token.id).release();
    tokens.get(token.id).destroy({ children: true });
  });
  onScene(changesTo("Wall", "Region"), () => drawScenery(scenery, canvas.scene));
  onScene(changesTo("Token", "Wall"), () => Hooks.callAll("sightRefresh", canvas.visibility));

  const refresh = () => {
    tokens.refresh();
    tokens.hud.render();
    view.invalidate();
  };
  for (const hook of changesTo("Token", "Wall", "Actor", "ActiveEffect", "Combat", "Combatant"))
    Hooks.on(hook, refresh);
  for (const hook of ["canvasPan", "refreshToken"]) Hooks.on(hook, () => tokens.hud.setPosition());

  Hooks.on("deleteScene", (scene) => scene === canvas.scene && canvas.draw(null));
  Hooks.on("updateScene", (scene, changes) => {
    if (scene === canvas.scene && ["grid", "width", "height", "padding"].some((key) => key in changes))
      canvas.draw(scene);
  });
}

export function installCanvas() {
  const view = createView();
  const { stage } = view.app;
  const [scenery, tokens, overlay] = [new PIXI.Graphics(), new TokenLayer(), new PIXI.Container()];
  stage.addChild(scenery, tokens, overlay);

  function tearDown() {
    tokens.releaseAll();
    tokens.hud.close();
    canvas.ready = false;
    Hooks.callAll("canvasTearDown", canvas);
    scenery.clear();
    empty(tokens);
    empty(overlay);
  }

  function draw(scene) {
    if (canvas.ready) tearDown();
    Object.assign(canvas, { scene, grid: scene?.grid ?? null, dimensions: scene?.dimensions ?? null });
    view.backdrop.hidden = !scene;
    if (!scene) return;
    view.backdrop.replaceChildren(...backdropOf(scene));
    view.fit(scene.dimensions.sceneRect);
    drawScenery(scenery, scene);
    for (const token of scene.tokens) tokens.addChild(new Token(token, view));
    canvas.ready = true;
    tokens.refresh();
    Hooks.callAll("canvasReady", canvas);
  }

  function clientCoordinatesFromCanvas(point) {
    const { left, top } = view.app.view.getBoundingClientRect();
    const { x, y } = view.toBoard(point);
    return { x: x + left, y: y + top };
  }

  function canvasCoordinatesFromClient({ x, y }) {
    const { left, top } = view.app.view.getBoundingClientRect();
    return view.toScene({ x: x - left, y: y - top });
  }

  Object.assign(canvas, {
    canvasCoordinatesFromClient,
    ...{ initialized: true, app: view.app, stage, tokens, draw, clientCoordinatesFromCanvas },
    interface: overlay,
    hud: { token: tokens.hud },
    // UNCONFIRMED, but open modules test `tokenVision` first: without it a player has no sight to test a point against.
    visibility: { testVisibility: (point) => (game.user.isGM || canvas.scene.tokenVision) && canSee(point) },
  });
  followDocuments(view, scenery);
  installInput(view, tokens.hud);
  installRegionTools(view);
  draw(game.scenes.active ?? null);
}
