import { hidesWhatIsComing } from "../../foundry/players-see.ts";
import { aurasOn, isWithWearer, type PlacedAura } from "../../foundry/storage/auras.ts";
import { followWorld } from "../live.ts";

const LAYER_NAME = "hostile-worlds.auras";
const EDGE = 0xff7a2e;
const OUTLINE = 0x05101a;

/** The edge is drawn over a darker one, so that it shows on any map. */
function drawAura(pen: PIXI.Graphics, { centre: { x, y }, radius }: PlacedAura, cell: number): void {
  pen.lineStyle(cell / 18, OUTLINE, 0.5).drawCircle(x, y, radius);
  pen
    .lineStyle(cell / 36, EDGE, 1)
    .beginFill(EDGE, 0.12)
    .drawCircle(x, y, radius)
    .endFill();
}

function aurasInSight(): PlacedAura[] {
  const auras = canvas.ready && canvas.scene && !hidesWhatIsComing() ? aurasOn(canvas.scene) : [];
  return auras.filter((aura) => isWithWearer(aura) && canvas.tokens?.get(aura.bearer.id ?? "")?.isVisible);
}

function redraw(): void {
  if (!canvas.ready || !canvas.scene) return;
  canvas.interface?.getChildByName(LAYER_NAME)?.destroy();
  const auras = aurasInSight();
  if (!auras.length) return;
  const pen = Object.assign(new PIXI.Graphics(), { name: LAYER_NAME, eventMode: "none" as const });
  for (const aura of auras) drawAura(pen, aura, canvas.scene.grid.size);
  canvas.interface?.addChild(pen);
}

/** Draws each aura for those who can see its bearer. */
export function installAuraOverlay(): void {
  followWorld(redraw, ["ready", "canvasReady", "sightRefresh", "updateToken", "hostile-worlds.internal.placesChanged"]);
}
