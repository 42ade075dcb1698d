// The small windows, while someone else changes what they show.
import { expect, it } from "vitest";
import { openMonitor, windowOf } from "./console.js";
import { answer, chooseInHeader, dialogOf, lastNotification, openWindow } from "./creature-ui.js";
import { ID, MINUTE, openWorld, plain, words } from "./world.js";

const valueOf = (document, flag) => JSON.parse(document.flags[ID][flag]).value;

async function withItem(options) {
  const world = await openWorld(options);
  const hero = await world.hero({ items: [{ name: "Tank", type: "equipment", system: { equipped: true } }] });
  return { world, hero, item: hero.actor.items.contents[0] };
}

it("an item's traits keep what was changed elsewhere", async () => {
  const { world, item } = await withItem();
  await chooseInHeader(world, world.gm, item, "Environment traits");
  await world.does(world.gm.api.setItemTraits(item, { traits: ["magBoots"], lastsSeconds: 600 }));
  await answer(world, world.gm, { ownAir: true });
  expect([valueOf(item, "traits"), valueOf(item, "supply").lastsSeconds]).toEqual([["magBoots", "ownAir"], 600]);
});

it("a Gravity Chamber keeps a number that was changed elsewhere, and what was typed when it is refused", async () => {
  const world = await openWorld();
  const other = await world.join("Assistant");
  const room = await world.addRegion({ temperatureF: 65 });
  const open = (client) => chooseInHeader(world, client, room, "Gravity Chamber");
  await open(world.gm);
  await answer(world, world.gm);
  await open(world.gm);
  await open(other);
  await answer(world, other, { science: 5 });
  await answer(world, world.gm, { devPoints: 3 });
  expect(dialogOf(world.gm).querySelector("[name=devPoints]").value).toBe("3");
  await answer(world, world.gm, { devPoints: 13 });
  expect(valueOf(room, "chamber")).toMatchObject({ devPoints: 13, science: 5 });
});

it("an aura's window follows another GM, warns of a clash, and asks before its changes are lost", async () => {
  const { world, item } = await withItem();
  const other = await world.join("Assistant");
  const [mine, theirs] = [world, { ...world, gm: other }].map((each) => windowOf(each, ".hw-aura"));
  const change = async (values) => {
    await chooseInHeader(world, other, item, "Aura");
    await theirs.fill(values);
    await theirs.submit();
  };
  await chooseInHeader(world, world.gm, item, "Aura");
  await mine.fill({ radius: "20" });
  await change({ temperatureF: "80" });
  expect(["radius", "temperatureF"].map((name) => mine.find(`[name=${name}]`).value)).toEqual(["20", "80 °F"]);

  await change({ radius: "5" });
  await mine.submit();
  expect(lastNotification(world.gm)).toContain("changed elsewhere");
  await mine.press("[data-action=close]");
  expect(words(world.gm.document.querySelector("dialog"))).toContain("Save your changes to Aura: Tank first?");
  await world.answerDialog(world.gm, "save");
  expect(plain(valueOf(item, "aura"))).toEqual({ radiusFeet: 20, environment: { temperatureF: 80 } });
  expect(mine.isOpen()).toBe(false);
});

it("the monitor does not call a hazard paused when the creature has only left it", async () => {
  const { world } = await withItem({ environment: { temperatureF: -30 } });
  await world.pass(5 * MINUTE);
  await world.setEnvironment({ temperatureF: 115 });
  expect((await openMonitor(world)).text(".hw-member")).not.toContain("Severe cold");
});

it("a refusal from the writer reaches its sender in the sender's language", async () => {
  const world = await openWorld({ environment: { immersion: "submerged" }, players: ["Player1"] });
  const [player] = world.players;
  player.game.i18n.translations.HOSTILE.breath.none = "{name} n'a plus de souffle.";
  const window = await openWindow(world, player, await world.hero());
  const buttons = [...player.document.querySelectorAll(".hw-breath button")].reverse();
  await world.does(buttons.map((button) => button.click()));
  expect([window.buttons(), lastNotification(player)]).toEqual([[], "Hero n'a plus de souffle."]);
});
