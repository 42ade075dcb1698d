// The editor while the world changes under it, and a GM who is careless with it.
import { describe, expect, it } from "vitest";
import { openEditor, openMonitor, deletePreset } from "./console.js";
import { lastCard, lastNotification } from "./creature-ui.js";
import { ID, openWorld, plain, words } from "./world.js";

const stored = (place) => plain(place.flags[ID]?.environment ?? null);
const question = ({ gm }) => gm.document.querySelector("dialog");

describe("an open editor", () => {
  it("follows a hut that is vented from the monitor, and keeps the vacuum when it is saved", async () => {
    const world = await openWorld();
    const hut = await world.addRegion({ temperatureF: 65 });
    const editor = await openEditor(world, hut);
    await editor.fill({ otherState: "vented" });
    await editor.submit();
    await openEditor(world, hut);
    await (await openMonitor(world)).press("[data-do=flip]");
    expect(editor.text(".hw-preview h3")).toContain("Vacuum");
    await editor.fill({ temperatureF: "40" });
    await editor.submit();
    expect(stored(hut)).toEqual({ atmosphere: "vacuum", temperatureF: 40 });
  });

  async function twoGms() {
    const world = await openWorld({ environment: { gravity: 2 } });
    const other = await world.join("Assistant");
    const editor = await openEditor(world);
    await editor.fill({ gravity: "3", presetName: "Half typed" });
    const change = (values) => other.api.updateEnvironment(other.fromUuidSync(world.scene.uuid), values);
    return { world, editor, change };
  }

  it("keeps both GMs' changes to different fields, and all that is typed", async () => {
    const { world, editor, change } = await twoGms();
    await world.does(change({ temperatureF: -30 }));
    const shown = ["gravity", "temperatureF", "presetName"].map((name) => editor.find(`[name=${name}]`).value);
    expect([shown, editor.find(".hw-clash")]).toEqual([["3", "−30 °F", "Half typed"], null]);
    await editor.submit();
    expect(stored(world.scene)).toEqual({ gravity: 3, temperatureF: -30 });
  });

  it("warns when both changed one field, and saves over nothing that it has not shown", async () => {
    const { world, editor, change } = await twoGms();
    await change({ gravity: 5 });
    await world.table.wait(10);
    await editor.submit();
    expect([stored(world.scene), lastNotification(world.gm)]).toEqual([
      { gravity: 5 },
      expect.stringMatching(/nothing was saved/),
    ]);
    expect(editor.text(".hw-clash")).toContain("changed elsewhere to 5 g");
    await editor.submit();
    expect(stored(world.scene)).toEqual({ gravity: 3 });
  });

  it("closes, and says why, when its place is deleted", async () => {
    const world = await openWorld();
    const hut = await world.addRegion({ temperatureF: 65 });
    const editor = await openEditor(world, hut);
    await editor.fill({ gravity: "3" });
    await world.does(hut.delete());
    expect([editor.isOpen(), lastNotification(world.gm)]).toEqual([false, expect.stringMatching(/Region was deleted/)]);
  });

  it("asks before unsaved changes are lost to closing, or to the world default", async () => {
    const world = await openWorld();
    const editor = await openEditor(world);
    const Menu = world.gm.game.settings.menus.get(`${ID}.worldDefault`).type;
    await editor.fill({ gravity: "3" });
    await world.does(new Menu().render({ force: true }));
    await world.does(question(world).querySelector("[data-action=close]").click());
    expect(editor.all("[name=gravity]").map(({ value }) => value)).toEqual(["3"]);
    await editor.press("[data-action=close]");
    expect(words(question(world))).toContain("Save your changes to Scene first?");
    await world.answerDialog(world.gm, "save");
    expect([stored(world.scene), editor.isOpen()]).toEqual([{ gravity: 3 }, false]);
  });

  it("posts the place's card once on Save, though the place is already so", async () => {
    const world = await openWorld({ environment: { temperatureF: -30 } });
    await world.hero({ name: "Ada" });
    const editor = await openEditor(world);
    const before = world.gm.game.messages.size;
    await editor.add("iceWorld");
    await editor.submit();
    expect(world.gm.game.messages.size).toBe(before + 1);
    expect(await lastCard(world)).toContain("Ada Severe cold: next check in 10 minutes");
  });
});

it("asks by name before a preset is replaced or deleted", async () => {
  const world = await openWorld();
  const editor = await openEditor(world);
  const presets = () => JSON.parse(world.gm.game.settings.get(ID, "presets")).presets;
  const press = async (name, presetName, gravity) => {
    await editor.fill({ presetName, gravity });
    await editor.press(`[name=${name}]`);
  };
  await press("savePreset", "Moor", "2");
  await press("savePreset", "Pit", "3");
  await press("savePreset", "Moor", "4");
  expect(words(question(world))).toContain("You already have “Moor”");
  await world.answerDialog(world.gm, "no");
  expect(presets().map(({ environment }) => environment.gravity)).toEqual([2, 3]);
  await deletePreset(world, "Moor");
  expect(words(question(world))).toContain("Delete the preset “Moor”?");
  await world.answerDialog(world.gm, "yes");
  expect(presets().map(({ name }) => name)).toEqual(["Pit"]);
});

describe("numbers", () => {
  it("that are refused are named by their label and quoted as typed, and get no preview", async () => {
    const world = await openWorld({ settings: { temperatureUnit: "C" } });
    const editor = await openEditor(world);
    await editor.fill({ temperatureF: "−300 °C" });
    expect(editor.text(".hw-preview")).toBe("There is no preview until you correct Temperature.");
    await editor.submit();
    expect(lastNotification(world.gm)).toMatch(/^Temperature: .*−273.15 °C.*not “−300 °C”/);
    for (const dc of ["0", "12.5"]) {
      await editor.fill({ temperatureF: "", atmosphere: "toxic", poison: "custom", dc });
      await editor.submit();
      expect(lastNotification(world.gm)).toBe(`First DC: A DC must be a whole number from 1 to 100, not “${dc}”.`);
    }
    expect(stored(world.scene)).toBeNull();
  });

  it("are shown to one decimal, with no minus sign on zero", async () => {
    const world = await openWorld();
    const editor = await openEditor(world);
    await editor.fill({ temperatureF: "−17.8 °C" });
    expect(editor.text(".hw-preview h3")).toBe("1 g · Normal air · 0 °F");
    await editor.submit();
    await openEditor(world);
    expect(editor.find("[name=temperatureF]").value).toBe("0 °F");
    await world.setEnvironment({ temperatureF: -30 });
    await world.set("temperatureUnit", "C");
    expect(editor.find("[name=temperatureF]").value).toBe("−34.4 °C");
  });

  it("below 0 are refused as a timeout", async () => {
    const world = await openWorld({ settings: { promptTimeout: 30 } });
    await world.set("promptTimeout", -5);
    expect(world.gm.game.settings.get(ID, "promptTimeout")).toBe(30);
    expect(lastNotification(world.gm)).toContain("Prompt timeout must be 0 or more, not −5");
  });
});
