import { describe, expect, test } from "vitest";
import { forThisRun } from "../real-system.js";
import { openTable } from "../table/index.js";
import { exhaustionOf, GENERATIONS, HOUR, ID, MINUTE, openWorld, plain } from "./world.js";

const COLD = { temperatureF: -30 };

describe.each(GENERATIONS)("the writer on Foundry %i", (generation) => {
  async function twoGms(second = "Assistant") {
    const world = await openWorld({ generation, environment: COLD });
    const { uuid } = await world.hero();
    const writer = world.gm;
    world.gm = await world.join(second);
    return { world, writer, token: world.gm.fromUuidSync(uuid) };
  }
  const states = (world) => world.entries().map(({ state, dc }) => `${state} ${dc}`);

  test.each(["Assistant", "Gamemaster"])(
    "with %s online too there is one save, and the other carries on",
    async (second) => {
      const { world, writer } = await twoGms(second);
      // Both saves pass: dnd5e itself adds its exhaustion effect once for each tab of the same user.
      world.table.dice.next(20, 20);
      await world.pass(10 * MINUTE);
      expect(states(world)).toEqual(["done 10"]);
      world.table.leave(writer);
      await world.pass(10 * MINUTE);
      await Promise.all([world.gm.api.idle(), world.table.wait(5000)]);
      expect(states(world)).toEqual(["done 10", "done 11"]);
    },
  );

  test("a GM who is not the writer can press the buttons", async () => {
    const { world, token } = await twoGms();
    world.table.dice.next(1);
    await world.pass(10 * MINUTE);
    await world.press(world.gm, "Undo");
    expect([states(world), exhaustionOf(token)]).toEqual([["undone 10"], 0]);
  });

  test.each([
    ["kill", ["interrupted 10", "done 10"]],
    ["killAfter", ["done 10"]],
    ["fail", ["interrupted 10", "done 10"]],
  ])("a step whose write meets %s is applied exactly once", async (fault, expected) => {
    const { world, token } = await twoGms();
    let faults = 1;
    world.table.intercept(({ type }) => (type === "Actor" && faults-- > 0 ? fault : undefined));
    world.table.dice.next(1, 1);
    await world.pass(10 * MINUTE);
    await world.does(world.table.wait(15_000));
    expect([states(world), exhaustionOf(token)]).toEqual([expected, 1]);
  });

  test("a successor whose first try at marking a cut-off row fails tries again before it plays", async () => {
    const world = await openWorld({ generation, environment: COLD, settings: { saves: "automatic" } });
    const { uuid } = await world.hero();
    const faults = ["killAfter", "fail"];
    world.table.intercept(({ type }) => (type === "ChatMessage" ? faults.shift() : undefined));
    world.table.dice.next(1, 1);
    await world.pass(10 * MINUTE);
    await world.reloadGm();
    await world.does(world.table.wait(15_000));
    expect([states(world), exhaustionOf(world.gm.fromUuidSync(uuid))]).toEqual([["interrupted 10", "done 10"], 1]);
    expect(faults).toEqual([]);
  });

  test("a successor owes the cold to the cold, though the party left it while nobody was writing", async () => {
    const { world, writer } = await twoGms("Gamemaster");
    world.table.leave(writer);
    await world.gm.game.time.advance(10 * MINUTE);
    await world.gm.api.setEnvironment(world.gm.game.scenes.active, null);
    await world.gm.game.time.advance(HOUR);
    await world.does(world.table.wait(15_000));
    expect(states(world)).toEqual(["done 10"]);
  });

  test.each([
    ["damaged", "{oops", "damaged data"],
    ["newer", JSON.stringify({ format: 99, value: {} }), "newer version"],
  ])("a %s record is reported once and kept, and stops nobody else", async (_, record, cause) => {
    const world = await openWorld({ generation, environment: COLD });
    const broken = await world.hero({ name: "Broken", flags: { [ID]: { record } } });
    await world.hero();
    for (let times = 0; times < 2; times++) await world.pass(10 * MINUTE);
    expect(states(world)).toEqual(["done 10", "done 11"]);
    expect(broken.actor.flags[ID].record).toBe(record);
    expect(world.gm.notifications.map(({ text }) => text)).toEqual([expect.stringContaining(cause)]);
  });

  test("Reset replaces a damaged record, but not a newer one", async () => {
    const world = await openWorld({ generation, environment: COLD });
    const damaged = await world.hero({ flags: { [ID]: { record: "{oops" } } });
    const newer = await world.hero({ flags: { [ID]: { record: '{"format":99,"value":0}' } } });
    await world.does(world.gm.api.resetClocks(damaged.actor));
    await expect(world.gm.api.resetClocks(newer.actor)).rejects.toThrow("newer version");
    await world.pass(10 * MINUTE);
    expect(states(world)).toEqual(["done 10"]);
  });

  test("a damaged environment is reported, kept and not used", async () => {
    const world = await openWorld({ generation, environment: { temperatureF: "cold" } });
    await world.hero();
    await world.pass(HOUR);
    expect(world.gm.notifications.map(({ text }) => text)).toEqual([
      expect.stringContaining("Temperature must be a number"),
    ]);
    expect([world.scene.flags[ID].environment.temperatureF, states(world)]).toEqual(["cold", []]);
  });

  test("Remove everything leaves no trace, and the module writes nothing after it", async () => {
    const world = await openWorld({
      generation,
      environment: { gravity: 2, atmosphere: "thick" },
      players: ["Player1"],
    });
    const tokens = [await world.hero(), await world.npc()];
    await world.addRegion({ gravity: 0 }, { x: 1250 });
    await world.setEnvironment(COLD, "world");
    await world.fight(...tokens);
    await world.does(world.gm.api.setMomentum(tokens[1], { x: 5, y: 0 }));
    await world.pass(HOUR);
    await world.roll(world.players[0], 1);
    expect(tokens[0].actor.effects.size).toBeGreaterThan(0);

    await world.does(world.gm.api.removeEverything());
    await world.pass(HOUR);
    const { actors, scenes, messages, users, combats } = world.gm.game;
    const stored = JSON.stringify([actors, scenes, messages, users, combats].map(({ contents }) => contents));
    expect(stored.match(/.{0,80}hostile-?worlds.{0,80}/gi)).toBeNull();
    expect(tokens[0].actor.system.attributes.movement.walk).toBe(25);
    expect(world.prompt(world.players[0])).toBeNull();

    const disabled = await openTable(forThisRun({ generation, moduleDir: null }));
    const { Actor, Scene, Combat, ChatMessage } = plain(world.table.documents);
    disabled.load({ Actor, Scene, Combat, ChatMessage });
    const { game } = await disabled.join("Gamemaster");
    const effects = plain(game.actors.contents.flatMap((actor) => actor.effects.map(({ id }) => id)));
    expect([game.actors.size, effects, disabled.errors]).toEqual([2, ["dnd5eexhaustion0"], []]);
    await disabled.close();
  });

  test("Check this world writes nothing, and marks what is missing", async () => {
    const world = await openWorld({ generation, environment: COLD });
    await world.hero();
    const before = world.table.writes.length;
    expect(plain(await world.gm.api.selfCheck())).toEqual({ ok: true, report: expect.not.stringContaining("✗") });
    delete world.gm.CONFIG.Dice.randomUniform;
    expect((await world.gm.api.selfCheck()).report).toContain("✗ CONFIG.Dice.randomUniform");
    expect(world.table.writes).toHaveLength(before);
  });
});
