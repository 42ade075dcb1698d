// Several tokens at once, and people who press buttons late.
import { describe, expect, test } from "vitest";
import { lastNotification } from "./creature-ui.js";
import { openDerelict, seenBy, space, where } from "./motion.js";
import { words, renderHud } from "./world.js";

const east = (x) => ({ x, y: 0, z: 0 });
const columnsOf = (tokens) => tokens.map((token) => (where(token).x - space(0).x) / 100);
const offBalance = (token) => token.actor.effects.find(({ name }) => /off.balance/i.test(name));

/** Bo has the first turn, and Ada will drift 15 ft east when hers begins. */
async function beforeAdasTurn(options) {
  const world = await openDerelict(options);
  const [bo, ada] = [await world.crew("Bo", space(-5, 5)), await world.crew("Ada")];
  const combat = await world.fight(bo, ada);
  await world.launch(ada, east(15));
  return { world, ada, bo, combat, next: () => world.does(combat.nextTurn()) };
}

test("three in a row with one momentum all drift, and end in three spaces when they meet a wall", async () => {
  const world = await openDerelict();
  const row = [await world.crew("Ada"), await world.crew("Bo", space(1)), await world.crew("Cy", space(2))];
  await world.bulkhead(7);
  const combat = await world.fight(await world.crew("Di", space(0, 5)), ...row);
  for (const token of row) await world.launch(token, east(15));
  await world.does(combat.nextRound());
  expect([columnsOf(row), row.map(world.momentum), world.hazards()]).toEqual([[3, 4, 5], row.map(() => east(15)), []]);
  for (let round = 0; round < 2; round++) await world.does(combat.nextRound());
  expect([columnsOf(row).sort(), row.map(world.momentum)]).toEqual([[4, 5, 6], row.map(() => null)]);
});

test("players hear nothing of an NPC that drifts into a wall behind a closed door", async () => {
  const world = await openDerelict({ players: ["Player1"] });
  const [ada, sentry] = [await world.crew("Ada"), await world.npc({ name: "Sentry" }, { token: space(4) })];
  await world.bulkhead(2, { door: 1 });
  await world.bulkhead(6);
  const combat = await world.fight(ada, sentry);
  await world.launch(sentry, east(15));
  await world.does(combat.nextTurn());
  expect(await world.log()).toMatch(/Sentry Collision/);
  expect(await world.log(world.players[0])).not.toMatch(/Sentry|Collision/);
  expect(world.cards().flatMap(({ rolls }) => rolls)).toEqual([]);
});

describe("Hold on", () => {
  test("is not for the unconscious, whenever they were knocked out", async () => {
    const { world, ada, next } = await beforeAdasTurn();
    await next();
    await world.does(ada.actor.toggleStatusEffect("unconscious", { active: true }));
    await world.press(world.gm, "Hold on");
    expect([where(ada), lastNotification(world.gm)]).toEqual([space(3), "Ada cannot act just now."]);
    await next();
    await next();
    expect([where(ada), (await world.buttons(world.gm, "Hold on")).length]).toEqual([space(6), 1]);
  });

  test("is refused while the old space is taken, and once the turn is over", async () => {
    const { world, ada, bo, next } = await beforeAdasTurn();
    await world.bulkhead(3);
    await next();
    await world.move(bo, space(0));
    await world.press(world.gm, "Hold on");
    expect(lastNotification(world.gm)).toContain("Bo is in the space that it left");
    for (let turn = 0; turn < 4; turn++) await next();
    await world.press(world.gm, "Hold on");
    expect([where(ada), lastNotification(world.gm)]).toEqual([space(2), expect.stringContaining("turn is over")]);
    expect((await world.buttons(world.gm, "Hold on"))[0].getAttribute("aria-disabled")).toBe("true");
  });

  test("takes back a drift that ended in gravity", async () => {
    const { world, ada, next } = await beforeAdasTurn();
    await world.addRegion({ gravity: 1 }, { ...space(2, -1), width: 300, height: 300 });
    await next();
    expect([where(ada), world.momentum(ada)]).toEqual([space(3), null]);
    await world.press(world.gm, "Hold on");
    expect(where(ada)).toEqual(space(0));
  });

  test("shows a failed collision check as taken back, after the card and the effect said what it meant", async () => {
    const { world, ada, next } = await beforeAdasTurn();
    await world.bulkhead(3);
    world.table.dice.next(1);
    await next();
    for (const text of [await world.log(), offBalance(ada).name])
      expect(text).toContain("disadvantage on its next ability check or attack roll");
    await world.press(world.gm, "Hold on");
    expect(world.entries().map(({ state }) => state)).toEqual(["undone"]);
    expect([offBalance(ada), await world.buttons(world.gm, "Undo")]).toEqual([undefined, []]);
  });
});

describe("a push", () => {
  test("is limited by the movement left: a Dash doubles it, and Undo and a new turn give it back", async () => {
    const world = await openDerelict({ settings: { refuseIllegalPushes: true }, players: ["Player1"] });
    const [player] = world.players;
    const ada = await world.crew("Ada");
    const combat = await world.fight(ada);
    const push = (to, how) => world.move(seenBy(player, ada), to, how);
    await push(space(3));
    expect(await world.log()).not.toContain("Dash");
    await push(space(3, 4));
    expect([where(ada), lastNotification(player)]).toEqual([
      space(3),
      expect.stringContaining("30 ft of movement left"),
    ]);
    await push(space(3, 3));
    expect(await world.log(player)).toContain("That took a Dash");
    await push(space(3), { method: "undo" });
    await push(space(3, -3));
    expect(where(ada)).toEqual(space(3, -3));
    await world.launch(ada, null);
    await world.does(combat.nextTurn());
    await push(space(9, -3));
    expect(world.momentum(ada)).toEqual(east(30));
  });

  test("counts what was walked in gravity earlier in the turn, and stands with a note if it is too long", async () => {
    const world = await openDerelict();
    await world.addRegion({ gravity: 1 }, { ...space(0), width: 400, height: 100 });
    const ada = await world.crew("Ada");
    await world.fight(ada);
    await world.move(ada, space(4));
    await world.move(ada, space(9));
    expect(world.momentum(ada)).toEqual(east(25));
    expect(await world.log()).toContain("more than the 40 ft of movement left");
  });

  test("off a drifter gives its new course, and tells its owner until it is undone", async () => {
    const world = await openDerelict({ environment: { openSpace: true }, players: ["Player2"] });
    const ada = await world.crew("Ada");
    const bo = await world.hero({ name: "Bo" }, { owner: "Player2", token: space(-1) });
    await world.fight(ada, bo);
    await world.launch(bo, east(15));
    await world.move(ada, space(1));
    expect(await world.log()).toMatch(/Pushes off Bo.* Bo will now drift 10 ft a round east/);
    expect(await world.log(world.players[0])).toContain("Ada pushes off Bo. Bo will now drift 10 ft a round east.");
    await world.move(ada, space(0), { method: "undo" });
    expect([world.momentum(bo), await world.log(world.players[0])]).toEqual([
      east(15),
      expect.not.stringContaining("Ada"),
    ]);
  });

  test("cannot be redone from an old card, nor after the turn", async () => {
    const world = await openDerelict();
    const crew = [await world.crew("Ada"), await world.crew("Bo", space(-1)), await world.crew("Cy", space(1, -1))];
    const combat = await world.fight(...crew);
    await world.move(crew[0], space(1));
    await world.launch(crew[0], null);
    await world.move(crew[0], space(1, 1));
    await world.press(world.gm, "Push off Bo instead");
    expect(lastNotification(world.gm)).toContain("has moved or stopped since");
    await world.does(combat.nextTurn());
    await world.press(world.gm, "Push off Cy instead");
    expect(lastNotification(world.gm)).toContain("turn is over");
    expect(crew.map(world.momentum)).toEqual([{ x: 0, y: 5, z: 0 }, null, null]);
  });

  test("from the HUD says why not: a wall, a turn that has passed, no GM", async () => {
    const world = await openDerelict({ players: ["Player1"] });
    const [player] = world.players;
    const ada = await world.crew("Ada");
    await world.wall(space(-3), space(3));
    const combat = await world.fight(ada, await world.crew("Bo", space(5, 5)));
    const pushNorth = async (meanwhile) => {
      const hud = renderHud(player, seenBy(player, ada));
      await world.does(hud.querySelector("[aria-label='Push off']").click());
      expect(words(player.document.querySelector("dialog"))).toContain("enough for 15 ft, or 30 ft with a Dash");
      await world.does(meanwhile?.());
      await world.answerDialog(player, "ok");
      return lastNotification(player);
    };
    expect(await pushNorth()).toContain("a wall is in the way");
    expect(await pushNorth(() => combat.nextTurn())).toContain("only on its own turn");
    await world.does(combat.nextTurn());
    expect(await pushNorth(() => world.table.leave(world.gm))).toContain("GM");
    expect(where(seenBy(player, ada))).toEqual(space(0));
    await world.move(seenBy(player, ada), space(2));
    expect(lastNotification(player)).toContain("No GM is online, so this move only shifts the token");
  });
});

test("magnetic boots walk at half speed with no momentum, and stand fast when they are pushed off", async () => {
  const world = await openDerelict();
  const [ada, bo] = [await world.crew("Ada"), await world.crew("Bo", space(4))];
  await world.profile(ada, { traits: { magBoots: true } });
  const combat = await world.fight(ada, bo);
  expect(world.gm.CONFIG.Token.movement.actions.walk.getCostFunction(ada, {})(15, {}, {}, 15, {})).toBe(30);
  await world.move(ada, space(3));
  await world.does(combat.nextTurn());
  await world.move(bo, space(6));
  await world.press(world.gm, "Push off Ada instead");
  expect([world.momentum(ada), world.momentum(bo)]).toEqual([null, east(10)]);
});

describe("outside a combat", () => {
  test("momentum does nothing by default, and the time before the setting is on is not made up", async () => {
    const world = await openDerelict();
    const ada = await world.crew("Ada");
    await world.launch(ada, east(5));
    await world.pass(60);
    await world.set("driftOutsideCombat", true);
    await world.pass(6);
    expect(where(ada)).toEqual(space(1));
  });

  test("momentum outlasts the combat, and drifts for each 6 seconds in one move, up to a wall", async () => {
    const { world, ada, combat } = await beforeAdasTurn({ settings: { driftOutsideCombat: true } });
    await world.bulkhead(14);
    await world.pass(30);
    await world.does(combat.delete());
    const columns = [];
    world.gm.Hooks.on("moveToken", () => void columns.push(...columnsOf([ada])));
    for (const seconds of [4, 4, 10]) await world.pass(seconds);
    await world.set("paused", true);
    await world.pass(60);
    await world.set("paused", false);
    await world.pass(5);
    expect(columns).toEqual([3, 9]);
    await world.pass(3600);
    expect([columns, world.momentum(ada), world.hazards()]).toEqual([[3, 9, 13], null, ["collision"]]);
  });

  test("a long drift ends where it first has weight", async () => {
    const world = await openDerelict({ settings: { driftOutsideCombat: true } });
    const ada = await world.crew("Ada");
    await world.addRegion({ gravity: 1 }, { ...space(4, -1), width: 300, height: 300 });
    await world.launch(ada, east(10));
    await world.pass(600);
    expect([where(ada), world.momentum(ada)]).toEqual([space(4), null]);
  });
});

describe("a breach", () => {
  const HOLD = { ...space(-6, -3), width: 1000, height: 700 };
  /** Due east of a token in this row. */
  const at = (row) => ({ x: space(4).x, y: space(0, row).y + 50 });

  test("in zero gravity gives momentum to those with no hold, and to those who fail the check", async () => {
    const world = await openDerelict();
    const region = await world.addRegion(undefined, HOLD);
    const names = ["Aloft", "Fails", "Passes", "Boots", "Outside"];
    const spots = [{ elevation: 20 }, space(-2), space(-4), space(-6), space(-8)];
    const crew = [];
    for (const [index, name] of names.entries()) crew.push(await world.crew(name, spots[index]));
    await world.profile(crew[3], { traits: { magBoots: true } });
    await world.fight(...crew.toReversed());
    world.table.dice.next(12, 13);
    await world.does(world.gm.api.breach(region, at(0)));
    expect(crew.map(world.momentum)).toEqual([east(30), east(30), null, null, null]);
    expect(await world.log()).toContain("Aloft. Making a check to hold on: Fails and Passes. Held in place: Boots.");
    expect(world.gm.api.getEnvironment(crew[0]).atmosphere).toBe("normal");
  });

  test("in gravity drags once, when the player fails, though the GM has reloaded since", async () => {
    const world = await openDerelict({ environment: { gravity: 1 }, settings: {}, players: ["Player1"] });
    const [player] = world.players;
    const region = await world.addRegion(undefined, HOLD);
    const ada = await world.crew("Ada");
    await world.does(world.gm.api.breach(region, { ...at(0), speed: 15, vacuum: true }));
    expect([where(ada), world.gm.api.getEnvironment(ada).atmosphere]).toEqual([space(0), "vacuum"]);
    await world.reloadGm();
    await world.press(player, "Roll", 0);
    await world.answerDialog(player, "athletics");
    world.table.dice.next(2);
    await world.answerDialog(player, "normal");
    await world.reloadGm();
    expect([where(seenBy(player, ada)), player.api.getMomentum(seenBy(player, ada))]).toEqual([space(3), null]);
    expect(await world.log(player)).toContain("Is dragged 15 ft toward the breach");
    await expect(player.api.breach(seenBy(player, region), at(0))).rejects.toThrow("GM");
    await expect(world.gm.api.breach(seenBy(world.gm, region), { x: 1 })).rejects.toThrow("needs x and y");
  });
});
