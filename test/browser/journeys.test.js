// A week on the road from the Travel window, with a player looking on.
import { expect, onTestFinished, test } from "vitest";
import { openBrowserTable } from "./browser.js";

test.each([
  ["tundra", "dnd5e", "srd.extremeCold"],
  ["desert", "dnd5e", "desertDays"],
  ["pathfinder", "pf2e", "srd.precipitation"],
])(
  "a week's journey: %s",
  async (name, system, entry) => {
    const table = await openBrowserTable({ world: "demo", system, viewport: { width: 1366, height: 700 } });
    onTestFinished(() => table.close());
    const gm = await table.join("Gamemaster");
    const start = await gm.evaluate(async (id) => {
      const { api } = game.modules.get("hostile-worlds");
      await game.settings.set("hostile-worlds", "climateRules", "system");
      const scene = await Scene.create({ name: "Road", active: true });
      await api.setEnvironment(scene, api.getLibrary().find((each) => each.id === id).environment);
      await api.partyIsHere(scene);
      // Dice that nobody watches all come up high.
      CONFIG.Dice.randomUniform = () => 0.01;
      return game.time.worldTime;
    }, entry);
    const player = await table.join("Player1");

    await gm.click("[data-tool=hw-monitor]");
    await gm.getByRole("button", { name: "Travel…" }).dblclick();
    await gm.locator("[name=days]:focus").pressSequentially("99");
    await gm.getByText("from 1 to 60").waitFor();
    await gm.getByLabel("Days").fill("7");
    await gm.getByText("7 days from now").waitFor();
    for (const theme of ["light", "dark"]) {
      await table.setTheme(gm, theme);
      expect(await table.checkAccessibility(gm, ".hw-travel"), theme).toEqual([]);
      await table.shot(gm, `journey-${name}-${theme}`);
    }
    await gm.getByRole("button", { name: "Set out" }).dblclick();
    await player.locator("#chat").getByText("A journey of 7 days: 168 miles").waitFor();
    expect(await gm.evaluate(() => game.time.worldTime)).toBe(start + 7 * 86_400);
    await player.locator("#chat .hw-card summary").last().click();
    await table.shot(player, `journey-${name}-player`);
    expect(await player.getByRole("button", { name: "Undo the journey" }).count()).toBe(0);
    await gm.getByRole("button", { name: "Undo the journey" }).dblclick();
    await gm.getByText("Rests and the time cannot be taken back").waitFor();
    expect(table.errors).toEqual([]);
  },
  120_000,
);
