import type { Profile } from "../../engine/profile.ts";
import { fromEffects } from "../../foundry/creatures/effects-in-force.ts";
import { grantedTraits, itemTraitsFlag } from "../../foundry/storage/profiles.ts";
import { documentAt } from "../../foundry/uuids.ts";
import { readDuration } from "../../core/typed-input.ts";
import { HOUR_SECONDS, type Trait } from "../../core/vocabulary.ts";
import type { Reading } from "../../foundry/game-system.ts";
import { at, itemsOf, listAt, quantityOf } from "../generic/data.ts";
import {
  asKey,
  BASE_ITEMS,
  EFFECTS,
  FEATURES,
  GEAR,
  GEAR_PATTERNS,
  IMPLANTS,
  keysOf,
  lookUp,
  MAGIC_WARMTH,
} from "./known-traits.ts";
import { bornSpeed, grantedFlight } from "./speeds.ts";

const FROM_EFFECT = "HOSTILE.dnd5e.fromEffect";

const BREATHLESS_TYPES: unknown[] = ["droid", "construct", "undead"];

const isWorn = (item: Item): boolean =>
  !!at(item, "equipped") && (at(item, "attunement") !== "required" || !!at(item, "attuned"));

function gearTraits(item: Item): Trait[] {
  const keys = keysOf(item);
  const labels = [...keys, ...listAt<string>(item, "properties")].join();
  return [
    ...GEAR_PATTERNS.flatMap(([trait, pattern]) => (pattern.test(labels) ? trait : [])),
    ...(lookUp(GEAR, keys) ?? []),
    ...(lookUp(BASE_ITEMS, [asKey(at(item, "type.baseItem"))]) ?? []),
  ];
}

function featureTraits(item: Item, species: string[]): Trait[] {
  if (String(item.type) === "loot") return lookUp(IMPLANTS, keysOf(item)) ?? [];
  if (String(item.type) !== "feat") return [];
  const owners = [asKey(at(item, "requirements")), ...species];
  return (
    lookUp(
      FEATURES,
      keysOf(item).flatMap((key) => [...owners.map((owner) => `${owner}/${key}`), key]),
    ) ?? []
  );
}

function effectTraits(effect: ActiveEffect): Trait[] {
  // One that an item carries goes with that item. One that is marked has its own say.
  if (effect.parent instanceof Item || itemTraitsFlag.read(effect)) return [];
  const origin = documentAt(effect.origin ?? "");
  const item = origin instanceof ActiveEffect ? origin.parent : origin;
  return lookUp(EFFECTS, [...(item instanceof Item ? keysOf(item) : []), asKey(effect.name)]) ?? [];
}

/** Whether all that protects it from the cold is magic. */
export function isWarmedByMagic(actor: Actor, profile: Profile, sources: Reading["traitSources"]): boolean {
  const warming = sources.filter(({ trait }) => trait === "coldGear").length;
  const isMagic = (item: Item): boolean => isWorn(item) && keysOf(item).some((key) => MAGIC_WARMTH.includes(key));
  return warming > 0 && !profile.traits?.coldGear && warming === actor.items.filter(isMagic).length;
}

/** Features and loot have no such switch, so what they are marked with counts while they are carried. */
export const isEquipped = (item: Item): boolean => at(item, "equipped") !== false && quantityOf(item) > 0;

/** Star Wars 5e gives an hour of air to a respirator and to a sealed suit, and no limit to its other gear. */
export function lastsSeconds(item: Item): number | undefined {
  const labels = [...keysOf(item), asKey(at(item, "type.baseItem"))].join();
  return /^(?!.*underwater).*respirator|breathmask|sealedsuit/.test(labels) ? HOUR_SECONDS : undefined;
}

/** The time of a Hold Breath feature, which is only in its text. */
export function heldBreathOf(actor: Actor): number | undefined {
  const feature = itemsOf(actor, "feat").find((item) => keysOf(item).includes("holdbreath"));
  const text = feature ? String(at(feature, "description.value")).replace(/<[^>]*>|&nbsp;/g, " ") : "";
  const [, count = "", unit = ""] = /\b(\d{1,4}|an?|one)\s+(minute|hour|day)/i.exec(text) ?? [];
  return unit ? readDuration(`${parseInt(count) || 1} ${unit}`) : undefined;
}

export function traitSourcesOf(actor: Actor): Reading["traitSources"] {
  const species = ["value", "subtype", "custom"].map((part) => String(at(actor, `details.type.${part}`) ?? ""));
  const found = grantedTraits(actor, isEquipped, species);
  const add = (trait: Trait, key: string, name = "", item?: Item): void =>
    void found.push({ trait, source: { key, data: { name } }, item });
  const speciesKeys = [...itemsOf(actor, "race").flatMap(keysOf), ...species.map(asKey)];
  for (const item of actor.items) {
    const [key, traits] = isWorn(item)
      ? ["HOSTILE.dnd5e.fromGear", gearTraits(item)]
      : ["HOSTILE.dnd5e.fromFeature", featureTraits(item, speciesKeys)];
    for (const trait of traits) add(trait, key, item.name, item);
  }
  for (const { trait, name } of fromEffects(actor, (effect) =>
    effectTraits(effect).map((trait) => ({ trait, name: effect.name })),
  ))
    add(trait, "HOSTILE.dnd5e.fromActive", name);
  const type = at(actor, "details.type.value");
  if (BREATHLESS_TYPES.includes(type)) add("breathless", "HOSTILE.dnd5e.fromType", String(type));
  if (listAt<string>(actor, "traits.ci.value").includes("suffocation")) add("breathless", "HOSTILE.dnd5e.fromImmunity");
  const granted = grantedFlight(actor);
  if (at(actor, "attributes.movement.hover")) add("thrustFlight", "HOSTILE.dnd5e.fromHover");
  else if (granted) add("thrustFlight", FROM_EFFECT, granted.source);
  return found;
}

/** The fly speed left to a winged creature whose only thrust is an effect's. Null for any other creature. */
export function speedWithoutWings(actor: Actor, profile: Profile): number | null {
  const granted = grantedFlight(actor);
  if (!granted || !bornSpeed(actor, "fly") || profile.traits?.thrustFlight !== undefined) return null;
  const thrusts = traitSourcesOf(actor).filter(({ trait }) => trait === "thrustFlight");
  return thrusts.every(({ source }) => source.key === FROM_EFFECT) ? granted.speed : null;
}
