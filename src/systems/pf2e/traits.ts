import { entryOf } from "../../core/plain-data.ts";
import { CREATURE_TYPES, ROUND_SECONDS, type Trait } from "../../core/vocabulary.ts";
import type { Reading } from "../../foundry/game-system.ts";
import { grantedTraits } from "../../foundry/storage/profiles.ts";
import { itemsOf, listAt, numberAt, quantityOf } from "../generic/data.ts";
import { asPf2e, asPf2eItem, pf2e } from "./api.ts";
import { isOurs } from "./effects.ts";
import { WARM_CLOTHING } from "../generic/travel.ts";

/** The heritages, feats, gear and effects whose text says so. */
const SLUGS: [Trait, string[]][] = [
  [
    "coldAdapted",
    [
      ...["arctic-elf", "frozen-wind-kitsune", "rime-walker-pahtra", "rimesoul", "snow-goblin", "snow-rat"],
      ...["thickcoat-shoony", "winter-catfolk", "winter-orc", "wintertouched-human"],
    ],
  ],
  [
    "heatAdapted",
    [
      ...["badlands-orc", "desert-elf", "desert-rat", "forge-dwarf", "ifrit", "inured-to-the-heat", "naari"],
      "sandstrider-lizardfolk",
    ],
  ],
  ["coldGear", ["clothing-cold-weather", "frostwalker-pattern"]],
  ["breathless", ["starfaring-cloak"]],
  [
    "waterBreathing",
    ["reef-heart", "reef-heart-greater", "seaweed-leshy", "spell-effect-animal-form-shark", "tideplate"],
  ],
  ["thrustFlight", ["effect-potion-of-flying-greater", "effect-potion-of-flying-standard", "spell-effect-fly"]],
];

/** The system's own creature traits. A battle form adds to them. */
const CREATURE_TRAITS: [Trait, string[]][] = [
  ["waterBreathing", ["amphibious", "aquatic"]],
  ["breathless", ["elemental"]],
];

/** Types that 5e has another word for, or nothing like. */
const OWN_TYPES = { animal: "beast", fungus: "plant", monitor: "monitor", spirit: "spirit", astral: "astral" };

/** Of several types, such as a zombie giant's, humanoid and giant count last. */
export function creatureTypeOf(actor: Actor): string | undefined {
  const types = listAt<string>(actor, "traits.value").flatMap(
    (trait) => CREATURE_TYPES.find((type) => type === trait) ?? entryOf(OWN_TYPES, trait) ?? [],
  );
  return types.find((type) => type !== "humanoid" && type !== "giant") ?? types.sort()[0];
}

/** Breath Control makes the usual 5 rounds, plus the Constitution modifier, last 25 times as long. */
export function heldBreathOf(actor: Actor): number | undefined {
  const hasControl = itemsOf(actor, "feat").some((item) => asPf2eItem(item).slug === "breath-control");
  return hasControl ? 25 * Math.max(1, 5 + (numberAt(actor, "abilities.con.mod") ?? 0)) * ROUND_SECONDS : undefined;
}

/** What is not gear has no such switches, and counts while the actor has it. Our own effects grant nothing. */
export function isWorking(item: Item): boolean {
  const { isEquipped, isInvested, isExpired } = asPf2eItem(item);
  return isEquipped !== false && isInvested !== false && !isExpired && !isOurs(item) && quantityOf(item) > 0;
}

/** In Starfinder, armour seals its wearer in unless it is exposed or archaic. */
function sealedArmor(actor: Actor): Item | null {
  const armor = game.system.id === "sf2e" ? asPf2e(actor).wornArmor : null;
  return armor && !listAt<string>(armor, "traits.value").some((id) => id === "exposed" || id === "archaic")
    ? armor
    : null;
}

export function traitSourcesOf(actor: Actor): Reading["traitSources"] {
  const own = listAt<string>(actor, "traits.value");
  const found = grantedTraits(actor, isWorking, own);
  const fromItem = (trait: Trait, item: Item): void =>
    void found.push({ trait, source: { key: "HOSTILE.grantedBy", data: { item: item.name } }, item });
  const fromTrait = (trait: Trait, name: string): void =>
    void found.push({ trait, source: { key: "HOSTILE.pf2e.fromTrait", data: { name } } });

  for (const item of actor.items.filter(isWorking)) {
    // A slug outlasts renaming and translation. A home-made item has none.
    const slug = asPf2eItem(item).slug ?? pf2e().system.sluggify(item.name);
    for (const [trait, slugs] of SLUGS) if (slugs.includes(slug)) fromItem(trait, item);
    // Winter clothing had another name before the remaster, and home-made gear has any.
    if (asPf2eItem(item).isEquipped && slug !== "clothing-cold-weather" && WARM_CLOTHING.test(slug.replaceAll("-", "")))
      fromItem("coldGear", item);
  }
  for (const [trait, names] of CREATURE_TRAITS)
    for (const name of names) if (own.includes(name)) fromTrait(trait, name);
  const { modeOfBeing } = asPf2e(actor);
  if (modeOfBeing !== "living") fromTrait("breathless", modeOfBeing);
  const armor = sealedArmor(actor);
  if (armor) fromItem("breathless", armor);
  return found;
}
