import type { Point } from "../../engine/motion/geometry.ts";
import { addToAura, addToPlace, createRegionFor } from "../../foundry/actions/placing.ts";
import { listen } from "../../foundry/hooks/listen.ts";
import { findEntry, type LibraryEntry } from "../../foundry/library.ts";
import type { Level } from "../../foundry/map/storeys.ts";
import { MODULE_ID } from "../../foundry/module-id.ts";
import { notify } from "../../foundry/problems.ts";
import { checkRight, isHidden, type Place } from "../../foundry/storage/places.ts";
import { refusal, t } from "../../foundry/text.ts";
import { press } from "../press.ts";
import { askWhich } from "../forms.ts";

const DRAG_TYPE = `${MODULE_ID}.entry`;

/** For `dataTransfer.setData("text/plain", …)`, where Foundry looks for what is dropped. */
export const dragData = ({ id }: LibraryEntry): string => JSON.stringify({ type: DRAG_TYPE, id });

export function demandEntry(id: string): LibraryEntry {
  const entry = findEntry(id);
  if (!entry) throw refusal("HOSTILE.library.placing.gone");
  return entry;
}

/** The id of the entry in a drop's data, if it is one of ours. */
function droppedId(data: unknown): string | undefined {
  const { type, id } = (data ?? {}) as { type?: unknown; id?: unknown };
  return type === DRAG_TYPE ? String(id) : undefined;
}

export function viewedScene(): Scene {
  if (!canvas.ready || !canvas.scene) throw refusal("HOSTILE.problem.notViewing");
  return canvas.scene;
}

const viewedLevel = (): Level | undefined => ("level" in canvas && (canvas.level as Level | null)) || undefined;

/** Makes its Region without a mouse: around the selected token, or else in the middle of the view. */
export function placeOnMap(entry: LibraryEntry): Promise<RegionDocument> {
  const scene = viewedScene();
  const middle = { x: window.innerWidth / 2, y: window.innerHeight / 2 };
  const centre = canvas.tokens?.controlled[0]?.center ?? canvas.canvasCoordinatesFromClient(middle);
  return createRegionFor(entry, scene, centre, viewedLevel());
}

function tokenAt({ x, y }: Point): TokenDocument | undefined {
  const isUnder = (token: foundry.canvas.placeables.Token): boolean =>
    token.visible && Math.abs(token.center.x - x) < token.w / 2 && Math.abs(token.center.y - y) < token.h / 2;
  return canvas.tokens?.placeables.findLast(isUnder)?.document;
}

function smallestRegionAt(scene: Scene, point: Point): RegionDocument | undefined {
  const size = ({ bounds }: RegionDocument): number => bounds.width * bounds.height;
  const level = viewedLevel();
  const isOnLevel = ({ levels }: RegionDocument & { levels?: Set<string> }): boolean =>
    !level || !levels?.size || levels.has(level.id);
  return scene.regions
    .filter((region) => !isHidden(region) && isOnLevel(region) && region.polygonTree.testPoint(point))
    .sort((a, b) => size(a) - size(b))[0];
}

/** A Region may cover a whole floor, and spikes dropped on that are rarely meant for all of it. */
function askWhere(entry: LibraryEntry, region: RegionDocument): Promise<"add" | "new" | undefined> {
  const question = t("HOSTILE.library.placing.ask", { region: region.name, name: entry.name });
  const answers = { add: "HOSTILE.library.placing.addThere", new: "HOSTILE.library.placing.newRegion" };
  return askWhich("HOSTILE.library.placing.title", [question], answers);
}

/** Resolves to the Region that now has the entry, if one does. */
async function dropOnMap(entry: LibraryEntry, point: Point): Promise<RegionDocument | undefined> {
  const scene = viewedScene();
  checkRight(scene);
  const token = tokenAt(point);
  if (token) {
    await addToAura(entry, token);
    return void notify("info", t("HOSTILE.library.placing.aura", { token: token.name, name: entry.name }));
  }
  const region = smallestRegionAt(scene, point);
  const choice = region ? await askWhere(entry, region) : "new";
  if (choice === "new") return createRegionFor(entry, scene, point, viewedLevel());
  if (!region || !choice) return undefined;
  await addToPlace(entry, region);
  return region;
}

/** Opens the place that an entry went to, where its numbers can be changed. */
export const showPlace = (place: Place): void => void Hooks.callAll("hostile-worlds.internal.entryPlaced", place);

export function installLibraryDrops(): void {
  listen("dropCanvasData", (_canvas, data) => {
    const id = droppedId(data);
    if (id === undefined) return undefined;
    void press(DRAG_TYPE, async () => {
      const region = await dropOnMap(demandEntry(id), { x: data.x, y: data.y });
      if (region) showPlace(region);
    });
    return false;
  });
}
