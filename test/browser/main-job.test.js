// The module's main job, from an empty world, with a GM's page and a player's.
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { hero } from "../table/systems/dnd5e/actors.js";
import { openBrowserTable } from "./browser.js";

let table, gm, player, tokenId;

beforeAll(async () => {
  table = await openBrowserTable();
  gm = await table.join("Gamemaster");
  tokenId = await gm.evaluate(
    async (data) => {
      const scene = await Scene.create({ name: "Outpost", width: 1600, height: 1000, padding: 0 });
      await scene.createEmbeddedDocuments("Wall", [{ c: [200, 0, 200, 1000] }, { c: [1100, 0, 1100, 1000] }]);
      const ownership = { [game.users.getName("Player1").id]: 3 };
      const actor = await Actor.create({ ...data, ownership, prototypeToken: { name: "Ada", actorLink: true } });
      const [token] = await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ x: 200, y: 400 })]);
      await scene.activate();
      return token.id;
    },
    hero({ name: "Ada", hp: 60 }),
  );
  player = await table.join("Player1");
});
afterEach(() => expect(table.errors).toEqual([]));
afterAll(() => table.close());

const button = (within, name) => within.getByRole("button", { name, exact: true });
const chatShows = (page, text) => page.locator("#chat").getByText(text).first().waitFor();
const ada = (path) =>
  expect.poll(() => player.evaluate((at) => foundry.utils.getProperty(canvas.scene.tokens.contents[0], at), path), {
    timeout: 15_000,
  });

async function expectAccessible(page, selector, name) {
  for (const theme of ["light", "dark"]) {
    await table.setTheme(page, theme);
    expect(await table.checkAccessibility(page, selector), theme).toEqual([]);
    await table.shot(page, `${name}-${theme}`);
  }
}

async function setPlace(fields) {
  await gm.click("[data-tool=hw-environment]");
  for (const [label, value] of Object.entries(fields)) await gm.getByLabel(label, { exact: true }).fill(value);
  await gm.keyboard.press("Enter");
  await gm.locator(".hw-editor").waitFor({ state: "detached" });
}

test("the GM sets an environment, and a card says what it does", async () => {
  await setPlace({ Gravity: "1", Temperature: "-30" });
  await chatShows(gm, "Severe cold: next check in 10 minutes");
  expect(await gm.evaluate(() => canvas.scene.flags["hostile-worlds"].environment)).toEqual({
    gravity: 1,
    temperatureF: -30,
  });
});

test("the player rolls at DC 10, 11 and 12; a failure exhausts, and the GM can undo it", async () => {
  const prompt = player.locator(".hw-prompt");
  for (const [dc, face] of [
    [10, 10],
    [11, 18],
    [12, 11],
  ]) {
    await button(gm, "+10 min").click();
    await prompt.getByText(`DC ${dc}`).waitFor();
    if (dc === 12) await expectAccessible(player, ".hw-prompt", "prompt");
    table.dice.next(face);
    await button(prompt, "Roll").press("Enter");
    await button(player, "Normal").click();
    await chatShows(player, `Constitution save: ${face} against DC ${dc}`);
  }
  await ada("actor.system.attributes.exhaustion").toBe(1);
  await expectAccessible(gm, "#chat", "saves");
  expect(await button(player, "Undo").count()).toBe(0);
  await button(gm, "Undo").click();
  await ada("actor.system.attributes.exhaustion").toBe(0);
});

test("in zero gravity a token moved on its turn drifts on, and stops at a wall", async () => {
  await setPlace({ Gravity: "0", Temperature: "70" });
  await button(gm, "Start combat").click();
  await player.waitForFunction(() => game.combats.contents[0]?.started);
  await table.drag(player, tokenId, { x: 550, y: 450 });
  await chatShows(player, "Will drift 15 ft");
  for (const x of [800, 1000]) {
    await button(gm, "Next round").click();
    await ada("_source.x").toBe(x);
  }
  await chatShows(gm, "DC 13");
  await button(gm, "Pass").click();
  await gm.evaluate(() => game.combats.contents[0].delete().then(() => undefined));
});

test("a drop of 30 ft deals 3d4, 3d6 or 3d8 by gravity, and ends prone", async () => {
  let hp = 60;
  for (const [gravity, faces] of [
    ["1/4", 4],
    ["1", 6],
    ["2", 8],
  ]) {
    await setPlace({ Gravity: gravity });
    table.dice.next(faces, faces, faces);
    for (const height of [30, 0]) {
      const elevation = (await table.openHud(player, tokenId)).getByLabel("Elevation");
      await elevation.fill(String(height));
      await elevation.press("Enter");
      await ada("_source.elevation").toBe(height);
    }
    await chatShows(player, `(3d${faces})`);
    await ada("actor.system.attributes.hp.value").toBe((hp -= 3 * faces));
  }
  await player.waitForFunction(() => game.actors.contents[0].statuses.has("prone"));
  await button(player, "Halve").last().click();
  await ada("actor.system.attributes.hp.value").toBe(hp + 12);
  await table.shot(player, "falls");
});

test("a long skip for twenty creatures is one question and one card", async () => {
  await gm.evaluate(
    async (data) => {
      const actor = await Actor.create(data);
      const name = (i) => `Sir Reginald Featherstonehaugh-Cholmondeley the ${i + 2}nd of Northumberland`;
      const tokens = Array.from({ length: 19 }, (_, i) => ({
        actorId: actor.id,
        name: name(i),
        x: 300 + (i % 7) * 100,
        y: 600 + Math.floor(i / 7) * 100,
      }));
      await canvas.scene.createEmbeddedDocuments("Token", tokens);
      await game.modules
        .get("hostile-worlds")
        .api.setEnvironment(canvas.scene, { temperatureF: -30, affects: "everyone" });
    },
    hero({ type: "npc" }),
  );
  await button(gm, "+8 h").click();
  await gm.locator(".hw-prompt").getByText("the 20nd of Northumberland").first().waitFor();
  await expectAccessible(gm, ".hw-prompt", "question");
  await button(gm.locator(".hw-prompt"), "Run it").click();
  await chatShows(gm, "Would die");
  await expectAccessible(gm, "#chat", "long-skip");
  await button(gm, "Spare them").click();
  await ada("actor.system.attributes.exhaustion").toBe(5);
});

test("the GM checks the world, and then removes everything", async () => {
  await gm.evaluate(() => void new (game.settings.menus.get("hostile-worlds.upkeep").type)().render(true));
  await gm.getByText("Everything that the module relies on is here").waitFor();
  await expectAccessible(gm, ".hw-self-check", "self-check");
  await gm.locator("[name=removeEverything]").click();
  await button(gm, "Yes").click();
  await gm.getByText("has left nothing behind").waitFor();
  expect(await player.locator(".hw-card").count()).toBe(0);
});
