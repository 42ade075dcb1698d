import type { Trait } from "../../core/vocabulary.ts";
import type { Reading } from "../../foundry/game-system.ts";
import { at } from "../generic/data.ts";
import { WARM_CLOTHING } from "../generic/travel.ts";

/** Tested on an item's tag and name, in lower case and without spaces. */
const KNOWN: [RegExp, Trait[]][] = [
  [WARM_CLOTHING, ["coldGear"]],
  [/necklaceofadaptation/, ["breathless"]],
  [/endureelements/, ["coldAdapted", "heatAdapted"]],
  [/bootsofthewinterlands/, ["coldAdapted"]],
  [/waterbreathing|amphibious/, ["waterBreathing"]],
];

/** Worn gear, active buffs and features. A spell or a potion counts only as the buff that it gives. */
function isInUse(item: Item): boolean {
  const type = String(item.type);
  if (type === "feat") return !at(item, "disabled");
  return type === "buff" ? !!at(item, "active") : type !== "consumable" && !!at(item, "equipped");
}

export function guessedTraits(actor: Actor): Reading["traitSources"] {
  return actor.items.filter(isInUse).flatMap((item) => {
    const names = `${String(at(item, "tag"))},${item.name}`.toLowerCase().replace(/[\s-]/g, "");
    const source = { key: "HOSTILE.grantedBy", data: { item: item.name } };
    return KNOWN.flatMap(([pattern, traits]) =>
      pattern.test(names) ? traits.map((trait) => ({ trait, source })) : [],
    );
  });
}
