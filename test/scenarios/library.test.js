// Finding a hazard, and putting it somewhere.
import { describe, expect, test } from "vitest";
import { openEditor, openMonitor, windowOf } from "./console.js";
import { hpOf, ID, MINUTE, openWorld, plain, words } from "./world.js";

const stored = (place) => plain(place.flags[ID]?.environment ?? null);

async function openLibrary(options) {
  const world = await openWorld(options);
  await world.does(world.gm.api.open.library());
  const library = windowOf(world, ".hw-hazards");
  return { world, library, listed: () => library.all("[data-entry]").map(({ dataset }) => dataset.entry) };
}

test("each entry has a name, a sentence and a book, and at least 47 of the books' 55 run in full", async () => {
  const { world, library } = await openLibrary();
  const entries = plain(world.gm.api.getLibrary());
  for (const { id, name, summary, source } of entries)
    expect([name, summary, source].join("|"), id).toMatch(/^(?!.*HOSTILE).+\|.+\|.+$/);
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
  const ofBooks = library
    .all("[data-entry]")
    .filter(({ dataset }) => /^(srd|srd51|d20|pf2e|starfinder)\./.test(dataset.entry));
  // Acid and its fumes are one rule, and two entries.
  expect(ofBooks).toHaveLength(56);
  expect(ofBooks.filter((entry) => words(entry).includes("Left to you")).length).toBeLessThanOrEqual(55 - 47);
});

test.each([
  ["dnd5e", "srd.web"],
  ["pf2e", "pf2e.web"],
])("a search on %s finds that game's own first", async (system, first) => {
  const { library, listed } = await openLibrary({ system, climateRules: null });
  await library.fill({ query: "  WÉB " });
  expect(listed()[0]).toBe(first);
  await library.fill({ query: "no such thing" });
  expect([listed(), library.text(".hw-entries")]).toEqual([[], expect.stringContaining("Nothing has those words")]);
});

test("it is the GM's alone", async () => {
  const world = await openWorld({ players: ["Player1"] });
  await expect(world.players[0].api.open.library()).rejects.toThrow("GM");
});

describe("in the editor", () => {
  test("a hazard is added, given its own DC, and removed again, and no other is shown", async () => {
    const world = await openWorld({ players: ["Player1"] });
    await world.hero();
    const region = await world.addRegion();
    const editor = await openEditor(world, region);
    expect(editor.all(".hw-hazard")).toEqual([]);
    await editor.add("srd.ice");
    expect(editor.all(".hw-hazard")).toHaveLength(1);
    await editor.fill({ '"features.srd.iceDc"': "17" });
    await editor.submit();
    expect([stored(region), region.behaviors.size]).toEqual([{ features: { srd: { ice: true, iceDc: 17 } } }, 1]);
    expect(words(world.prompt(world.players[0]))).toMatch(/Slippery ice.*DC 17/);

    await openEditor(world, region);
    await editor.press("[data-do=removeHazard]");
    await editor.submit();
    expect(stored(region)).toBeNull();
  });

  test("weather is shown on the scene with one tick, and the scene's own comes back", async () => {
    const world = await openWorld({ sceneData: { weather: "leaves" } });
    const editor = await openEditor(world);
    await editor.add("srd.precipitation");
    await editor.fill({ showsWeather: true });
    await editor.submit();
    await world.does(world.table.wait(500));
    expect(world.scene.weather).toBe("rainStorm");
    await world.setEnvironment(null);
    await world.does(world.table.wait(500));
    expect(world.scene.weather).toBe("leaves");
  });
});

test("the monitor sets a trap off", async () => {
  const world = await openWorld({ settings: { saves: "automatic" } });
  const hero = await world.hero();
  await world.addRegion({ features: { srd: { roof: true } } });
  const monitor = await openMonitor(world);
  world.table.dice.next(1, 5, 6);
  await monitor.press("[data-do=setOff]");
  expect(hpOf(hero)).toBe(19);
});

test("a card tells the table, once, that a named step has begun", async () => {
  const steps = [{ afterSeconds: MINUTE, name: "Life support fails", set: { atmosphere: "thin" } }];
  const world = await openWorld({ environment: { schedule: { startSeconds: 0, steps } }, players: ["Player1"] });
  await world.hero();
  const told = () =>
    world.players[0].game.messages.filter(({ visible, content }) => visible && content.includes("Life support fails"))
      .length;
  const before = told();
  for (const seconds of [59, 1, 60]) await world.pass(seconds);
  expect(told() - before).toBe(1);
});

test("the editor, the library and the monitor have keybindings for the GM", async () => {
  const { gm } = await openWorld();
  const ours = [...gm.game.keybindings.actions].filter(([id]) => id.startsWith(ID));
  expect(ours.filter(([, { restricted }]) => restricted).map(([, { name }]) => gm.game.i18n.localize(name))).toEqual(
    expect.arrayContaining(["Environment", "Hazard library", "Exposure monitor"]),
  );
});
