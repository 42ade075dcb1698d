import { afterAll, beforeAll, expect, test } from "vitest";
import { hero } from "../table/systems/dnd5e/actors.js";
import { openBrowserTable } from "./browser.js";

let table, gm;

const eventually = (read) => expect.poll(read, { timeout: 15_000 });

beforeAll(async () => {
  table = await openBrowserTable();
  gm = await table.join("Gamemaster");
  await gm.evaluate(async (sheet) => {
    const { api } = game.modules.get("hostile-worlds");
    const scene = await Scene.create({ name: "Hold", padding: 0, tokenVision: false, active: true });
    await api.setEnvironment(scene, { gravity: 0 });
    const actor = await Actor.create({ ...sheet, ownership: { default: 3 } });
    const [token] = await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ x: 200, y: 200 })]);
    await api.setMomentum(token, { x: 15, y: 0 });
  }, hero());
});

afterAll(() => table?.close());

test("Tab and Space reach a window's buttons, and a click leaves Foundry its keys", async () => {
  await gm.click("[data-tool=hw-monitor]");
  await gm.locator("[name=partyIsHere]").focus();
  await gm.keyboard.press("Tab");
  expect(await gm.locator(":focus").getAttribute("name")).toBe("partySheltered");
  await gm.locator("[name=passTime]").press("Space");
  // It opens over the badge.
  await gm.locator(".hw-pass-time [data-action=close]").click();

  await gm.locator(".hw-badge summary").click();
  expect(await gm.locator(".hw-badge summary:focus").getAttribute("data-keyboard-focus")).toBeNull();
  expect(table.errors).toEqual([]);
});

test("on a scene without token vision, a player sees where a drift will end", async () => {
  const player = await table.join("Player1");
  const labelX = () => canvas.interface.getChildByName("hostile-worlds.courses")?.children[0].children[0].x;
  await eventually(() => player.evaluate(labelX)).toBe(550);
});

const focused = () =>
  eventually(() => gm.evaluate(() => document.activeElement.name ?? document.activeElement.className));
const setPlace = (environment) =>
  gm.evaluate((place) => game.modules.get("hostile-worlds").api.setEnvironment(canvas.scene, place), environment);

test("the keyboard goes into a window that it opens, and back to where it was, though that was drawn again", async () => {
  await gm.locator(".hw-menu summary").press("Enter");
  await gm.locator("[data-do=reset]").press("Enter");
  await gm.locator("dialog").waitFor();
  await setPlace({ gravity: 0, temperatureF: 60 });
  await gm.locator(".hw-member", { hasText: "60 °F" }).waitFor();
  await gm.keyboard.press("Escape");
  await focused().toMatch(/^reset-/);

  await gm.locator("[data-do=creature]").press("Enter");
  await gm.locator(".hw-creature :focus").waitFor();
  await gm.locator("[data-hw-action=lift]").press("Enter");
  await gm.locator("dialog :focus").press("Escape");
  await gm.locator("[data-hw-action=lift]:focus").waitFor();
  await gm.locator(".hw-creature [data-action=close]").press("Enter");
  await focused().toMatch(/^creature-/);
  await gm.locator(".hw-monitor [data-action=close]").press("Enter");
});

test("a refused dialog comes back as it was filled in, and the HUD follows the world", async () => {
  const hud = await table.openHud(gm, await gm.evaluate(() => canvas.scene.tokens.contents[0].id));
  await gm.locator("[data-tool=hostileWorldsMomentum]").press("Enter");
  await gm.getByText("Nothing drifts until a combat starts").waitFor();
  await gm.locator("[name=heading]:checked").press("ArrowRight");
  await gm.locator("[name=speed]").fill("-5");
  const refused = await gm.locator("dialog").elementHandle();
  await gm.keyboard.press("Enter");
  await refused.waitForElementState("hidden");
  expect(await gm.locator("[name=speed]").inputValue()).toBe("-5");
  // It opened on the token's own course, east, and the arrow key chose the next.
  expect(await gm.locator("[name=heading]:checked").inputValue()).toBe("3");
  await gm.keyboard.press("Escape");

  await hud.getByLabel("Elevation").fill("12");
  await setPlace({ gravity: 1 });
  await hud.getByRole("button", { name: "Fall" }).waitFor();
  expect(await hud.getByRole("button", { name: "Adrift" }).count()).toBe(0);
  expect(await hud.getByLabel("Elevation").inputValue()).toBe("12");
  await hud.getByLabel("Elevation").fill("0");
});

test("a place is added from the library by keyboard alone", async () => {
  await gm.locator("[data-tool=hw-environment]").press("Enter");
  await gm.locator("[name=addHazard]").press("Enter");
  await gm.locator("[name=query]:focus").pressSequentially("Vent", { delay: 100 });
  await gm.keyboard.press("Enter");
  await eventually(() => gm.locator("[name=atmosphere]").inputValue()).toBe("vacuum");
  expect(table.errors).toEqual([]);
});
