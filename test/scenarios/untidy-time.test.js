// Combats that are never ended, and rounds, initiatives, dates and settings that are typed in by hand.
import { describe, expect, test } from "vitest";
import { isRealRun } from "../real-system.js";
import { COLD, INTERRUPTIONS, LINKS, openCampaign, VACUUM } from "./campaign.js";
import { openDerelict, space, where } from "./motion.js";
import { DAY, HOUR, MINUTE } from "./world.js";

describe("a combat that is never ended", () => {
  async function partyMovesOn() {
    const world = await openCampaign();
    const first = await world.hero();
    const combat = await world.fight(first);
    await world.rounds(combat, 1);
    const glacier = await world.addScene(COLD);
    const token = await world.place(first.actor, {}, glacier);
    await world.does(glacier.activate());
    return { world, token, combat };
  }

  test.each(INTERRUPTIONS)("does not stop the hazards where the party plays on, %s", async (_, interrupt) => {
    const { world, token } = await partyMovesOn();
    await world.pass(9 * MINUTE);
    await interrupt(world);
    for (let times = 0; times < 2; times++) await world.pass(30);
    expect([world.exposure(token), world.states()]).toEqual([{ seconds: 600, checks: 1 }, ["done"]]);
  });

  test("takes its hero back when it moves again", async () => {
    const { world, combat } = await partyMovesOn();
    await world.pass(10 * MINUTE);
    await world.rounds(combat, 1);
    await world.pass(HOUR);
    expect(world.states()).toEqual(["done"]);
  });

  test("keeps a hero whose player only moves a token elsewhere while its scene is active", async () => {
    const world = await openCampaign({ players: ["Player1"] });
    const token = await world.hero();
    await world.fight(token);
    const spare = await world.place(token.actor, {}, await world.addScene(COLD));
    await world.does(world.players[0].fromUuidSync(spare.uuid).update({ x: 2000 }));
    await world.pass(HOUR);
    expect(world.entries()).toEqual([]);
  });
});

test.each(LINKS)("an NPC, %s, is out of play until somebody plays on its scene", async (_, actorLink) => {
  const world = await openCampaign();
  const scene = await world.addScene({ ...COLD, affects: "everyone" });
  await world.npc({}, { scene, token: { actorLink } });
  await world.pass(HOUR);
  expect(world.entries()).toEqual([]);
  await world.does(scene.activate());
  await world.pass(10 * MINUTE);
  expect(world.entries()).toMatchObject([{ dc: 10 }]);
});

describe("a round that is typed in", () => {
  test.each(INTERRUPTIONS)("as 50,000 counts as one, and later rounds count, %s", async (_, interrupt) => {
    const world = await openCampaign({ environment: COLD });
    const token = await world.hero();
    const combat = await world.fight(token);
    await world.change(combat, { round: 50_000 });
    await interrupt(world);
    await world.change(combat, { round: 2 });
    await world.rounds(combat, 3);
    expect([world.exposure(token), world.questions().length]).toEqual([{ seconds: 24, checks: 0 }, 0]);
  });

  test.each([
    [101, 600],
    [102, 6],
  ])("as %i, after round 1, is %i seconds", async (round, seconds) => {
    const world = await openCampaign({ environment: COLD });
    const token = await world.hero();
    await world.change(await world.fight(token), { round });
    expect(world.exposure(token).seconds).toBe(seconds);
  });

  test.each([
    [10, 0],
    [11, 6],
  ])("%i rounds back makes the next round worth %i seconds", async (back, seconds) => {
    const world = await openCampaign({ environment: COLD });
    const token = await world.hero();
    const combat = await world.fight(token);
    for (const round of [21, 21 - back, 22 - back]) await world.change(combat, { round });
    expect(world.exposure(token).seconds).toBe(120 + seconds);
  });

  test("by mistake does not end drifting", async () => {
    const world = await openDerelict();
    const ada = await world.crew("Ada");
    const combat = await world.fight(ada);
    await world.launch(ada, { x: 5, y: 0 });
    for (const round of [50_000, 2]) await world.does(combat.update({ round }));
    await world.does(combat.nextRound());
    expect(where(ada)).toEqual(space(2));
  });
});

describe.each([false, true])("an edited initiative (other readings: %s)", (unconfirmed) => {
  /** It is Bo's turn, and Ada will drift three spaces east when hers begins. */
  async function beforeAdasTurn() {
    const world = await openDerelict({ unconfirmed });
    const [bo, ada] = [await world.crew("Bo", space(-5, 5)), await world.crew("Ada")];
    const combat = await world.fight(bo, ada, await world.crew("Cy", space(-5, -5)));
    await world.launch(ada, { x: 15, y: 0 });
    const edit = (name, value) => world.does(combat.setInitiative(combat.combatants.getName(name).id, value));
    return { world, ada, combat, edit, next: () => world.does(combat.nextTurn()) };
  }

  test.each([
    ["Ada", 10],
    ["Bo", -1.5],
  ])("that puts %s at %d moves nobody, and Ada drifts once, at her next turn", async (name, initiative) => {
    const { ada, combat, edit, next } = await beforeAdasTurn();
    await edit(name, initiative);
    expect(where(ada)).toEqual(space(0));
    await next();
    expect([combat.combatant.name, where(ada)]).toEqual(["Cy", space(0)]);
    await next();
    expect([combat.combatant.name, where(ada)]).toEqual(["Ada", space(3)]);
  });

  test("moves nobody after a reload either", async () => {
    const { world, ada, edit } = await beforeAdasTurn();
    await edit("Ada", 10);
    await world.reloadGm();
    expect(where(world.gm.fromUuidSync(ada.uuid))).toEqual(space(0));
  });

  /** Closes the GM's client at a write, so that it tells nobody that it is going. */
  function crashGm({ table, scene }) {
    let writes = 0;
    table.intercept(() => (writes++ ? undefined : "kill"));
    void scene.update({ name: "Wreck" });
  }

  test.each([0, 1000, 2000, 3000, 4000])(
    "moves nobody if it is made %i ms after the writer crashed, and a tab that never saw it opens",
    async (delay) => {
      const { world, ada, combat } = await beforeAdasTurn();
      const { table } = world;
      const survivor = await table.join("Gamemaster");
      await table.settle();
      crashGm(world);
      await table.wait(delay + 10);
      void survivor.fromUuidSync(combat.uuid).setInitiative(combat.combatants.getName("Ada").id, 10);
      await table.wait(20);
      await table.join("Gamemaster");
      await table.wait(15_000);
      expect(where(survivor.fromUuidSync(ada.uuid))).toEqual(space(0));
    },
  );

  test("moves nobody if it is made in a tab that has just opened, and another opens before either writes", async () => {
    const { world, ada, combat } = await beforeAdasTurn();
    const { table } = world;
    crashGm(world);
    await table.wait(10);
    const first = await table.join("Gamemaster");
    void first.fromUuidSync(combat.uuid).setInitiative(combat.combatants.getName("Ada").id, 10);
    await table.wait(100);
    await table.join("Gamemaster");
    await table.wait(15_000);
    expect(where(first.fromUuidSync(ada.uuid))).toEqual(space(0));
  });

  test("costs Ada no turn if the round is begun again, though the GM's client closes just then", async () => {
    const { world, ada, combat, edit, next } = await beforeAdasTurn();
    for (let turn = 0; turn < 3; turn++) await next();
    await edit("Ada", 10);
    await world.does(combat.update({ round: 1 }));
    let writes = 0;
    world.table.intercept(({ type }) => (type !== "Combat" && !writes++ ? "kill" : undefined));
    void combat.update({ round: 3 });
    await world.table.wait(100);
    await world.reloadGm();
    expect(where(world.gm.fromUuidSync(ada.uuid))).toEqual(space(9));
  });

  test("that gives Ada a second turn in a round gives her no second drift", async () => {
    const { ada, combat, edit, next } = await beforeAdasTurn();
    for (let turn = 0; turn < 2; turn++) await next();
    await edit("Ada", -10);
    await next();
    expect([combat.round, combat.combatant.name, where(ada)]).toEqual([1, "Ada", space(3)]);
  });

  test("crushes nobody before their turn", async () => {
    const world = await openCampaign({ unconfirmed, environment: { gravity: 6 } });
    const token = await world.hero();
    const combat = await world.fight(await world.npc({ immune: ["bludgeoning"] }), token);
    world.table.dice.next(4);
    await world.does(combat.setInitiative(combat.turns[1].id, 10));
    expect(world.hp(token)).toBe(30);
    await world.does(combat.nextTurn());
    expect(world.hp(token)).toBe(26);
  });
});

// The real dnd5e counts the days in each year that has passed, so at 1e308 it never finishes.
describe.each([...(isRealRun ? [] : [1e308]), 1001 * 366 * DAY])("a world time of %d", (time) => {
  test.each(INTERRUPTIONS)("is no time at all, and play goes on once it is put back, %s", async (_, interrupt) => {
    const world = await openCampaign({ environment: COLD });
    const token = await world.hero();
    await world.pass(4 * MINUTE);
    const told = () => world.gm.notifications.length + world.gm.game.messages.size;
    const before = told();
    await world.does(world.gm.game.time.set(time));
    expect([told() - before, world.questions().length, world.entries()]).toEqual([1, 0, []]);
    await interrupt(world);
    await world.does(world.gm.game.time.set(4 * MINUTE));
    await world.pass(6 * MINUTE);
    expect([world.exposure(token), world.states()]).toEqual([{ seconds: 600, checks: 1 }, ["done"]]);
  });
});

describe.each(INTERRUPTIONS)("time that has passed keeps the rules that it passed under, %s", (_, interrupt) => {
  const HEAT = { temperatureF: 130 };

  test("behind a prompt", async () => {
    const world = await openCampaign({
      environment: HEAT,
      players: ["Player1"],
      settings: { armorFailsInHeat: false },
    });
    const token = await world.hero({ armor: "heavy" });
    await world.pass(30 * MINUTE);
    await world.set("armorFailsInHeat", true);
    await interrupt(world);
    await world.roll(world.players[0], [20, 20, 20], "Roll the rest");
    await world.pass(10 * MINUTE);
    expect(world.entries().map(({ verdict }) => verdict.how)).toEqual(["rolled", "rolled", "rolled", "certain"]);
    expect(world.exhaustion(token)).toBe(1);
  });

  test("behind a question, when it is the game system's rules that change", async () => {
    const world = await openCampaign({ environment: VACUUM });
    const token = await world.hero();
    await world.pass(18);
    await world.does(world.gm.game.settings.set("dnd5e", "rulesVersion", "legacy"));
    await interrupt(world);
    await world.press(world.gm, "Run it");
    expect([world.exhaustion(token), world.hp(token)]).toEqual([3, 30]);
  });

  test("when nothing had come due", async () => {
    const environment = { gravity: 1.4, gravityRules: "increments" };
    const world = await openCampaign({ environment, settings: { incrementAcclimation: false } });
    await world.hero();
    const saves = () => world.entries().filter(({ hazard }) => hazard?.id === "gravity.acclimation");
    await world.pass(100 * DAY);
    await world.set("incrementAcclimation", true);
    await interrupt(world);
    await world.pass(29 * DAY);
    expect(saves()).toEqual([]);
    await world.pass(DAY);
    expect(saves()).toHaveLength(1);
  });
});

test("a rewind from the very moment that the clock was stored is stored too", async () => {
  const world = await openCampaign({ environment: COLD });
  const token = await world.hero();
  for (const seconds of [-DAY, -2 * MINUTE, 50, 50, 50]) await world.pass(seconds);
  await world.reloadGm();
  expect(world.exposure(token).seconds).toBe(150);
});

describe("when another GM takes over", () => {
  const CLOCK = "hostile-worlds.clock";

  test("a time jump in a combat counts, though it came while the last one was being stored", async () => {
    const world = await openCampaign({ environment: COLD });
    const token = await world.hero();
    await world.fight(token);
    const [writer, { table }] = [world.gm, world];
    world.gm = await world.join("Assistant");
    const faults = [100, "kill"];
    table.intercept(({ data }) => (data?.key === CLOCK ? faults.shift() : undefined));
    for (const minutes of [4, 5]) await Promise.all([world.gm.game.time.advance(minutes * MINUTE), table.wait(30)]);
    await world.does(table.wait(10_000));
    expect([table.isConnected(writer), world.exposure(token).seconds]).toEqual([false, 9 * MINUTE]);
  });

  test.each([1, 2])("the first to join after a crash goes before %i who missed a time jump", async (latecomers) => {
    const world = await openCampaign({ environment: COLD });
    const token = await world.hero();
    const { table } = world;
    await world.fight(token);
    await world.pass(MINUTE);
    table.leave(world.gm);
    world.gm = await table.join("Gamemaster");
    const jump = world.gm.game.time.advance(5 * MINUTE);
    await Promise.all([jump, ...Array.from({ length: latecomers }, () => table.join("Assistant"))]);
    await world.does(table.wait(10_000));
    await world.pass(4 * MINUTE);
    expect(world.exposure(token)).toEqual({ seconds: 10 * MINUTE, checks: 1 });
  });

  test.each([[[-DAY]], [[DAY, -DAY]]])(
    "no time is made up, though a writer in between never saw the calendar move by %j",
    async (steps) => {
      const world = await openCampaign({ environment: COLD });
      const token = await world.hero();
      const { table } = world;
      const witness = await world.join("Assistant");
      table.intercept(({ user, data }) => (user === "Assistant" && data?.key.endsWith(".writer") ? "fail" : undefined));
      table.leave(world.gm);
      for (const seconds of steps) await world.does(witness.game.time.advance(seconds));
      await world.reloadGm();
      await world.setEnvironment({ ...COLD, gravity: 0.9 }, world.gm.game.scenes.active);
      table.intercept(() => undefined);
      table.leave(world.gm);
      world.gm = witness;
      await world.does(table.wait(10_000));
      await world.pass(MINUTE);
      expect([world.exposure(token).seconds, world.questions()]).toEqual([MINUTE, []]);
    },
  );
});
