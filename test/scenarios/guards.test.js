// Each of these fails if one check is taken out of the module.
import { expect, test } from "vitest";
import { COLD, openCampaign } from "./campaign.js";
import { MINUTE, HOUR, openWorld } from "./world.js";
import { gear } from "../table/systems/dnd5e/actors.js";

test("a writer that is replaced in the middle of a step writes nothing more", async () => {
  const world = await openCampaign({ environment: COLD, modules: ["dice-so-nice"] });
  const token = await world.hero();
  const { table, gm: deposed } = world;
  // Its dice take seconds to land, and meanwhile nobody can hear it.
  deposed.game.dice3d.waitFor3DAnimationByMessageID = () => new Promise(() => undefined);
  deposed.game.socket.emit = () => undefined;
  table.dice.next(1);
  await deposed.game.time.advance(10 * MINUTE);
  await table.wait(200);
  const before = table.writes.length;

  world.gm = await table.join("Assistant");
  await world.does(table.wait(4500));
  expect(table.writes.slice(before).filter(({ user }) => user === "Gamemaster")).toEqual([]);
  expect([world.exhaustion(token), world.states().filter((state) => state === "done")]).toEqual([1, ["done"]]);
});

test("the buttons on a player's copy of a card do nothing, even for a GM", async () => {
  const world = await openCampaign({ environment: COLD, players: ["Player1"], settings: { saves: "automatic" } });
  const token = await world.hero();
  world.table.dice.next(1);
  await world.pass(10 * MINUTE);
  const copy = await world.does(world.players[0].ChatMessage.create({ content: world.cards()[0].content }));

  const shown = await world.live(copy).renderHTML();
  for (const button of shown.querySelectorAll("button")) await world.pressAndConfirm(button);
  expect([world.exhaustion(token), world.states()]).toEqual([1, ["done"]]);
  await world.undo(/Exhaustion/);
  expect(world.exhaustion(token)).toBe(0);
});

test("a death that waits is withdrawn when its book is deleted", async () => {
  const world = await openWorld({ environment: {} });
  const hazards = [{ id: "doom", every: MINUTE, onFail: [{ death: true }] }];
  await world.does(world.gm.api.addRulebook({ format: 1, id: "curse", name: "Curse", hazards }));
  const { actor } = await world.hero();
  await world.pass(MINUTE);
  expect(await world.buttons(world.gm, "Let it happen")).toHaveLength(1);
  await world.does(world.gm.api.removeRulebook("curse"));
  expect([await world.buttons(world.gm, "Let it happen"), actor.statuses.has("dead")]).toEqual([[], false]);
});

test("a tank that changes hands keeps its level, though its giver has begun another", async () => {
  const world = await openWorld({ environment: { atmosphere: "thin" } });
  const [giver, taker] = [await world.hero({ items: [gear("Small tank"), gear("Large tank")] }), await world.hero()];
  const [small, large] = giver.actor.items.contents;
  for (const [item, lastsSeconds] of [
    [small, HOUR],
    [large, 2 * HOUR],
  ])
    await world.does(world.gm.api.setItemTraits(item, { traits: ["ownAir"], lastsSeconds }));
  await world.pass(10 * MINUTE);
  const data = small.toObject();
  await world.does(small.delete());
  await world.does(taker.actor.createEmbeddedDocuments("Item", [data]));
  expect([giver, taker].map((token) => world.gm.api.getSupplies(token)[0].secondsLeft)).toEqual([
    2 * HOUR,
    50 * MINUTE,
  ]);
});

test("a token that a breach has dragged is not dragged again when its creature's write fails", async () => {
  const world = await openWorld({ environment: { gravity: 1 }, settings: { saves: "automatic" } });
  const [token, hold] = [await world.hero(), await world.addRegion(null, { width: 900 })];
  let hasFailed = false;
  world.table.intercept(({ type }) => {
    if (type !== "Actor" || hasFailed || token._source.x === 1000) return undefined;
    hasFailed = true;
    return "fail";
  });
  world.table.dice.next(1);
  await world.does(world.gm.api.breach(hold, { x: 1750, y: 1050, speed: 15 }));
  await world.does(world.table.wait(10_000));
  expect([hasFailed, token._source.x]).toEqual([true, 1300]);
});
