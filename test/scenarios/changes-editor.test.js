import { expect, test } from "vitest";
import { openCampaign } from "./campaign.js";
import { DAY, HOUR, ID, MINUTE, plain, words } from "./world.js";
import { addFromLibrary } from "./console.js";

async function openEditor(environment) {
  const world = await openCampaign({ environment, settings: { saves: "automatic" }, players: ["Player1"] });
  const hero = await world.member();
  await world.does(world.gm.api.open.editor(world.scene));
  const find = (selector) => world.gm.document.querySelector(selector);
  const settle = () => world.does(world.table.wait(300));
  return Object.assign(world, {
    hero,
    async type(entries) {
      for (const [name, value] of Object.entries(entries)) {
        const control = find(`.hw-editor [name="${name}"]`);
        control.value = value;
        control.dispatchEvent(new world.gm.window.Event("input", { bubbles: true }));
        await settle();
      }
    },
    async click(label, within = ".hw-editor") {
      [...find(within).querySelectorAll("button")].find((button) => words(button).includes(label)).click();
      await settle();
    },
    sees: async (selector, client = world.gm) => (await settle(), words(client.document.querySelector(selector))),
    stored: () => plain(world.scene.flags[ID]?.environment ?? null),
  });
}

test("day and night are typed as times of day, and the badge and the monitor look past the next change", async () => {
  const world = await openEditor();
  await world.type({ "schedule.kind": "dayAndNight", "schedule.1.temperatureF": "115", "schedule.2.time": "25:00" });
  expect(await world.sees(".hw-editor")).toContain("“25:00” is not a time of day from 0:00 to 23:59.");
  await world.click("Save");
  expect(world.stored()).toBeNull();
  await world.type({ "schedule.2.time": "7:30 pm" });
  expect(await world.sees(".hw-preview")).toMatch(/Day, from 6:00: .*115 °F.*Night, from 19:30/);
  await world.click("Save", ".hw-editor footer");
  const steps = [
    { afterSeconds: 6 * HOUR, name: "Day", set: { temperatureF: 115 } },
    { afterSeconds: 19.5 * HOUR, name: "Night", set: {} },
  ];
  expect(world.stored()).toEqual({ schedule: { repeatSeconds: DAY, steps } });
  expect(await world.sees(".hw-badge", world.players[0])).toMatch(/Day in 6 hours: 115 °F/);

  await world.does(world.gm.api.open.monitor());
  await world.click("7 hours", ".hw-monitor");
  expect(world.entries()).toMatchObject([{ hazard: { id: "heat.extreme" } }]);
});

test("a countdown is held, edited and restarted, and counts only the time that it runs", async () => {
  const world = await openEditor();
  await world.pass(HOUR);
  await addFromLibrary(world, "failingShip");
  await world.click("Save", ".hw-editor footer");
  await world.does(world.gm.api.open.monitor());
  const next = () => world.sees(".hw-monitor .hw-change");
  await world.pass(HOUR);
  expect(await next()).toContain("On hold, with 1 minute to go. Life support fails");
  const posted = world.gm.game.messages.size;
  await world.click("Run", ".hw-monitor .hw-change");
  await world.rounds(await world.fight(world.hero), 4);
  await world.click("Hold", ".hw-monitor .hw-change");
  await world.pass(HOUR);
  await world.click("Run", ".hw-monitor .hw-change");
  expect(await next()).toContain("Life support fails in 36 seconds");
  expect(world.gm.game.messages.size).toBe(posted);

  await world.rounds(world.gm.game.combats.contents[0], 1);
  await world.does(world.gm.api.open.editor(world.scene));
  await world.type({ "schedule.1.time": "2 min" });
  await world.click("Save", ".hw-editor footer");
  expect(await next()).toContain("Life support fails in 1 minute 30 seconds");
  await world.click("Restart", ".hw-monitor .hw-change");
  expect(await next()).toContain("Life support fails in 2 minutes");
});

test("a schedule from a macro comes through the editor unchanged, and a preset that is added leaves it", async () => {
  const steps = [
    { afterSeconds: 0.5, set: { gravity: 0.123456 } },
    { afterSeconds: 70, set: { handholds: true } },
  ];
  const schedule = { startSeconds: 17, repeatSeconds: 2 * MINUTE + 0.25, steps };
  const world = await openEditor({ schedule });
  await world.type({ temperatureF: "50" });
  await world.click("Save", ".hw-editor footer");
  expect(world.stored()).toEqual({ temperatureF: 50, schedule });
  await world.does(world.gm.api.open.editor(world.scene));
  await addFromLibrary(world, "iceWorld");
  await world.click("Save", ".hw-editor footer");
  expect(world.stored()).toEqual({ temperatureF: -30, schedule });
});

test("a skip to the next check stops for a supply's warning, although the supply is not in use yet", async () => {
  const world = await openEditor({ schedule: { steps: [{ afterSeconds: MINUTE, set: { atmosphere: "thin" } }] } });
  const worn = { name: "Tank", type: "equipment", system: { equipped: true } };
  const [tank] = await world.hero.actor.createEmbeddedDocuments("Item", [worn]);
  await world.change(tank, { "system.equipped": true });
  await world.does(world.gm.api.setItemTraits(tank, { traits: ["ownAir"], lastsSeconds: 20 * MINUTE }));
  await world.does(world.gm.api.open.monitor());
  await world.click("Skip 19 minutes, until a supply runs low", ".hw-monitor");
  expect(world.entries()).toMatchObject([{ supply: { secondsLeft: 2 * MINUTE } }]);
  expect(await world.sees(".hw-monitor")).toContain("Skip 1 hour 2 minutes to the next check");
});

test("a double click on Save is refused once", async () => {
  const world = await openEditor();
  await world.type({ gravity: "heavy" });
  const save = world.gm.document.querySelector(".hw-editor footer [type=submit]");
  for (const detail of [1, 2])
    await world.does(
      save.dispatchEvent(new world.gm.window.MouseEvent("click", { detail, bubbles: true, cancelable: true })),
    );
  expect(world.notifications()).toEqual([expect.stringContaining("“heavy”")]);
});
