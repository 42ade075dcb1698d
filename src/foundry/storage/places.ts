import type { Position } from "../../engine/record.ts";
import { feetPerGridUnit } from "./grid-scale.ts";
import { FORMAT, type Opened, openStored, seal, unseal } from "../../engine/stored.ts";
import {
  DEFAULT_ENVIRONMENT,
  type Environment,
  environmentSchema,
  isWater,
  layered,
  layeredOneWay,
  parseEnvironment,
  parseStoredEnvironment,
  type Schedule,
} from "../../core/environment.ts";
import type { InputError } from "../../core/message.ts";
import { CLIMATE_RULES, type GravityRules } from "../../core/vocabulary.ts";
import { caches, gameSystem, runner } from "../runtime.ts";
import { followsWeatherFlag, weatherAt } from "./weather.ts";
import { worldClimateRules } from "./world-rules.ts";
import { rawFlag, scopeDamage, storedFault, usableValue, writeTo } from "./flags.ts";
import { deletion, replacement } from "./generation.ts";
import { MODULE_ID } from "../module-id.ts";
import { setSetting, setting } from "./settings.ts";
import { localized, reasonOf, refusal, t } from "../text.ts";
import { booksUsedBy, checkFeatures } from "../../core/rulebook/features.ts";
import { allRulebooks, registry, unusedStarters, writeRulebooks } from "./rulebooks.ts";
import { atTime, statesOf } from "../../core/schedule.ts";
import { inTime } from "../writer/writer.ts";
import { type Aura, auraFlag, aurasOn, covers } from "./auras.ts";
import { onCalendarDay, onStandardDay } from "../calendar.ts";
import { type Rulebook } from "../../core/rulebook/format.ts";

export type Place = Scene | RegionDocument | "world";

/** A Region or an aura. */
interface Zone {
  id: string;
  environment: Environment;
  area: number;
  /** Nothing outside this rectangle is in it. An aura moves, and has none. */
  bounds?: PIXI.Rectangle;
  only?: Aura["only"];
  /** The elevation of its top, if it has one. */
  top?: number;
  holds(token: TokenDocument, where: Position): boolean;
}

export interface Layout {
  environment: Environment;
  /** Largest first, so that the smallest is laid on last. */
  zones: Zone[];
}

function open(place: Place): Opened<Environment> {
  if (place === "world") return unseal(setting("worldEnvironment"), environmentSchema);
  // Macros read and write this flag as a plain object, so its format number is a flag beside it.
  const stored = { format: Number(rawFlag(place, "format") ?? 1), value: rawFlag(place, "environment") };
  if (stored.value == null && stored.format <= FORMAT) return scopeDamage(place) ?? { state: "absent" };
  const opened = openStored(stored, environmentSchema);
  if (opened.state !== "damaged") return opened;
  try {
    parseStoredEnvironment(stored.value);
    return opened;
  } catch (error) {
    // The input check has plainer words for the same fault.
    return { state: "damaged", cause: reasonOf(error) };
  }
}

export const nameOf = (place: Place): string => (place === "world" ? t("HOSTILE.worldDefault") : place.name);

export const environmentFault = (place: Place): InputError | null => storedFault(open(place), () => nameOf(place));

/** What this place itself sets. A damaged or newer record sets nothing, and the GM is told. */
export function ownEnvironment(place: Place): Environment | undefined {
  const stored = usableValue(open(place), () => nameOf(place));
  return stored && onCalendarDay(stored);
}

/** In Foundry 14, hiding a Region switches off all that it does. */
export const isHidden = (region: RegionDocument): boolean => "hidden" in region && region.hidden === true;

/** Holes are wound the other way, so the signed areas add up to the region's. */
function areaOf(region: RegionDocument): number {
  return Math.abs(region.polygons.reduce((sum, polygon) => sum + polygon.signedArea(), 0));
}

export function worldGravityRules(): GravityRules {
  const rules = setting("gravityRules");
  return rules === "system" ? gameSystem().gravityRules : rules;
}

/** What a place is like where it sets nothing itself. */
export function inheritedEnvironment(place: Place): Environment {
  if (place instanceof RegionDocument && place.parent) return layoutOf(place.parent).environment;
  const climateRules = worldClimateRules();
  return {
    ...DEFAULT_ENVIRONMENT,
    gravityRules: worldGravityRules(),
    ...(climateRules !== CLIMATE_RULES[0] && { climateRules }),
    affects: "encountered",
    ...(place !== "world" && ownEnvironment("world")),
  };
}

/** The token's stored shape and level, at another position. */
export function placed({ _source: stored }: TokenDocument, position: Partial<Position> = {}): TokenDocument.Position {
  const { level = (stored as Position).level } = position;
  return { ...stored, ...position, ...(level && { level }) } as unknown as TokenDocument.Position;
}

function layoutOf(scene: Scene): Layout {
  const known = caches().layouts.get(scene);
  if (known) return known;
  const weather = followsWeatherFlag.read(scene) ? weatherAt(scene) : undefined;
  const own = { ...ownEnvironment(scene), ...(weather !== undefined && { temperatureF: weather }) };
  const regions = scene.regions.contents.flatMap((region): Zone[] => {
    const environment = !isHidden(region) && ownEnvironment(region);
    const holds: Zone["holds"] = (token, where) => token.testInsideRegion(region, placed(token, where));
    const top = Number.isFinite(region.elevation.top) ? Number(region.elevation.top) : undefined;
    return environment
      ? [{ id: region.uuid, environment, area: areaOf(region), bounds: region.bounds, top, holds }]
      : [];
  });
  const auras = aurasOn(scene).map((aura): Zone => {
    const holds: Zone["holds"] = (token, where) => covers(aura, token, where);
    const { bearer, environment, radius, only } = aura;
    return { id: bearer.uuid, environment: onCalendarDay(environment), area: Math.PI * radius ** 2, only, holds };
  });
  const layout: Layout = {
    environment: layered(inheritedEnvironment(scene), own),
    zones: [...regions, ...auras].sort((a, b) => b.area - a.area || a.id.localeCompare(b.id)),
  };
  caches().layouts.set(scene, layout);
  return layout;
}

/** World default, then scene, then Regions and auras, field by field. Never change what it returns. */
export function scheduledAt(at: Scene | TokenDocument, position?: Position): Environment {
  if (at instanceof Scene) return layoutOf(at).environment;
  if (!at.parent) throw refusal("HOSTILE.problem.notAPlace");
  const { environment, zones } = layoutOf(at.parent);
  // A token's own x and y lag behind while it is animated.
  const where = position ?? at._source;
  // Water that fills a scene has its surface at elevation 0.
  const isAboveIt = where.elevation > 0 && statesOf(environment).some(isWater);
  let [place, surface] = [isAboveIt ? layered(environment, { immersion: "none" }) : environment, 0];
  for (const zone of zonesNear(zones, at, [where]).filter((each) => each.holds(at, where))) {
    place = layeredOneWay(place, zone.environment, zone.only);
    if (isWater(zone.environment)) surface = zone.top ?? 0;
  }
  const depthFeet = (surface - where.elevation) * feetPerGridUnit(at.parent);
  return depthFeet > (place.depthFeet ?? 0) && statesOf(place).some(isWater) ? layered(place, { depthFeet }) : place;
}

/** The zones that a token could touch anywhere in the box around these positions. */
function zonesNear(zones: Zone[], token: TokenDocument, path: Position[]): Zone[] {
  if (!zones.length) return zones;
  const { width, height } = token.getSize(token._source);
  const [xs, ys] = [path.map(({ x }) => x), path.map(({ y }) => y)];
  const [left, top, right, bottom] = [
    Math.min(...xs),
    Math.min(...ys),
    Math.max(...xs) + width,
    Math.max(...ys) + height,
  ];
  return zones.filter(
    ({ bounds: box }) =>
      !box || (box.x <= right && box.y <= bottom && box.x + box.width >= left && box.y + box.height >= top),
  );
}

/** False if nothing can happen to a token on this path, and it ends in the same environment that it began in. */
export function mayChangeAlong(token: TokenDocument, path: Position[]): boolean {
  const { environment, zones } = layoutOf(token.parent as Scene);
  if (zonesNear(zones, token, path).length) return true;
  const { rules } = runner().ports;
  const changesHeight = path.some(({ elevation }) => elevation !== path[0]?.elevation);
  if (changesHeight && isWater(environment)) return true;
  return statesOf(environment).some(
    (state) => !rules.isOrdinary(state) && (changesHeight || rules.strikesOnMoves(state)),
  );
}

/** Where nothing at all is set, moves are left alone. */
export function hasEnvironment(scene: Scene): boolean {
  return rawFlag(scene, "environment") != null || setting("worldEnvironment") !== "" || hasRegionalEnvironments(scene);
}

/** The time on the calendar, as this place's schedule counts it. */
export function scheduleSeconds({ schedule }: Environment, scene: Scene | null | undefined): number {
  return schedule ? runner().clock.secondsFor(schedule, scene?.id ?? undefined) : 0;
}

/** A place on this scene as it is now, with the step in force in place of its schedule. */
export const asItIsNow = (place: Environment, scene: Scene | null | undefined): Environment =>
  atTime(place, scheduleSeconds(place, scene));

/** What it is like there now. Never change what it returns. */
export function environmentAt(at: Scene | TokenDocument, position?: Position): Environment {
  return asItIsNow(scheduledAt(at, position), at instanceof Scene ? at : at.parent);
}

/** Whether it can do anything to anybody, now or at another step of its schedule. */
export function isEverHazardous(at: Scene | TokenDocument): boolean {
  return statesOf(scheduledAt(at)).some((state) => !runner().ports.rules.isOrdinary(state));
}

export function schedulesOn(scene: Scene): Schedule[] {
  const layout = layoutOf(scene);
  return [layout, ...layout.zones].flatMap(({ environment }) => environment.schedule ?? []);
}

/** Whether moving about this scene can change a token's environment. */
export function hasRegionalEnvironments(scene: Scene): boolean {
  return layoutOf(scene).zones.length > 0;
}

export function hasAnyEnvironment(): boolean {
  const sets = (scene: Scene): boolean =>
    rawFlag(scene, "environment") != null || !!followsWeatherFlag.read(scene) || hasRegionalEnvironments(scene);
  return (caches().hasEnvironments ??= setting("worldEnvironment") !== "" || game.scenes.some(sets));
}

/** The places and auras that set one of a rulebook's fields. */
export function placesUsing(rulebook: string): { name: string; environment: Environment }[] {
  const within = (part: string, { name }: { name: string }): string =>
    t("HOSTILE.bookForm.regionOf", { region: part, scene: name });
  const auraOf = (bearer: TokenDocument | Item): { name: string; environment?: Environment } => ({
    name: t("HOSTILE.aura.titleOf", { name: bearer.name }),
    environment: auraFlag.read(bearer)?.environment,
  });
  const all = [
    { name: nameOf("world"), environment: ownEnvironment("world") },
    ...game.scenes.contents.flatMap((scene) => [
      { name: scene.name, environment: ownEnvironment(scene) },
      ...scene.regions.map((region) => ({ name: within(region.name, scene), environment: ownEnvironment(region) })),
      ...scene.tokens.map(auraOf),
    ]),
    ...[...game.items, ...game.actors.contents.flatMap(({ items }) => items.contents)].map(auraOf),
  ];
  return all.flatMap(({ name, environment }) =>
    environment && booksUsedBy(environment).includes(rulebook) ? { name, environment } : [],
  );
}

export function checkRight(place: unknown): asserts place is Place {
  if (!game.user.isGM) throw refusal("HOSTILE.problem.gmOnly");
  const isPlace = place === "world" || place instanceof Scene || place instanceof RegionDocument;
  if (!isPlace) throw refusal("HOSTILE.problem.notAPlace");
}

/** A checked copy of what a person gave us. The rulebooks' values that it `had` are kept, even if their book has gone. */
export function checkedEnvironment(
  environment: Environment,
  had: Environment = {},
  coming: Rulebook[] = [],
): Environment {
  try {
    return onStandardDay(
      checkFeatures(parseEnvironment(environment), [...allRulebooks(), ...coming, ...registry().library], had),
    );
  } catch (error) {
    throw localized(error);
  }
}

/** Update data that gives a Scene or Region this environment, or none. */
function environmentUpdate(environment: Environment | null): Record<string, unknown> {
  const scope = `flags.${MODULE_ID}`;
  if (environment === null) return deletion(scope, "environment");
  return { ...replacement(scope, "environment", environment), [`${scope}.format`]: FORMAT };
}

/** What a place sets, for building on. Throws if that is damaged or newer. */
export function demandEnvironment(place: Place): Environment {
  const fault = environmentFault(place);
  if (fault) throw fault;
  return ownEnvironment(place) ?? {};
}

/**
 * Replaces a place's environment, a damaged one too, but not one from a newer version. `alongWith` is more update data
 * for a Scene or Region. Call it inside a job of the writer's.
 */
export async function writeEnvironment(
  place: Place,
  environment: Environment | null,
  { alongWith, options }: { alongWith?: object; options?: object } = {},
): Promise<void> {
  const had = open(place);
  if (had.state === "newer") throw storedFault(had, () => nameOf(place));
  const before = had.state === "good" ? had.value : {};
  const named = booksUsedBy(environment ?? {}).filter((id) => !booksUsedBy(before).includes(id));
  const starters = named.length ? unusedStarters().filter(({ id }) => named.includes(id)) : [];
  const valid = environment && checkedEnvironment(environment, before, starters);
  if (starters.length) await writeRulebooks(starters);
  if (place === "world") await inTime(setSetting("worldEnvironment", valid ? seal(valid) : ""));
  else if (valid || alongWith || had.state !== "absent")
    await writeTo(place, { ...environmentUpdate(valid), ...alongWith }, options);
}

/** Call when anything that `environmentAt` reads has changed: on one scene, or else anywhere. */
export function placesChanged(scene?: Scene | null): void {
  if (scene) caches().layouts.delete(scene);
  else caches().layouts = new WeakMap();
  caches().hasEnvironments = undefined;
  Hooks.callAll("hostile-worlds.internal.placesChanged", scene);
}
