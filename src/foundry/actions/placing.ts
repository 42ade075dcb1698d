import * as v from "valibot";
import { merged } from "../../core/schedule.ts";
import type { Point } from "../../engine/motion/geometry.ts";
import { FORMAT } from "../../engine/stored.ts";
import type { LibraryEntry } from "../library.ts";
import type { Level } from "../map/storeys.ts";
import { MODULE_ID } from "../module-id.ts";
import { auraFlag } from "../storage/auras.ts";
import { feetPerGridUnit } from "../storage/grid-scale.ts";
import { checkedEnvironment, checkRight, type Place } from "../storage/places.ts";
import { t } from "../text.ts";
import { editAura } from "./auras.ts";
import { updateEnvironment } from "./places.ts";
import { gameSystem } from "../runtime.ts";
import { defineFlag } from "../storage/flags.ts";
import { addRulebook } from "../storage/rulebooks.ts";

const USUAL_SIDE_FEET = 20;

/** A square's corner, and a circle's centre, go on the nearest corner of the grid. */
function shapeAround(scene: Scene, { x, y }: Point, { radiusFeet, sideFeet = USUAL_SIDE_FEET }: LibraryEntry): object {
  const { size, distance, isSquare } = scene.grid;
  const pixels = (feet: number): number => (feet / feetPerGridUnit(scene) / distance) * size;
  const snapped = (value: number): number => (isSquare ? Math.round(value / size) * size : Math.round(value));
  // On an overland map, a few feet would be too small to see or to stand in.
  if (radiusFeet) return { type: "circle", x: snapped(x), y: snapped(y), radius: Math.max(size, pixels(radiusFeet)) };
  const side = Math.max(size, pixels(sideFeet));
  return { type: "rectangle", x: snapped(x - side / 2), y: snapped(y - side / 2), width: side, height: side };
}

function terrainOf({ terrain }: LibraryEntry): { name: string; type: string }[] {
  if (!terrain) return [];
  const foundrys = { type: "modifyMovementCost", system: { difficulties: { walk: 2 } } };
  return [{ name: t("HOSTILE.library.placing.terrain"), ...(gameSystem().difficultTerrain?.(terrain) ?? foundrys) }];
}

/** On a Region that was made for an entry, and so can be removed with it. */
export const fromLibraryFlag = defineFlag("fromLibrary", v.string());

/** Call it before an entry is put anywhere. */
export async function bringBookOf({ starter }: LibraryEntry): Promise<void> {
  if (starter) await addRulebook(starter);
}

/** On Foundry 14, a Region with no `level` would be on every floor. */
export async function createRegionFor(
  entry: LibraryEntry,
  scene: Scene,
  centre: Point,
  level?: Level,
): Promise<RegionDocument> {
  checkRight(scene);
  await bringBookOf(entry);
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  const data: object = {
    name: entry.name,
    color: entry.color,
    shapes: [shapeAround(scene, centre, entry)],
    visibility: entry.visible ? ALWAYS : GAMEMASTER,
    behaviors: terrainOf(entry),
    ...(level && { levels: [level.id] }),
    ...(entry.heightFeet && {
      elevation: { bottom: null, top: (level?.elevation.base ?? 0) + entry.heightFeet / feetPerGridUnit(scene) },
    }),
    ...foundry.utils.expandObject({
      ...fromLibraryFlag.update(entry.id),
      [`flags.${MODULE_ID}.format`]: FORMAT,
      [`flags.${MODULE_ID}.environment`]: checkedEnvironment(entry.environment),
    }),
  };
  // The types leave Regions out of what a scene's `createEmbeddedDocuments` returns.
  const created: unknown[] | undefined = await scene.createEmbeddedDocuments("Region", [
    data as RegionDocument.CreateData,
  ]);
  return created?.[0] as RegionDocument;
}

/** Gives a Region the entry's difficult terrain, unless it has some. */
export async function addTerrain(entry: LibraryEntry, place: Place): Promise<void> {
  if (!(place instanceof RegionDocument)) return;
  const missing = terrainOf(entry).filter(({ type }) => !place.behaviors.some((had) => had.type === type));
  if (missing.length) await place.createEmbeddedDocuments("RegionBehavior", missing as RegionBehavior.CreateData[]);
}

/** What the place already sets stays, unless the entry sets it too. */
export async function addToPlace(entry: LibraryEntry, place: Place): Promise<void> {
  await bringBookOf(entry);
  await updateEnvironment(place, entry.environment);
  await addTerrain(entry, place);
}

/** A token that has an aura keeps its size. */
export async function addToAura(entry: LibraryEntry, token: TokenDocument): Promise<void> {
  await bringBookOf(entry);
  const had = auraFlag.demand(token);
  const { radiusFeet = (entry.sideFeet ?? USUAL_SIDE_FEET) / 2, environment, only } = entry;
  await editAura(token, {
    radiusFeet,
    ...had,
    ...(only && { only }),
    environment: merged(had?.environment ?? {}, environment),
  });
}
