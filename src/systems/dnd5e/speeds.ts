import { feetPerUnit } from "../../core/units.ts";
import { at, numberAt } from "../generic/data.ts";
import { speedPath, valueOf } from "./api.ts";
import { effectFlag } from "../generic/carried.ts";
import { changesTo } from "./changes.ts";

const SPEEDS = ["walk", "burrow", "climb", "fly", "swim"];
const WALKING_SPEED = /@attributes\.movement\.(speeds\.walk|walk|speed)\b/g;

export const feetPerSpeedUnit = (actor: Actor): number =>
  feetPerUnit(String(at(actor, "attributes.movement.units") ?? "ft"));

const speedChanges = (actor: Actor, type: string): ReturnType<typeof changesTo> =>
  changesTo(actor, new RegExp(`movement\\.(speeds\\.)?${type}$`));

/** A speed that follows walking follows the creature's own, which our changes have not touched. */
function speedFrom(actor: Actor, type: string, formula: string): number {
  return valueOf(actor, type === "walk" ? formula : formula.replace(WALKING_SPEED, () => `${ownSpeed(actor, "walk")}`));
}

/** The speed that it or its species has before any effect. */
export function bornSpeed(actor: Actor, type: string): number {
  const formula = at(actor._source, speedPath(actor, type)) || at(actor, `attributes.movement.fromSpecies.${type}`);
  return speedFrom(actor, type, String(formula || ""));
}

function afterEffects(actor: Actor, type: string, start: number): number {
  const result = speedChanges(actor, type).reduce((speed, change) => {
    const by = speedFrom(actor, type, change.value);
    const [upgrade, downgrade] = [Math.max(speed, by), Math.min(speed, by)];
    const results = { add: speed + by, subtract: speed - by, multiply: speed * by, override: by, upgrade, downgrade };
    return results[change.type as keyof typeof results] ?? speed;
  }, start);
  return Math.max(0, result);
}

/** In its own units. The prepared speed will not do: it holds our changes, and most are 0 while prone. */
export const ownSpeed = (actor: Actor, type: string): number => afterEffects(actor, type, bornSpeed(actor, type));

/** The flight that effects give it without wings, and the effect to thank. Adding to wings only makes them faster. */
export function grantedFlight(actor: Actor): { speed: number; source: string } | null {
  const grants = bornSpeed(actor, "fly") ? ["upgrade", "override"] : ["upgrade", "override", "add"];
  const grant = speedChanges(actor, "fly").findLast(
    ({ type, value }) => grants.includes(type) && speedFrom(actor, "fly", value) > 0,
  );
  const speed = grant ? afterEffects(actor, "fly", 0) : 0;
  return grant && speed ? { speed, source: grant.source } : null;
}

function scaleSpeeds(actor: Actor): void {
  // This runs before there is anywhere to report a damaged flag.
  const factor = actor.effects
    .filter((effect) => effect.active && effectFlag.open(effect).state === "good")
    .reduce((product, effect) => product * (effectFlag.read(effect)?.speed ?? 1), 1);
  if (factor === 1) return;
  const movement = at(actor, "attributes.movement") as Record<string, number | boolean>;
  const isOverloaded = actor.statuses.has("exceedingCarryingCapacity");
  for (const key of [...SPEEDS, "speed", "max"]) {
    const speed = numberAt(actor, `attributes.movement.${key}`);
    // An overloaded creature's crawl is a limit on the scaled speed, and is not itself scaled.
    if (speed) movement[key] = isOverloaded ? Math.min(speed, ownSpeed(actor, "walk") * factor) : speed * factor;
  }
  movement.slowed = Number(movement.walk) <= bornSpeed(actor, "walk") / 2;
}

/** dnd5e 5 takes off exhaustion and loads after every effect has applied, so no effect's change can come last. */
export function installSpeedFactor(): void {
  CONFIG.Actor.documentClass = class<Type extends Actor.SubType> extends CONFIG.Actor.documentClass<Type> {
    override prepareDerivedData(): void {
      super.prepareDerivedData();
      scaleSpeeds(this);
    }
  };
}
