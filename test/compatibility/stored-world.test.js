// Each format-N.json is a world saved in mid-play by the release that brought that format. Never regenerate one.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { makeWorld, plain, words } from "../scenarios/world.js";
import { openTable } from "../table/index.js";

const saved = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));

test("a world stored in format 1 opens whole, and play goes on", async () => {
  const table = await openTable();
  onTestFinished(() => table.close());
  table.load(saved("format-1.json"));
  const player = await table.join("Player1");
  const gm = await table.join("Gamemaster");
  await table.settle();
  const { api, game } = gm;
  const [ada, bo] = game.scenes.map(({ tokens }) => tokens.contents[0]);

  expect(plain(api.getEnvironment(ada))).toMatchObject({ gravity: 0.9, temperatureF: -30 });
  expect(plain(api.getCreature(ada).traits)).toEqual(["thinAirAcclimated"]);
  expect(plain(api.getMomentum(bo))).toEqual({ x: 10, y: 0, z: 0 });
  expect(words(player.document.querySelector(".hw-prompt"))).toContain("DC 11");

  const card = game.messages.find(({ content }) => content.includes("Severe cold") && content.includes("Undo"));
  for (const label of ["Undo", "Pass", "Pass"]) {
    [
      ...(await card.renderHTML()).querySelectorAll("button"),
      ...(await game.messages.contents.at(-1).renderHTML()).querySelectorAll("button"),
    ]
      .find((button) => words(button) === label)
      .click();
    await table.settle();
  }
  await game.time.advance(60);
  expect(ada.actor.system.attributes.exhaustion).toBe(0);
  expect(plain(api.getExposure(ada))).toEqual({ "cold.severe": { seconds: 1860, checks: 3 } });
  expect([gm.notifications.length, table.errors]).toEqual([0, []]);
});

// Twenty minutes into a mine's gas, which the fans clear at thirty. Ada has failed one save, and her second waits.
test("a world stored in format 2 opens whole, and play goes on", async () => {
  const world = await makeWorld({ saved: saved("format-2.json"), players: ["Player1"] });
  onTestFinished(() => world.table.close());
  await world.does(world.table.wait(3000));
  const { gm } = world;
  const { api } = gm;
  const [ada, bo, cy] = world.scene.tokens.contents;

  expect(plain(api.getRulebooks().map(({ id }) => id))).toEqual(["mine"]);
  expect(plain(api.getEnvironment(ada))).toMatchObject({ gravity: 0.9, features: { mine: { gas: true } } });
  expect(plain(api.getEnvironment(cy))).toMatchObject({ gravity: 0, features: { mine: { gas: false } } });
  expect(plain(api.getMomentum(cy))).toEqual({ x: 10, y: 0, z: 0 });
  expect(api.getSupplies(bo)[0].secondsLeft).toBe(40 * 60);
  expect(words(world.prompt(world.players[0]))).toContain("DC 13");
  expect([ada.actor.system.attributes.exhaustion, api.getCreature(ada).afflictions.length]).toEqual([1, 1]);

  await world.press(gm, "Undo");
  await world.press(gm, "Pass");
  expect([ada.actor.system.attributes.exhaustion, api.getCreature(ada).afflictions.length]).toEqual([0, 0]);
  await world.pass(601);
  expect(api.getEnvironment(ada).features.mine.gas).toBe(false);
  expect([gm.notifications.length, world.table.errors]).toEqual([0, []]);
});

// A day's journey is over. Ada has a disease and a warm aura. Bo has crossed ice and then spikes, and his save on the ice waits.
test("a world stored in format 3 opens whole, and play goes on", async () => {
  const world = await makeWorld({ saved: saved("format-3.json"), players: ["Player1"] });
  onTestFinished(() => world.table.close());
  await world.does(world.table.wait(3000));
  const { gm } = world;
  const [ada, bo] = world.scene.tokens.contents;

  expect(plain(gm.api.getAilments(ada))).toEqual({ "srd51.rot": 2 });
  expect(gm.api.getEnvironment(ada).temperatureF).toBe(50);
  expect(words(world.prompt(world.players[0]))).toContain("DC 14");

  await world.press(gm, "Pass");
  expect(bo.actor.system.attributes.hp.value).toBe(36);
  await world.press(gm, "Undo the journey");
  expect([ada.actor.items.getName("Rations").system.quantity, plain(gm.api.getAilments(ada))]).toEqual([
    5,
    { "srd51.rot": 1 },
  ]);
  expect([gm.notifications.length, world.table.errors]).toEqual([0, []]);
});
