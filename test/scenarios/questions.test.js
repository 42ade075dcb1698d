// The GM's question about a long skip, and the players' prompts, when nobody answers them tidily.
import { describe, expect, test } from "vitest";
import { COLD, INTERRUPTIONS, LINKS, openCampaign, VACUUM } from "./campaign.js";
import { DAY, HOUR, MINUTE } from "./world.js";

const question = (world) => world.read(world.questions()[0]);

describe("an open question", () => {
  const showsHeldUp = (client) => !!client.document.querySelector(".hw-held-up:not([hidden])");

  test.each(INTERRUPTIONS)("shows the GM what it holds up, %s", async (_, interrupt) => {
    const world = await openCampaign({ environment: COLD, players: ["Player2"] });
    const token = await world.hero();
    await world.pass(8 * HOUR);
    await interrupt(world);
    await world.does(world.prompt(world.gm).querySelector("[data-action=close]").click());
    expect
      .soft([!!world.prompt(world.gm), showsHeldUp(world.gm), showsHeldUp(world.players[0])])
      .toEqual([false, true, false]);

    const combat = await world.fight(world.live(token));
    await world.weather(VACUUM);
    await world.rounds(combat, 2);
    expect.soft([!!world.prompt(world.gm), showsHeldUp(world.gm)]).toEqual([true, true]);
    expect.soft(await question(world)).toMatch(/vacuum/i);

    await world.press(world.gm, "Ignore this time");
    expect([world.exhaustion(token), showsHeldUp(world.gm)]).toEqual([2, false]);
  });

  /** Ada has many checks due, Bo a few, and Cy none yet. */
  async function threeExposed() {
    const world = await openCampaign({ environment: COLD });
    const slow = { periodSeconds: DAY, dc: 10, dcStep: 0, condition: "poisoned", breathable: true };
    await world.addRegion({ temperatureF: 0 }, { x: 1250, width: 200 });
    await world.addRegion({ temperatureF: 70, atmosphere: "toxic", poison: slow }, { x: 1550, width: 200 });
    const tokens = [];
    for (const name of ["Ada", "Bo", "Cy"]) tokens.push(await world.hero({ name }));
    const clocks = () =>
      ["cold.severe", "cold.extreme", "air.toxic"].map((hazard, i) => world.exposure(tokens[i], hazard)?.seconds ?? 0);
    return { world, clocks };
  }

  test("asks about the 3 hours of 8 that were not sheltered, and names everyone", async () => {
    const { world } = await threeExposed();
    await world.does(world.gm.api.passTime(8 * HOUR, 5 * HOUR));
    const text = await question(world);
    for (const part of ["Ada", "Bo", "Cy", "3 hours"]) expect.soft(text).toContain(part);
    expect(text).not.toContain("8 hours");
  });

  test.each(INTERRUPTIONS)("is ignored for everyone, even one with no check due, %s", async (_, interrupt) => {
    const { world, clocks } = await threeExposed();
    await world.pass(MINUTE);
    await world.pass(8 * HOUR);
    await interrupt(world);
    expect.soft(await question(world)).toContain("Cy");
    await world.press(world.gm, "Ignore this time");
    expect([clocks(), world.entries()]).toEqual([[60, 60, 60], []]);
  });

  test.each(INTERRUPTIONS)("stays one card while the calendar runs, %s", async (_, interrupt) => {
    const world = await openCampaign({ environment: COLD });
    await world.hero();
    await world.pass(8 * HOUR);
    const [{ id }] = world.questions();
    await interrupt(world);
    for (let minute = 0; minute < 5; minute++) await world.pass(MINUTE);
    await world.pass(55 * MINUTE);
    expect([...world.questions().map((card) => card.id)]).toEqual([id]);
    expect(await question(world)).toContain("9 hours");
  });
});

describe("a skip that is run", () => {
  test.each([
    ["a second GM", "Assistant", true],
    ["a second tab", "Gamemaster", true],
    ["a second GM, for an unlinked token", "Assistant", false],
  ])("and cut off is finished with the same dice by %s", async (_, successor, linked) => {
    const world = await openCampaign({ environment: { gravity: 6 } });
    const token = await world.member({ hp: 5000 }, linked);
    await world.pass(HOUR);
    const writer = world.gm;
    world.gm = await world.join(successor);
    const hurts = ({ type, data }) => type === "Actor" && data.system?.attributes?.hp;
    world.table.intercept((write) => (world.table.isConnected(writer) && hurts(write) ? "kill" : undefined));
    (await world.buttons(writer, "Run it"))[0].click();
    await world.table.wait(100);
    const [shown] = world.entries();
    expect([world.table.isConnected(writer), world.hp(token)]).toEqual([false, 5000]);

    await world.does(world.table.wait(15_000));
    const done = world.entries().filter(({ state }) => state === "done");
    expect([world.hp(token), world.questions().length]).toEqual([5000 - shown.difference.hp, 0]);
    expect(done).toMatchObject([{ tally: shown.tally, difference: { hp: shown.difference.hp } }]);
  });

  /** Takes all 30 hit points in the first minute. */
  const DEADLY = { temperatureF: -60, exposureDice: "30" };

  test("says how much time was left when a creature went down", async () => {
    const world = await openCampaign({ environment: DEADLY });
    const token = await world.hero();
    await world.pass(3 * HOUR + MINUTE);
    await world.press(world.gm, "Run it");
    expect([world.hp(token), world.has(token, "dead")]).toEqual([0, false]);
    expect(await world.read(world.cards()[0])).toMatch(/1 minute.*3 hours/);
  });

  test.each(LINKS)("goes on suffocating a creature that is down, %s", async (_, linked) => {
    const world = await openCampaign({ environment: { ...VACUUM, gravity: 6 } });
    const token = await world.member({ hp: 7 }, linked);
    await world.does(token.actor.update({ "system.attributes.hp.value": 1 }));
    await world.pass(10 * MINUTE);
    await world.press(world.gm, "Run it");
    expect([world.hp(token), world.exhaustion(token)]).toEqual([0, 5]);
    expect(await world.buttons(world.gm, "Let it happen")).toHaveLength(1);
  });

  test("goes on with the recoveries of a creature that is down", async () => {
    const world = await openCampaign({ environment: { atmosphere: "severelyThin" } });
    const token = await world.hero();
    const wisdom = () => token.actor.system.abilities.wis.value;
    // Both saves fail, and the sickness will last for one day of normal air.
    world.table.dice.next(1, 1, 1);
    await world.pass(HOUR);
    await world.weather(DEADLY);
    expect(wisdom()).toBe(9);
    await world.pass(2 * DAY);
    await world.press(world.gm, "Run it");
    expect([world.hp(token), wisdom()]).toEqual([0, 10]);
  });
});

describe("a prompt", () => {
  async function prompted(settings, linked = true) {
    const world = await openCampaign({ environment: COLD, players: ["Player1"], settings });
    const token = await world.member({}, linked);
    await world.pass(10 * MINUTE);
    const after = async (seconds) => {
      await world.does(world.table.wait(seconds * 1000));
      return world.states();
    };
    return { world, token, after, player: world.players[0] };
  }

  describe("with no timeout", () => {
    test.each(LINKS)("is rolled 15 seconds after its player leaves, %s", async (_, linked) => {
      const { world, player, after } = await prompted({ promptTimeout: 0 }, linked);
      world.table.leave(player);
      expect([await after(12), await after(4)]).toEqual([["waiting"], ["done"]]);
    });

    test("is rolled if its player left while no GM was online", async () => {
      const { world, player, after } = await prompted({ promptTimeout: 0 });
      for (const client of [world.gm, player]) world.table.leave(client);
      await world.reloadGm();
      expect(await after(16)).toEqual(["done"]);
    });

    test("outlasts its player's reload", async () => {
      const { world, player, after } = await prompted({ promptTimeout: 0 });
      world.table.leave(player);
      await after(5);
      const again = await world.join("Player1");
      expect([await after(120), !!world.prompt(again)]).toEqual([["waiting"], true]);
    });

    test.each(INTERRUPTIONS)("is rolled when saves become automatic, %s", async (_, interrupt) => {
      const { world, player } = await prompted({ promptTimeout: 0 });
      await interrupt(world);
      await world.set("saves", "automatic");
      expect([world.states(), !!world.prompt(player)]).toEqual([["done"], false]);
    });

    test("times out once the GM sets one", async () => {
      const { world, after } = await prompted({ promptTimeout: 0 });
      await world.set("promptTimeout", 30);
      expect(await after(31)).toEqual(["done"]);
    });
  });

  test.each([
    ["it timed out", ({ after }) => after(61)],
    ["the GM ruled on it", ({ world }) => world.press(world.gm, "Pass")],
  ])("that is rolled after %s tells the player so, and posts no save", async (_, settle) => {
    const asked = await prompted();
    const { world, token, player } = asked;
    await world.press(player, "Roll");
    world.table.dice.next(20);
    await settle(asked);
    if (player.document.querySelector("dialog button[data-action=normal]")) await world.answerDialog(player, "normal");
    expect.soft(world.notifications(player).join()).toMatch(/settled/i);
    expect(world.gm.game.messages.filter(({ author, rolls }) => !author.isGM && rolls.length).length).toBe(0);
    expect([world.states(), world.exhaustion(token)]).toEqual([["done"], 0]);
  });

  describe.each([
    ["our pause", (world, paused) => world.set("paused", paused)],
    ["Foundry's pause", (world, paused) => world.does(world.gm.game.togglePause(paused, { broadcast: true }))],
  ])("during %s", (_, pause) => {
    test.each(INTERRUPTIONS)("waits, and has its whole timeout afterwards, %s", async (_, interrupt) => {
      const { world, after } = await prompted();
      await after(40);
      await pause(world, true);
      await interrupt(world);
      expect(await after(300)).toEqual(["waiting"]);
      await pause(world, false);
      expect([await after(55), await after(6)]).toEqual([["waiting"], ["done"]]);
    });
  });
});
