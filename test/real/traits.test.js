// Puts the packs' own items on a creature. The expected traits come from each item's description.
import { expect, test } from "vitest";
import { dnd5e, sw5e } from "../real-system.js";
import { plain } from "../scenarios/world.js";
import { openEdition, QUICK } from "../systems/dnd5e-editions.js";
import { readPack } from "../table/harness/package-folder.js";

async function itemsIn(owner, packs) {
  const wanted = owner.packs.filter(({ type, name }) => type === "Item" && packs.test(name));
  return (await Promise.all(wanted.map((pack) => readPack(owner, pack)))).flat();
}

/** Each case is the traits, the item's name, and for a feature its species. Every item of that name must agree. */
async function check(items, cases, { isUsed = false } = {}) {
  const world = await openEdition({ modules: sw5e ? [sw5e.id] : [] });
  for (const [traits, name, species] of cases) {
    const named = items.filter((item) => item.name === name && (!species || item.system.requirements === species));
    expect(named.length, name).toBeGreaterThan(0);
    for (const { _id, folder, ...item } of named) {
      const system = { ...item.system, container: null, equipped: true, attuned: true };
      const token = await world.hero({ items: [{ ...item, name: "Translated", system }] });
      if (isUsed) await world.does(token.actor.items.contents[0].use({ consume: false }, QUICK));
      expect(plain(world.gm.api.getCreature(token).traits), `${name} ${species ?? ""}`).toEqual(traits);
    }
  }
}

test.skipIf(!dnd5e)("dnd5e's magic items give their traits", { timeout: 300_000 }, async () => {
  await check(await itemsIn(dnd5e, /^(items|equipment24)$/), [
    [["coldGear"], "Ring of Warmth"],
    [["coldGear"], "Boots of the Winterlands"],
    [["breathless"], "Necklace of Adaptation"],
    [["waterBreathing"], "Cloak of the Manta Ray"],
  ]);
});

test.skipIf(!sw5e)("Star Wars 5e's features, gear and powers give theirs", { timeout: 300_000 }, async () => {
  const items = await itemsIn(sw5e, /species|equipment|gear|enhanced|power/);
  await check(items, [
    ...["Talz", "Barabel", "Ortolan", "Kushiban", "Squib"].map((species) => [["coldAdapted"], "Hide", species]),
    [["heatAdapted", "coldAdapted"], "Hide", "Chevin"],
    [["heatAdapted"], "Hide", "Arcona"],
    [[], "Hide", "Wookiee"],
    [["heatAdapted"], "Tanned", "Anzellan"],
    [["heatAdapted"], "Rugged Survivalist", "Abyssin"],
    [["heatAdapted"], "Lava Dweller", "Mustafarian"],
    [[], "Lava Dweller", "Advozse"],
    [["breathless"], "Lungless", "Gand"],
    [["waterBreathing"], "Amphibious", "Gungan"],
    [["ownAir", "breathless"], "Respirator"],
    [["waterBreathing"], "Underwater respirator"],
    [["waterBreathing"], "Water suit"],
    [["magBoots"], "Mag-lock Boots"],
    [["breathless"], "Survival and Surveillance Implant Mk II"],
  ]);
  const used = [
    [["heatAdapted", "coldAdapted"], "Tapas"],
    [["breathless"], "Breath Control"],
    [["coldAdapted"], "Heat generator"],
    [["highGravityNative", "magBoots"], "Gravity generator"],
  ];
  await check(items, used, { isUsed: true });
});

test.skipIf(!dnd5e)("the 2024 Crocodile holds its breath for an hour", { timeout: 300_000 }, async () => {
  const actors = await readPack(
    dnd5e,
    dnd5e.packs.find(({ name }) => name === "actors24"),
  );
  const { _id, folder, ...crocodile } = actors.find(({ name }) => name === "Crocodile");
  const world = await openEdition({});
  expect(world.gm.api.getCreature(await world.add(crocodile, { owner: null })).breathSeconds).toBe(3600);
});
