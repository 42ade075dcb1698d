// The demo's desert and failing ship, played by a GM and a player.
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { openBrowserTable } from "./browser.js";

let table, gm, player;

beforeAll(async () => {
  table = await openBrowserTable({ world: "demo" });
  [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  await gm.evaluate(() => game.settings.set("hostile-worlds", "saves", "automatic"));
});
afterEach(() => expect(table.errors).toEqual([]));
afterAll(() => table.close());

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const shows = (page, selector, text) => page.locator(selector).getByText(text).first().waitFor();
const tokenId = (name) => gm.evaluate((wanted) => canvas.scene.tokens.getName(wanted).id, name);
const api = (call, ...given) =>
  gm.evaluate(
    ([path, given]) => foundry.utils.getProperty(game.modules.get("hostile-worlds").api, path)(...given),
    [call, given],
  );
const drawsAura = (page) =>
  expect.poll(() => page.evaluate(() => !!canvas.interface.getChildByName("hostile-worlds.auras")), {
    timeout: 15_000,
  });

async function visit(name) {
  await press(gm, name);
  for (const page of [gm, player]) await page.waitForFunction((wanted) => canvas.scene?.name === wanted, name);
  await api("idle");
}

test("in the desert, night turns to day, and a campfire keeps off the cold", async () => {
  await visit("Desert");
  await shows(player, ".hw-badge", /Day in 6 hours: .*115 °F/);
  await drawsAura(player).toBe(true);
  for (const playersSee of ["nothing", "everything"]) {
    await gm.evaluate((value) => game.settings.set("hostile-worlds", "playersSee", value), playersSee);
    await drawsAura(player).toBe(playersSee === "everything");
  }
  await table.drag(player, await tokenId("Vesna"), { x: 1250, y: 650 });
  await player.locator(".hw-badge", { hasText: "50 °F" }).waitFor();
  await table.shot(player, "campfire-player");

  const hud = await table.openHud(gm, await tokenId("Campfire"));
  await hud.getByRole("button", { name: "Aura" }).click();
  await gm.locator(".hw-aura").getByLabel("Radius").fill("wide");
  await shows(gm, ".hw-aura", "“wide”");
  await gm.locator(".hw-aura").getByLabel("Radius").fill("15");
  await table.shot(gm, "campfire-gm");
  expect(await table.checkAccessibility(gm, ".hw-aura")).toEqual([]);
  await gm.locator(".hw-aura").getByLabel("Radius").press("Enter");
  await gm.locator(".hw-aura").waitFor({ state: "detached" });
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Campfire")
      .update({ hidden: true })
      .then(() => undefined),
  );
  await drawsAura(player).toBe(false);
  await drawsAura(gm).toBe(true);

  await api("passTime", 7 * 3600);
  await shows(gm, ".hw-badge", "Night in 11 hours");
  await api("open.editor");
  await shows(gm, ".hw-preview", "Night, from 18:00");
  await gm.locator(".hw-editor").getByLabel("Changes over time").scrollIntoViewIfNeeded();
  await gm.locator(".hw-editor").getByText("More", { exact: true }).last().click();
  await table.shot(gm, "desert-editor");
  expect(await table.checkAccessibility(gm, ".hw-editor")).toEqual([]);
  await gm.locator(".hw-editor [data-action=close]").click();
});

test("on the failing ship, the countdown runs, and the player refills her air when she is warned", async () => {
  await visit("Failing ship");
  await api("open.monitor");
  await press(gm, "Run");
  await shows(player, ".hw-badge", "Life support fails in 1 minute");
  await api("passTime", 3 * 60);
  await shows(player, ".hw-badge", "Emergency air: 18 minutes left");
  await shows(gm, ".hw-monitor", "Emergency air: 4 minutes left");
  await table.setTheme(gm, "light");
  await table.shot(gm, "ship-gm");
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Dorn")
      .delete()
      .then(() => undefined),
  );
  await api("passTime", 16 * 60);
  await shows(player, "#chat", "Running low: 2 minutes left");
  await player.evaluate(() => game.modules.get("hostile-worlds").api.open.creature(game.actors.getName("Sela")));
  await shows(player, ".hw-creature", "Refill Emergency air");
  await table.shot(player, "ship-player");
  await player
    .locator("#chat")
    .getByRole("button", { name: /^Refill/ })
    .last()
    .dblclick();
  await shows(player, ".hw-badge", "Emergency air: 20 minutes left");
});
