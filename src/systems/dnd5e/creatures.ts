import { at, type Holder, numberAt } from "../generic/data.ts";
import { isLootPile } from "../generic/item-piles.ts";

/**
 * dnd5e stores Mage Hand, a flying carpet and their like as NPCs. They have no creature type from the rules and no
 * Constitution, but for Floating Disk, which has one hit point and no challenge rating. The stored sheet is read, since
 * gravity can bring a real creature's Constitution to 0.
 */
function isSpellOrObject({ type, _source: sheet }: { type: string; _source: Holder }): boolean {
  const creatureType = at(sheet, "details.type.value");
  if (type !== "npc" || (creatureType && creatureType !== "custom")) return false;
  if (numberAt(sheet, "abilities.con.value") === 0) return true;
  return (
    creatureType === "custom" && numberAt(sheet, "attributes.hp.max") === 1 && numberAt(sheet, "details.cr") === null
  );
}

/** A custom type goes by its own words. */
export function creatureTypeOf(actor: Actor): string | undefined {
  const listed = at(actor, "details.type.value");
  const type = listed === "custom" ? at(actor, "details.type.custom") || listed : listed;
  return typeof type === "string" ? type.trim().toLowerCase() : undefined;
}

export function isCreature(actor: Actor): boolean {
  return !!at(actor, "isCreature") && !isSpellOrObject(actor) && !isLootPile(actor);
}

/** A linked actor that changes shape becomes a new actor, which names the first. An unlinked token keeps its own. */
export function originalOf(actor: Actor): Actor | undefined {
  const { isPolymorphed, originalActor } = (actor.flags as { dnd5e?: Record<string, unknown> }).dnd5e ?? {};
  return isPolymorphed && !actor.isToken ? game.actors.get(String(originalActor)) : undefined;
}
