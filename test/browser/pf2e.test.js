// The demo world on Pathfinder 2e, with a GM's page and a player's.
import { afterAll, beforeAll, expect, test } from "vitest";
import { openBrowserTable } from "./browser.js";

let table, gm, player;

beforeAll(async () => {
  table = await openBrowserTable({ world: "demo", system: "pf2e" });
  gm = await table.join("Gamemaster");
  player = await table.join("Player1");
});
afterAll(() => table.close());

const button = (within, name) => within.getByRole("button", { name, exact: true });
const vesna = () =>
  expect.poll(
    () =>
      player.evaluate(() => {
        const actor = game.actors.getName("Vesna");
        return [actor.system.attributes.hp.value, actor.hasCondition("fatigued"), actor.hasCondition("prone")];
      }),
    { timeout: 15_000 },
  );

test("a player fails a save and falls off a cliff, and both are undone", async () => {
  await gm.evaluate(() => game.settings.set("hostile-worlds", "climateRules", "sw5e"));
  await gm.getByRole("button", { name: "+10 min" }).click();
  await button(player.locator(".hw-prompt"), "Roll").first().click();
  await player.locator("dialog [data-action=roll]").waitFor();
  await table.shot(player, "pf2e-prompt");
  table.dice.next(1);
  await player.locator("dialog [data-action=roll]").click();
  await vesna().toEqual([38, true, false]);
  const row = gm.locator("#chat .hw-row", { hasText: "Vesna" }).last();
  await row.getByText("Critical failure").waitFor();
  await table.shot(gm, "pf2e-save");
  await button(row, "Undo").dblclick();
  await vesna().toEqual([38, false, false]);

  await gm.evaluate(() =>
    game.scenes
      .getName("Heavy world")
      .activate()
      .then(() => undefined),
  );
  await player.waitForFunction(() => canvas.scene?.name === "Heavy world");
  const hud = await table.openHud(player, await player.evaluate(() => game.actors.getName("Vesna").id));
  await hud.locator("input").first().fill("0");
  await player.keyboard.press("Enter");
  // Half of 30 ft, and a third more at 2 g.
  await vesna().toEqual([18, false, true]);
  await player.evaluate(() =>
    game.actors
      .getName("Vesna")
      .sheet.render({ force: true })
      .then(() => undefined),
  );
  await table.shot(player, "pf2e-fall");
  await button(player.locator("#chat"), "Cancel (undo)").click();
  await vesna().toEqual([38, false, false]);
  expect(table.errors).toEqual([]);
});
