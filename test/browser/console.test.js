import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { hero } from "../table/systems/dnd5e/actors.js";
import { openBrowserTable } from "./browser.js";

let table, gm, player;

const soon = (read) => expect.poll(read, { timeout: 10_000 });
const sceneEnvironment = () => gm.evaluate(() => game.scenes.active.flags["hostile-worlds"].environment);

async function expectAccessible(page, selector) {
  for (const theme of ["light", "dark"]) {
    await table.setTheme(page, theme);
    expect(await table.checkAccessibility(page, selector), theme).toEqual([]);
  }
}

const closeWindows = () =>
  gm.evaluate(async () => {
    for (const window of foundry.applications.instances.values())
      if (window.hasFrame) await window.close({ submitted: true });
  });

function describeTable(generation, tests) {
  describe(`the GM's console on Foundry ${generation}`, () => {
    beforeAll(async () => {
      table = await openBrowserTable({ world: "demo", generation });
      gm = await table.join("Gamemaster");
    });
    afterEach(async () => {
      await closeWindows();
      expect(table.errors).toEqual([]);
    });
    afterAll(() => table.close());

    it("opens the editor from the configuration of a scene and of a Region", async () => {
      for (const place of ["Scene: Ice planet", "Region: Heated hut"]) {
        await gm.evaluate(async (name) => {
          const scene = game.scenes.active;
          await (name.startsWith("Scene") ? scene : scene.regions.contents[0]).sheet.render({ force: true });
        }, place);
        await gm.locator("[data-action=toggleControls]:visible").click();
        await gm.locator(".controls-dropdown").getByText("Environment").click();
        await soon(() => gm.locator("[name=place] :checked").textContent()).toBe(place);
        await closeWindows();
      }
    });

    tests?.();
  });
}

describeTable(13);

describeTable(14, () => {
  it("asks before it leaves unsaved changes, and stays on Escape", async () => {
    await gm.click("[data-tool=hw-environment]");
    const gravity = gm.getByLabel("Gravity", { exact: true });
    await gravity.fill("3");
    await gm.getByLabel("Place", { exact: true }).selectOption("world");
    await gm.getByText("Save your changes to Ice planet first?").waitFor();
    await expectAccessible(gm, "dialog");
    await gm.keyboard.press("Escape");
    await soon(() => gm.locator("[name=place] :checked").textContent()).toBe("Scene: Ice planet");
    expect(await gravity.inputValue()).toBe("3");
  });

  it("previews as the GM types, explains a bad value, and saves by keyboard", async () => {
    await gm.click("[data-tool=hw-environment]");
    const temperature = gm.getByLabel("Temperature", { exact: true });
    await temperature.fill("chilly");
    await gm.getByText("“chilly” is not a temperature").waitFor();
    await gm.getByLabel("Atmosphere").selectOption("toxic");
    await gm.getByLabel("Poison", { exact: true }).selectOption("custom");
    await gm.getByLabel("First DC").waitFor();
    await expectAccessible(gm, ".hw-editor");

    await gm.getByRole("button", { name: "Clear all" }).click();
    await soon(() => temperature.inputValue()).toBe("");
    await temperature.pressSequentially("-34C", { delay: 60 });
    await soon(() => gm.locator(".hw-preview").textContent()).toMatch(/Severe cold[^]*Even odds that someone is down/);
    expect(await gm.locator(".hw-chart svg").count()).toBe(4);
    await gm.keyboard.press("Enter");
    await soon(sceneEnvironment).toEqual({ temperatureF: -29.2 });
  });

  it("saves a preset on Enter, imports a file as Windows saves it, and exports it again", async () => {
    const file = { format: 1, presets: [{ name: "Glacière", environment: { gravity: 20, gravityRules: "degrees" } }] };
    const buffer = Buffer.from(`\ufeff${JSON.stringify(file, null, 2).replaceAll("\n", "\r\n")}`);
    await gm.click("[data-tool=hw-environment]");
    await gm.getByText("Presets", { exact: true }).click();
    await gm.getByLabel("Name", { exact: true }).fill("Scrap");
    await gm.keyboard.press("Enter");
    const entry = (name) => gm.locator(".hw-hazards").getByRole("group", { name });
    await gm.click("[name=addHazard]");
    await entry("Scrap").getByRole("button", { name: "Delete" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await entry("Scrap").waitFor({ state: "detached" });
    const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), gm.press("[name=importPresets]", "Enter")]);
    await chooser.setFiles({ name: "presets.json", mimeType: "application/json", buffer });
    await entry("Glacière").getByRole("button", { name: "Add" }).press("Enter");
    await gm.getByLabel("By its rank").waitFor();
    await expectAccessible(gm, ".hw-editor");
    const [download] = await Promise.all([gm.waitForEvent("download"), gm.click("[name=exportPresets]")]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual({ ...file, format: 3 });
  });

  it("opens the world default and the monitor from the settings, one of each at a time", async () => {
    await gm.click("[data-tool=hw-environment]");
    await gm.evaluate(async () => {
      for (const key of ["worldDefault", "monitor"]) {
        await new (game.settings.menus.get(`hostile-worlds.${key}`).type)().render(true);
      }
    });
    await soon(() => gm.locator("[name=place] :checked").allTextContents()).toEqual(["World default"]);
    expect(await gm.locator(".hw-monitor").count()).toBe(1);
  });

  it("passes time from the monitor, and a player sees the badge and is asked for a save", async () => {
    player = await table.join("Player1");
    expect(await player.locator("[data-tool=hw-environment], [data-tool=hw-monitor]").count()).toBe(0);
    await player.locator(".hw-badge summary").press("Enter");
    await player.locator(".hw-badge").getByText("Severe cold").waitFor();
    await expectAccessible(player, ".hw-badge");

    await gm.click("[data-tool=hw-monitor]");
    await gm.getByRole("button", { name: "Pass time…" }).click();
    await gm.getByRole("button", { name: "To the next check", exact: true }).click();
    await gm.getByText("The clock moves on by 10 minutes.").waitFor();
    await expectAccessible(gm, ".hw-pass-time");
    await gm.getByLabel("Time to pass").press("Enter");
    await player.locator(".hw-prompt").first().waitFor();
    await soon(() => gm.locator(".hw-member", { hasText: "Vesna" }).textContent()).toContain("Waiting for an answer");
    await player.close();
  });

  it("moves a player's badge to the token that they select", async () => {
    await gm.evaluate(() =>
      game.modules.get("hostile-worlds").api.setEnvironment(game.scenes.active, { temperatureF: -30 }),
    );
    player = await table.join("Player1");
    for (const [name, temperature] of [
      ["Tam", "65 °F"],
      ["Vesna", "−30 °F"],
    ]) {
      await player.evaluate(
        (wanted) => canvas.tokens.placeables.find(({ document }) => document.name === wanted).control(),
        name,
      );
      await soon(() => player.locator(".hw-badge summary").textContent()).toContain(temperature);
    }
    await player.close();
  });

  it("keeps the caret and the typing while the place changes under the editor", async () => {
    await gm.click("[data-tool=hw-environment]");
    const gravity = gm.getByLabel("Gravity", { exact: true });
    await gravity.pressSequentially("15");
    await gm.keyboard.press("ArrowLeft");
    await gm.evaluate(() =>
      game.modules.get("hostile-worlds").api.updateEnvironment(game.scenes.active, { atmosphere: "thin" }),
    );
    await soon(() => gm.getByLabel("Atmosphere").inputValue()).toBe("thin");
    await gm.keyboard.type(".");
    expect(await gravity.inputValue()).toBe("1.5");
  });

  it("loses no click to a redraw between press and release", async () => {
    await gm.click("[data-tool=hw-monitor]");
    await gm.getByLabel("Change: Tam").click();
    const shelter = gm.getByRole("button", { name: "Sheltered" });
    await shelter.hover();
    await gm.mouse.down();
    await gm.evaluate(() => game.settings.set("hostile-worlds", "paused", true));
    await gm.locator(".hw-held-up").waitFor();
    await expectAccessible(gm, ".hw-held-up");
    await gm.mouse.up();
    await soon(() => shelter.getAttribute("aria-pressed")).toBe("true");
    await gm.getByLabel("Pause all hazards").uncheck();
  });

  it("keeps twenty creatures with awkward names in bounds, and the focus where it was", async () => {
    const awkward = ["<img src=x onerror=alert(1)>", "{{x}} [[1d6]]", "W".repeat(80)];
    const names = Array.from({ length: 9 }, (_, index) => awkward[index] ?? `Crew ${index}`);
    await gm.evaluate(
      async (sheets) => {
        const actors = await Actor.createDocuments(sheets);
        const tokens = await Promise.all(actors.map((actor) => actor.getTokenDocument({ x: 100, y: 900 })));
        await game.scenes.active.createEmbeddedDocuments("Token", tokens);
      },
      names.map((name) => hero({ name, ownership: { default: 3 }, prototypeToken: { name, actorLink: true } })),
    );
    await gm.click("[data-tool=hw-monitor]");
    await soon(() => gm.locator(".hw-member").count()).toBe(20);
    expect(await gm.locator(".hw-name").allTextContents()).toEqual(expect.arrayContaining(awkward));
    await gm.getByLabel("Change: Crew 8").press("Enter");
    await gm.getByRole("button", { name: "Sheltered" }).press("Space");
    await soon(() => gm.locator(":focus").getAttribute("aria-pressed")).toBe("true");
    await expectAccessible(gm, ".hw-monitor");

    await gm.click("[data-tool=hw-environment]");
    await gm.locator(".hw-chart").waitFor();
    for (const selector of [".hw-roster", ".hw-preview"]) {
      expect(await gm.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth), selector).toBe(0);
    }
  });
});
