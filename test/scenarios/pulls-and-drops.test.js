// Where a breach or a fall leaves a token.
import { describe, expect, test } from "vitest";
import { heightOf, openDerelict, space, where } from "./motion.js";
import { hpOf } from "./world.js";

describe("a breach", () => {
  async function vent(options, token) {
    const world = await openDerelict(options);
    const hold = await world.addRegion(undefined, { ...space(-9, -3), width: 2000, height: 700 });
    const ada = await world.crew("Ada", token);
    const open = (column) => world.does(world.gm.api.breach(hold, { x: space(column).x + 50, y: space(0).y + 50 }));
    return { world, ada, open };
  }

  test.each([
    [8, 6],
    [3, 3],
    [0, 0],
  ])("%i squares away, outside combat, pulls a floating token %i squares at once", async (distance, moved) => {
    const { world, ada, open } = await vent({}, { elevation: 20 });
    await open(distance);
    expect([where(ada), world.momentum(ada)]).toEqual([space(moved), null]);
  });

  test("in a combat is where the drift ends", async () => {
    const { world, ada, open } = await vent({}, { elevation: 20 });
    const combat = await world.fight(await world.crew("Bo", space(0, 8)), ada);
    await open(3);
    await world.does(combat.nextTurn());
    expect([where(ada), world.momentum(ada)]).toEqual([space(3), null]);
  });

  test("does not say that a token behind a wall is dragged", async () => {
    const { world, ada, open } = await vent({}, { elevation: 20 });
    await world.bulkhead(1);
    await open(5);
    expect([where(ada), await world.log()]).toEqual([space(0), expect.not.stringContaining("dragged")]);
  });

  test("and a second are two checks, each with its own pull", async () => {
    const { world, ada, open } = await vent({ environment: { gravity: 1 }, settings: {}, players: ["Player1"] });
    await open(2);
    await open(-4);
    await world.press(world.gm, "Fail");
    expect(where(ada)).toEqual(space(2));
    await world.press(world.gm, "Fail");
    expect(where(ada)).toEqual(space(-4));
  });

  test.each([
    ["before the writer hears of it", ({ type }) => type === "User", "done"],
    ["after its plan is stored", ({ data }) => data.key === "hostile-worlds.intents", "unanswered"],
  ])("that another GM opens pulls once, though the writer closes %s", async (_, isLast, expected) => {
    const { world, ada } = await vent({ players: ["Assistant"] }, { elevation: 20 });
    const [assistant] = world.players;
    const hold = assistant.fromUuidSync(world.scene.regions.contents[0].uuid);
    world.table.intercept((write) => {
      if (!isLast(write)) return undefined;
      if (write.type === "User") world.table.leave(world.gm);
      return write.user === "Gamemaster" ? "killAfter" : undefined;
    });
    const opened = assistant.api.breach(hold, { x: space(9).x + 50, y: space(0).y + 50, speed: 15 }).then(
      () => "done",
      () => "unanswered",
    );
    await world.table.wait(60_000);
    expect([await opened, where(assistant.fromUuidSync(ada.uuid))]).toEqual([expected, space(3)]);
  });

  test.each([
    ["drags a token", false, space(3), null],
    ["gives a token momentum", true, space(0), { x: 30, y: 0, z: 0 }],
  ])("that %s is taken back by Undo of the failed check", async (_, isCombat, place, momentum) => {
    const { world, ada, open } = await vent();
    if (isCombat) await world.fight(await world.crew("Bo", space(0, 8)), ada);
    world.table.dice.next(1);
    await open(3);
    expect([where(ada), world.momentum(ada)]).toEqual([place, momentum]);
    await world.press(world.gm, "Undo", 0);
    expect([where(ada), world.momentum(ada)]).toEqual([space(0), null]);
  });

  test("cannot be escaped with Hold on, once its check has failed", async () => {
    const { world, ada, open } = await vent();
    const combat = await world.fight(await world.crew("Bo", space(0, 8)), ada);
    world.table.dice.next(1);
    await open(9);
    await world.does(combat.nextTurn());
    expect([where(ada), await world.buttons(world.gm, "Hold on")]).toEqual([space(6), []]);
  });
});

test("an unconscious token that the GM drags on its turn has not pushed off", async () => {
  const world = await openDerelict();
  const ada = await world.crew("Ada");
  await world.does(ada.actor.toggleStatusEffect("unconscious", { active: true }));
  await world.fight(ada);
  await world.move(ada, space(2));
  expect(world.momentum(ada)).toBeNull();
});

describe("a fall", () => {
  const openCliff = (options) => openDerelict({ environment: { gravity: 1 }, ...options });

  test("leaves behind a small creature that only shared the square", async () => {
    const world = await openCliff();
    const [ada, imp] = [
      await world.crew("Ada", { elevation: 30 }),
      await world.crew("Imp", { elevation: 30 }, { size: "sm" }),
    ];
    await world.move(ada, { elevation: 0 });
    await world.does(world.table.wait(1000));
    expect([world.fallDice(), heightOf(imp), hpOf(imp)]).toEqual([["3d6"], 30, 30]);
  });

  test("comes of walking off a balcony on Foundry 14", async () => {
    const world = await openCliff({ generation: 14 });
    for (const [bottom, width] of [
      [0, 1000],
      [30, 200],
    ]) {
      const floor = await world.addRegion(undefined, { ...space(-1, -1), width, height: 300 });
      await floor.update({ elevation: { bottom } });
      await world.does(floor.createEmbeddedDocuments("RegionBehavior", [{ type: "defineSurface" }]));
    }
    const ada = await world.crew("Ada", { elevation: 30 });
    await world.move(ada, space(3));
    expect([world.fallDice(), heightOf(ada)]).toEqual([["3d6"], 0]);
  });

  test("follows a bridge that the GM switches on, and then shortens", async () => {
    const world = await openCliff({ generation: 14 });
    const addFloor = async (width, disabled) => {
      const floor = await world.addRegion(undefined, { ...space(-1, -1), width, height: 300 });
      await floor.update({ elevation: { bottom: 30 } });
      await world.does(floor.createEmbeddedDocuments("RegionBehavior", [{ type: "defineSurface", disabled }]));
      return floor;
    };
    await addFloor(300, false);
    const bridge = await addFloor(1000, true);
    const ada = await world.crew("Ada", { elevation: 30 });
    await world.move(ada, space(1));
    await world.does(bridge.behaviors.contents[0].update({ disabled: false }));
    await world.move(ada, space(3));
    expect(heightOf(ada)).toBe(30);
    await world.does(bridge.update({ shapes: [{ type: "rectangle", ...space(-1, -1), width: 500, height: 300 }] }));
    await world.move(ada, space(6));
    expect([world.fallDice(), heightOf(ada)]).toEqual([["3d6"], 0]);
  });

  test.each([
    [20, ["2d6"]],
    [0, []],
  ])("by the Fall button from %i ft over a lake counts only the air", async (elevation, dice) => {
    const world = await openCliff({ environment: { gravity: 1, immersion: "swimming" } });
    await world.does(world.gm.api.fall(await world.crew("Ada", { elevation }), 50));
    expect(world.fallDice()).toEqual(dice);
  });

  test("is taken back by Ctrl+Z, damage and all", async () => {
    const world = await openCliff();
    const ada = await world.crew("Ada", { elevation: 30 });
    await world.does(ada.update({ elevation: 0 }));
    expect(hpOf(ada)).toBeLessThan(30);
    await world.does(world.gm.pressUndo());
    expect([heightOf(ada), hpOf(ada), ada.actor.statuses.has("prone")]).toEqual([30, 30, false]);
  });

  test("is found by a GM who takes over just after the token was lowered", async () => {
    const world = await openCliff({ players: ["Player1"] });
    const { uuid } = await world.crew("Ada", { elevation: 30 });
    const assistant = await world.join("Assistant");
    world.table.leave(world.gm);
    world.gm = assistant;
    await world.move(world.players[0].fromUuidSync(uuid), { elevation: 0 });
    await world.does(world.table.wait(10_000));
    expect(world.fallDice()).toEqual(["3d6"]);
  });
});
