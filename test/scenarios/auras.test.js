import { expect, test } from "vitest";
import { COLD, LINKS, openCampaign } from "./campaign.js";
import { HOUR, ID, MINUTE, plain, renderHud } from "./world.js";
import { chooseInHeader } from "./creature-ui.js";

const FIRE = { radiusFeet: 10, environment: { temperatureF: 50 } };

/** A square is 100 pixels and 5 feet. */
async function openCamp(environment = COLD) {
  const world = await openCampaign({ environment, settings: { saves: "automatic" }, players: ["Player1"] });
  return Object.assign(world, {
    at: (x, more) => world.member({}, true, { token: { x, y: 1000, ...more } }),
    felt: (...tokens) => tokens.map((token) => world.gm.api.getEnvironment(world.live(token)).temperatureF),
    setAura: (bearer, aura) => world.does(world.gm.api.setAura(bearer, aura)),
  });
}

test("an aura is a sphere that includes its bearer, and lies over a schedule and a larger Region", async () => {
  const world = await openCamp({ schedule: { repeatSeconds: HOUR, steps: [{ afterSeconds: 0, set: COLD }] } });
  const tokens = [
    await world.at(1000),
    await world.at(1200),
    await world.at(1300),
    await world.at(1200, { elevation: 5 }),
  ];
  await world.setAura(tokens[0], FIRE);
  expect(world.felt(...tokens)).toEqual([50, 50, -30, -30]);
  await world.addRegion({ temperatureF: 10 }, { x: 500, y: 500, width: 2000, height: 2000 });
  await world.addRegion({ temperatureF: 90 }, { x: 1000, y: 1000, width: 100, height: 100 });
  expect(world.felt(...tokens)).toEqual([90, 50, 10, 10]);
});

test("moving it writes only to those who enter or leave, and deleting its bearer leaves nothing", async () => {
  const world = await openCamp();
  const fire = await world.npc({}, { token: { x: 1000, y: 1000 } });
  await world.setAura(fire, FIRE);
  const heroes = [await world.at(800), await world.at(1100), await world.at(1300), await world.at(2000)];
  await world.pass(5 * MINUTE);
  const records = () => heroes.map(({ actor }) => actor.flags[ID]?.record);
  const before = records();
  await world.change(fire, { x: 1100 });
  expect(records().map((record, index) => record !== before[index])).toEqual([true, false, true, false]);
  await world.pass(4 * MINUTE);
  await world.does(fire.delete());
  await world.pass(MINUTE);
  expect(world.felt(...heroes)).toEqual([-30, -30, -30, -30]);
  expect(heroes.map((hero) => world.exposure(hero).seconds / MINUTE)).toEqual([5, 1, 6, 10]);
});

test.each(LINKS)("an item gives its aura to a %s wearer while it is equipped", async (_, actorLink) => {
  const world = await openCamp(null);
  const [wearer, friend] = [await world.at(1000, { actorLink }), await world.at(1100)];
  const [item] = await wearer.actor.createEmbeddedDocuments("Item", [{ name: "Generator", type: "equipment" }]);
  await world.setAura(item, { radiusFeet: 10, environment: { gravity: 3 } });
  const weighed = () => [wearer, friend].map(({ actor }) => actor.effects.size);
  await world.change(item, { "system.equipped": false });
  expect(weighed()).toEqual([0, 0]);
  await world.change(item, { "system.equipped": true });
  expect(weighed()).toEqual([1, 1]);
  await world.does(world.live(item).delete());
  expect(weighed()).toEqual([0, 0]);
});

test("only a GM sets one, and a bad one changes nothing", async () => {
  const world = await openCamp();
  const [hero, [player]] = [await world.at(1000), world.players];
  await world.setAura(hero, FIRE);
  const stored = plain(hero.flags[ID]);
  await expect(player.api.setAura(player.fromUuidSync(hero.uuid), null)).rejects.toThrow(/GM/);
  await expect(world.gm.api.setAura(hero, { ...FIRE, radiusFeet: -1 })).rejects.toThrow(/radiusFeet/);
  await expect(world.gm.api.setAura(hero, { ...FIRE, environment: { gravity: "x" } })).rejects.toThrow(/gravity/i);
  await expect(world.gm.api.setAura(hero.actor, FIRE)).rejects.toThrow(/token or an item/);
  expect(plain(hero.flags[ID])).toEqual(stored);
  await world.setAura(hero, null);
  expect(world.felt(hero)).toEqual([-30]);
});

test("the GM gives an item an aura from its sheet, and takes it away again", async () => {
  const world = await openCamp();
  const hero = await world.at(1000);
  const [item] = await hero.actor.createEmbeddedDocuments("Item", [{ name: "Brazier", type: "loot" }]);
  const control = (selector) => world.gm.document.querySelector(`.hw-aura ${selector}`);
  expect(await chooseInHeader(world, world.players[0], item, "Aura")).toBe(false);
  await chooseInHeader(world, world.gm, item, "Aura");
  await world.does(control("[type=submit]").click());
  expect(world.notifications()).toEqual([expect.stringContaining("would change nothing")]);
  control("[name=temperatureF]").value = "10 C";
  control("[name=temperatureF]").dispatchEvent(new world.gm.window.Event("input", { bubbles: true }));
  await world.does(control("[type=submit]").click());
  expect(world.felt(hero)).toEqual([50]);
  await chooseInHeader(world, world.gm, item, "Aura");
  await world.does(control("[name=removeAura]").click());
  expect(world.felt(hero)).toEqual([50]);
  await world.answerDialog(world.gm, "yes");
  expect(world.felt(hero)).toEqual([-30]);
});

test("a token's HUD edits the aura that one of its items gives it, and adds no second one", async () => {
  const world = await openCamp();
  const fire = await world.npc({ items: [{ name: "Embers", type: "loot" }] });
  await world.setAura(fire.actor.items.getName("Embers"), FIRE);
  const hud = renderHud(world.gm, fire);
  const button = hud.querySelector("[aria-label=Aura]");
  expect(button.getAttribute("aria-pressed")).toBe("true");
  await world.does(button.click());
  expect(world.gm.document.querySelector(".hw-aura [name=temperatureF]").value).toBe("50 °F");
  await world.does(world.gm.document.querySelector(".hw-aura [name=removeAura]").click());
  await world.answerDialog(world.gm, "yes");
  expect(world.felt(fire)).toEqual([-30]);
});

test("an aura follows a schedule of its own, for those inside it only", async () => {
  const world = await openCamp();
  const [near, far] = [await world.at(1000), await world.at(2000)];
  const burnsOut = {
    steps: [
      { afterSeconds: 0, set: FIRE.environment },
      { afterSeconds: 4 * MINUTE, set: {} },
    ],
  };
  await world.setAura(near, { radiusFeet: 10, environment: { schedule: burnsOut } });
  await world.pass(9 * MINUTE);
  expect([near, far].map((hero) => world.exposure(hero).seconds / MINUTE)).toEqual([5, 9]);
});
