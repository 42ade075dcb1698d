import * as v from "valibot";
import { type Profile, profileSchema } from "../../engine/profile.ts";
import type { Message } from "../../core/message.ts";
import { traitSchema } from "../../core/creature.ts";
import type { Trait } from "../../core/vocabulary.ts";
import { fromEffects } from "../creatures/effects-in-force.ts";
import { defineFlag, rawFlag } from "./flags.ts";
import { registry } from "./rulebooks.ts";
import { PROVISIONS } from "../../core/travel.ts";

/** On an Actor. */
export const profileFlag = defineFlag("profile", profileSchema);

export const profileOf = (actor: Actor): Profile => profileFlag.read(actor) ?? {};

/** What an item can be marked as. */
export const itemMarks = (): { id: Trait; name: Message }[] => [
  ...registry().traits,
  ...PROVISIONS.map((id) => ({ id, name: { key: `HOSTILE.travel.mark.${id}` } })),
];

/** On an Item or an effect: the traits that it grants while it is equipped, or active. */
export const itemTraitsFlag = defineFlag("traits", v.array(traitSchema));

/** Items that have no switch, and that are neither worn nor a part of the creature. */
const ONLY_CARRIED = /spell|power|loot|treasure/i;

/** Our own effects and buffs are left out, or an ailment's name could spare a creature its cause. */
function namesOn(actor: Actor, isEquipped: (item: Item) => boolean): string[] {
  const items = actor.items.filter(
    (item) => isEquipped(item) && !ONLY_CARRIED.test(item.type) && !rawFlag(item, "buff") && !rawFlag(item, "effect"),
  );
  return [...items, ...actor.appliedEffects.filter((effect) => !rawFlag(effect, "effect"))].map(({ name }) => name);
}

/**
 * The traits that its items and effects are marked with, and those that a rulebook guesses from names. What counts as equipped is
 * the game system's to say, as is any `species` that is not an item.
 */
export function grantedTraits(
  actor: Actor,
  isEquipped: (item: Item) => boolean,
  species: string[] = [],
): { trait: Trait; source: Message; item?: Item }[] {
  const marked = actor.items.contents.flatMap((item) => {
    const traits = itemTraitsFlag.read(item)?.filter((trait) => !PROVISIONS.some((kind) => kind === trait));
    return traits && isEquipped(item) ? traits.map((trait) => ({ trait, name: item.name, item })) : [];
  });
  const byEffects = fromEffects(actor, (effect) =>
    (itemTraitsFlag.read(effect) ?? []).map((trait) => ({ trait, name: effect.name })),
  );
  const guessed = registry()
    .guessTraits(() => [...namesOn(actor, isEquipped), ...species])
    .map((guess) => ({ ...guess, item: actor.items.find((item) => item.name === guess.name && isEquipped(item)) }));
  return [...marked, ...byEffects, ...guessed].map(({ name, ...granted }) => ({
    ...granted,
    source: { key: "HOSTILE.grantedBy", data: { item: name } },
  }));
}
