// The demo's dungeon, with a GM and a player, on a laptop's screen.
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { openBrowserTable } from "./browser.js";

let table, gm, player;

const soon = (read) => expect.poll(read, { timeout: 15_000 });
const button = (within, name) => within.getByRole("button", { name, exact: true });
const square = (column, row) => ({ x: column * 100 + 50, y: row * 100 + 50 });
const onScreen = (point) => gm.evaluate((at) => canvas.clientCoordinatesFromCanvas(at), point);
const close = (selector) => gm.locator(`${selector} [data-action=close]`).click();

const vesna = () =>
  gm.evaluate(() => {
    const { _source, actor } = canvas.scene.tokens.getName("Vesna");
    const ailments = game.modules.get("hostile-worlds").api.getAilments(canvas.scene.tokens.getName("Vesna"));
    return { column: _source.x / 100, hp: actor.system.attributes.hp.value, statuses: [...actor.statuses], ailments };
  });

async function dragVesna(column, row) {
  await table.drag(player, await player.evaluate(() => canvas.scene.tokens.getName("Vesna").id), square(column, row));
}

/** The GM stands her up, heals her and puts her down somewhere. */
const putVesna = (column, row) =>
  gm.evaluate(
    async ([x, y]) => {
      const token = canvas.scene.tokens.getName("Vesna");
      await token.actor.toggleStatusEffect("prone", { active: false });
      await token.actor.update({ "system.attributes.hp.value": token.actor.system.attributes.hp.max });
      await token.move({ x, y, action: "displace" });
    },
    [column * 100, row * 100],
  );

async function roll(face) {
  table.dice.next(face);
  await button(player.locator(".hw-prompt"), "Roll").click();
  await button(player, "Normal").click();
}

async function expectAccessible(page, selector, name) {
  for (const theme of ["light", "dark"]) {
    await table.setTheme(page, theme);
    expect(await table.checkAccessibility(page, selector), theme).toEqual([]);
    await table.shot(page, `${name}-${theme}`);
  }
}

async function dropEntry(id, point) {
  await gm.locator(`[data-entry="${id}"] strong`).hover();
  await gm.mouse.down();
  const { x, y } = await onScreen(point);
  await gm.mouse.move(x, y, { steps: 3 });
  await gm.mouse.up();
}

beforeAll(async () => {
  table = await openBrowserTable({ world: "demo", viewport: { width: 1366, height: 700 } });
  gm = await table.join("Gamemaster");
  await button(gm, "Dungeon").click();
  player = await table.join("Player1");
  await player.waitForFunction(() => canvas.scene?.name === "Dungeon");
});
afterEach(() => expect(table.errors).toEqual([]));
afterAll(() => table.close());

test("a drag across the spikes is one row, which the GM can undo", async () => {
  const { hp } = await vesna();
  await dragVesna(8, 3);
  await player.locator("#chat").getByText("Spike Growth").first().waitFor();
  await soon(async () => (await vesna()).hp).toBeLessThanOrEqual(hp - 8);
  await table.shot(player, "dungeon-spikes");
  await button(gm.locator("#chat"), "Undo").dblclick();
  await soon(vesna).toMatchObject({ hp, column: 8 });
});

test("the web stops her, and her own button frees her", async () => {
  await dragVesna(14, 3);
  await roll(1);
  await soon(vesna).toMatchObject({ column: 10, statuses: ["restrained"] });
  await expectAccessible(player, ".hw-ailing", "dungeon-web");
  await player
    .locator(".hw-ailing")
    .getByRole("button", { name: /Break free/ })
    .dblclick();
  await roll(20);
  await soon(vesna).toMatchObject({ statuses: [] });
});

test("she slips, and ends up on the ice", async () => {
  await putVesna(3, 7);
  await dragVesna(9, 7);
  await roll(1);
  await soon(vesna).toMatchObject({ column: 4, statuses: ["prone"] });
});

test("the GM sets off the roof from the monitor, and the player is not told of it until then", async () => {
  await putVesna(10, 7);
  expect(await player.locator("body").innerText()).not.toContain("Collapsing roof");
  await gm.click("[data-tool=hw-monitor]");
  await expectAccessible(gm, ".hw-monitor", "dungeon-monitor");
  await gm
    .locator(".hw-monitor")
    .getByRole("group", { name: "Collapsing roof" })
    .getByRole("button", { name: /Set off/ })
    .dblclick();
  await roll(20);
  await player.locator("#chat").getByText("bludgeoning").first().waitFor();
  await soon(() => player.locator(".hw-prompt").count()).toBe(0);
  await close(".hw-monitor");
});

test("three actions put flames on the map, and she burns until she rolls on the ground", async () => {
  await putVesna(12, 5);
  await gm.click("[data-tool=hw-library]");
  await gm.locator("[name=query]:focus").pressSequentially("burning");
  await expectAccessible(gm, ".hw-hazards", "dungeon-library");
  await dropEntry("srd.burning", { x: 1500, y: 600 });
  await gm.locator(".hw-editor").getByRole("group", { name: "Burning" }).first().waitFor();
  await expectAccessible(gm, ".hw-editor", "dungeon-editor");
  await close(".hw-editor");
  await close(".hw-hazards");

  await dragVesna(16, 5);
  await soon(vesna).toMatchObject({ column: 16, statuses: ["burning"] });
  const { hp } = await vesna();
  await gm.evaluate(() => game.time.advance(6));
  await button(gm.locator(".hw-prompt"), "Run it").click();
  await soon(async () => (await vesna()).hp).toBeLessThan(hp);
  await table.shot(player, "dungeon-burning");
  await player.locator(".hw-ailing button").click();
  await soon(vesna).toMatchObject({ statuses: ["prone"] });
});

test("a Region is drawn and resized, and a disease that is dropped on it follows her home", async () => {
  const dragOnMap = async (from, to) => {
    const [start, end] = [await onScreen(from), await onScreen(to)];
    await gm.mouse.move(start.x, start.y);
    await gm.mouse.down();
    await gm.mouse.move(end.x, end.y, { steps: 2 });
    await gm.mouse.up();
  };
  const width = () => gm.evaluate(() => canvas.scene.regions.getName("Region")?.shapes[0].width);
  await gm.getByRole("button", { name: /Regions/ }).click();
  await dragOnMap({ x: 1400, y: 200 }, { x: 1500, y: 400 });
  await close(".sheet");
  await dragOnMap({ x: 1500, y: 400 }, { x: 1600, y: 400 });
  await soon(width).toBe(200);

  await gm.evaluate(() => game.modules.get("hostile-worlds").api.open.library());
  await gm.locator("[name=query]").fill("sewer");
  await dropEntry("srd.sewerPlague", square(15, 3));
  await button(gm, "Add to that Region").click();
  await close(".hw-editor");
  await close(".hw-hazards");

  await putVesna(15, 4);
  await dragVesna(15, 3);
  await roll(1);
  await soon(async () => Object.keys((await vesna()).ailments)).toEqual(["srd.plagueCaught"]);
  await putVesna(2, 3);
  await gm.evaluate(() => game.modules.get("hostile-worlds").api.open.creature(game.actors.getName("Vesna")));
  await expectAccessible(gm, ".hw-creature", "dungeon-creature");
  await gm.locator(".hw-creature").getByRole("button", { name: /Cure/ }).dblclick();
  await soon(async () => (await vesna()).ailments).toEqual({});
});
