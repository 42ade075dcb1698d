import { describe, expect, it } from "vitest";
import { openEditor, openMonitor, deletePreset, ownPresets } from "./console.js";
import { GENERATIONS, ID, openWorld, plain } from "./world.js";

const stored = (place) => plain(place.flags[ID]?.environment ?? null);
const lastNotice = ({ gm }) => gm.notifications.at(-1).text;

describe.each(GENERATIONS)("the editor on Foundry %i", (generation) => {
  it("stores what was typed, zeros too, and lets a blank be inherited", async () => {
    const world = await openWorld({ generation, environment: { gravity: 2, atmosphere: "thin" } });
    const editor = await openEditor(world);
    await editor.fill({ gravity: "0", atmosphere: "", temperatureF: "0°" });
    await editor.submit();
    expect(stored(world.scene)).toEqual({ gravity: 0, temperatureF: 0 });
    expect(editor.isOpen()).toBe(false);
  });

  it("flips a Region between two states, one write each way", async () => {
    const world = await openWorld({ generation });
    const token = await world.hero();
    const airlock = await world.addRegion({ temperatureF: 50 });
    const editor = await openEditor(world, airlock);
    await editor.fill({ otherState: "vented" });
    await editor.submit();
    const monitor = await openMonitor(world);
    const before = world.table.writes.length;
    await monitor.press("[data-do=flip]");
    expect(world.gm.api.getEnvironment(token)).toMatchObject({ atmosphere: "vacuum", temperatureF: 70 });
    await monitor.press("[data-do=flip]");
    expect(stored(airlock)).toEqual({ temperatureF: 50 });
    expect(world.table.writes.slice(before).filter(({ type }) => type === "Region")).toHaveLength(2);
  });
});

describe("the editor", () => {
  it("shows the world default as what a scene inherits, and clears a scene back to it", async () => {
    const world = await openWorld({ environment: { gravity: 2 } });
    const editor = await openEditor(world, "world");
    await editor.fill({ gravity: "0,38" });
    await editor.submit();
    await openEditor(world);
    expect(editor.find("[name=gravity]").placeholder).toBe("Inherited: 0.38 g");
    await editor.press("[name=clear]");
    await editor.submit();
    expect([stored(world.scene), world.gm.api.getEnvironment(world.scene).gravity]).toEqual([null, 0.38]);
  });

  it.each([
    [{ gravity: "-1" }, /^Gravity: .*from 0 to 1,000 g/],
    [{ gravity: "1,200" }, /thousands or decimals/],
    [{ temperatureF: "-300C" }, /absolute zero/],
    [{ temperatureF: "200", exposureDice: "@hp" }, /not a sum of dice/],
    [{ atmosphere: "toxic", poison: "custom", periodSeconds: "10" }, /^A save every: .*a unit/],
    [{ atmosphere: "toxic", poison: "custom", dc: "" }, /^First DC: /],
  ])("refuses %j, naming the cause and writing nothing", async (typed, cause) => {
    const world = await openWorld();
    const editor = await openEditor(world);
    const before = world.table.writes.length;
    await editor.fill(typed);
    await editor.submit();
    expect(lastNotice(world)).toMatch(cause);
    expect(editor.all("[aria-invalid=true]").map(({ name }) => name)).toEqual(Object.keys(typed).slice(-1));
    expect(world.table.writes).toHaveLength(before);
  });

  describe("with unsaved changes", () => {
    async function edited(gravity) {
      const world = await openWorld({ environment: { gravity: 2 } });
      const editor = await openEditor(world);
      await editor.fill({ gravity });
      const question = () => world.gm.document.querySelector("dialog");
      return { world, editor, question, typed: () => editor.find("[name=gravity]").value };
    }

    it.each([
      ["save", 3],
      ["discard", 2],
    ])("goes to another place once told to %s them", async (choice, gravity) => {
      const { world, editor, typed } = await edited("3");
      await editor.fill({ place: "world" });
      await world.answerDialog(world.gm, choice);
      expect([stored(world.scene), typed()]).toEqual([{ gravity }, ""]);
    });

    it("stays if the question is dismissed", async () => {
      const { world, editor, question, typed } = await edited("3");
      await editor.fill({ place: "world" });
      await world.does(question().querySelector("[data-action=close]").click());
      expect([stored(world.scene), typed()]).toEqual([{ gravity: 2 }, "3"]);
      expect(editor.find("[name=place]").value).toBe(world.scene.uuid);
    });

    it("stays if they cannot be saved, and says why", async () => {
      const { world, editor, typed } = await edited("-1");
      await editor.fill({ place: "world" });
      await world.answerDialog(world.gm, "save");
      expect(lastNotice(world)).toMatch(/^Gravity: /);
      expect([editor.find("[name=place]").value, typed()]).toEqual([world.scene.uuid, "-1"]);
    });

    it("keeps them when it is opened again on the same place", async () => {
      const { world, question, typed } = await edited("3");
      await openEditor(world);
      expect([question(), typed()]).toEqual([null, "3"]);
    });
  });

  it("does not move an untouched value across a threshold by showing it in °C", async () => {
    const environment = { gravity: 1 / 3, temperatureF: 120 };
    const world = await openWorld({ environment, settings: { temperatureUnit: "C" } });
    const editor = await openEditor(world);
    expect(editor.find("[name=temperatureF]").value).toBe("48.9 °C");
    await editor.fill({ atmosphere: "thin" });
    await editor.submit();
    expect(stored(world.scene)).toEqual({ ...environment, atmosphere: "thin" });
  });

  it("shows only the fields that apply, or that hold something", async () => {
    const world = await openWorld();
    const editor = await openEditor(world, await world.addRegion());
    expect(editor.shown()).toEqual([
      "gravity",
      "atmosphere",
      "temperatureF",
      "immersion",
      "schedule.kind",
      "otherState",
    ]);
    await editor.fill({ gravity: "0", handholds: "true", temperatureF: "110" });
    expect(editor.shown()).toEqual(expect.arrayContaining(["openSpace", "ceilingFeet", "water", "beyondSuits"]));
    await editor.fill({ gravity: "1", temperatureF: "" });
    expect(editor.shown()).toEqual([
      "gravity",
      "atmosphere",
      "temperatureF",
      "handholds",
      "immersion",
      "schedule.kind",
      "otherState",
    ]);
  });

  it("stores a poison of the GM's own", async () => {
    const world = await openWorld();
    const editor = await openEditor(world);
    await editor.fill({ atmosphere: "toxic", poison: "custom", periodSeconds: "2 rounds", dc: "13" });
    await editor.fill({ damage: "2D6", condition: "", onsetSeconds: "2 hours" });
    await editor.submit();
    expect(stored(world.scene).poison).toEqual({
      onsetSeconds: 7200,
      periodSeconds: 12,
      dc: 13,
      dcStep: 0,
      damage: "2d6",
      breathable: true,
    });
  });

  it("forecasts for the party as their profiles have them", async () => {
    const world = await openWorld();
    await world.hero({ name: "Ada", armor: "heavy" });
    const suited = await world.hero({ name: "Bo" });
    const profile = JSON.stringify({ format: 1, value: { traits: { enviroSuit: true } } });
    await world.does(suited.actor.setFlag(ID, "profile", profile));
    await world.npc();
    const editor = await openEditor(world);
    await editor.fill({ temperatureF: "130" });
    expect(editor.text(".hw-verdict")).toBe("Expect someone to be down within 1 hour.");
    expect(editor.all(".hw-chart title").map(({ textContent }) => textContent)).toEqual([
      "Ada after 1 hour: 100% exhausted, 100% down",
      "Bo after 1 hour: 0% exhausted, 0% down",
    ]);
  });

  it("shows a failed Gravity Check's loss each way, and saves the reading that is chosen", async () => {
    const world = await openWorld();
    const profile = JSON.stringify({ format: 1, value: { power: { level: 5 } } });
    await world.hero({ name: "Ada", flags: { [ID]: { profile } } });
    const editor = await openEditor(world);
    await editor.fill({ gravity: "20x", gravityRules: "degrees" });
    expect(editor.text(".hw-losses")).toMatch(/By the degree: 20 .*Ada: 40 By its rank: 2 .*Ada: 4$/);
    await editor.press("[value=rank]");
    await editor.submit();
    expect(world.gm.game.settings.get(ID, "degreeLoss")).toBe("rank");
  });

  it("is not for players", async () => {
    const { players, scene } = await openWorld({ players: ["Player1"] });
    const [{ api, game, document }] = players;
    await expect(api.open.editor(game.scenes.get(scene.id))).rejects.toThrow(/GM/);
    await expect(api.open.monitor()).rejects.toThrow(/GM/);
    expect(document.querySelector(".hw-console")).toBeNull();
  });
});

describe("presets", () => {
  it("can each be saved, and keep who is affected", async () => {
    const world = await openWorld({ environment: { affects: "everyone" } });
    const editor = await openEditor(world);
    const saved = {};
    for (const { id } of world.gm.api.getLibrary()) {
      await world.setEnvironment({ affects: "everyone" });
      await openEditor(world);
      await editor.add(id);
      await editor.submit();
      saved[id] = stored(world.scene);
      expect(Object.keys(saved[id]).length, id).toBeGreaterThan(1);
    }
    expect(world.gm.notifications).toEqual([]);
    expect(saved.mars).toEqual({ affects: "everyone", gravity: 0.38, atmosphere: "vacuum", temperatureF: -81 });
    expect(saved.titan.poison.breathable).toBe(false);
    expect(saved.vented).toEqual({ affects: "everyone", atmosphere: "vacuum" });
  });

  it("are saved, exported, deleted and imported again, with names shown as typed", async () => {
    const world = await openWorld();
    const name = '<img src=x onerror=alert(1)> {{x}} "1.5"';
    const editor = await openEditor(world);
    await editor.fill({ gravity: "150%", presetName: name });
    await editor.press("[name=savePreset]");
    await editor.press("[name=exportPresets]");
    const [{ data }] = world.gm.downloads;
    expect(JSON.parse(data).presets).toEqual([{ name, environment: { gravity: 1.5 } }]);
    await deletePreset(world, name);
    await world.answerDialog(world.gm, "yes");
    expect(ownPresets(world)).toEqual([]);
    await editor.upload(data);
    await editor.upload(data);
    await world.answerDialog(world.gm, "yes");
    expect(ownPresets(world)).toEqual([name]);
    expect(lastNotice(world)).toMatch(/Imported 1 preset \(1 replaced/);
  });

  const good = { name: "Good", environment: {} };
  it.each([
    ["a bad entry", [good, { name: "Bad", environment: { gravity: -1 } }], /“Bad”: Gravity must be/],
    ["over 1 MB", [{ ...good, note: "x".repeat(1_000_000) }], /over 1 MB/],
  ])("are not imported from a file with %s", async (_fault, presets, cause) => {
    const world = await openWorld();
    const editor = await openEditor(world);
    await editor.upload(JSON.stringify({ format: 1, presets }));
    expect(lastNotice(world)).toMatch(cause);
    expect(world.gm.game.settings.get(ID, "presets")).toBe("");
  });

  it("from a newer version are not written over", async () => {
    const presets = '{"format":99,"presets":[]}';
    const world = await openWorld({ settings: { presets } });
    const editor = await openEditor(world);
    await editor.fill({ presetName: "Mine" });
    await editor.press("[name=savePreset]");
    expect(lastNotice(world)).toMatch(/newer version/);
    expect(world.gm.game.settings.get(ID, "presets")).toBe(presets);
  });
});
