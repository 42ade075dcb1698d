// format-1-unfinished.json was saved by the first release, with the calendar set back a year and something left open on
// each scene. Never regenerate it.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openCampaign } from "../scenarios/campaign.js";
import { openEditor, ownPresets } from "../scenarios/console.js";
import { MINUTE, plain } from "../scenarios/world.js";

const load = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));

describe.each([
  ["just opened", false],
  ["opened for the second time", true],
])("a world of format 1, %s,", (_, again) => {
  async function open(name = "format-1-unfinished.json") {
    const world = await openCampaign({ saved: load(name) });
    await world.does(world.table.wait(3000));
    if (again) await world.reloadGm();
    const tokens = world.gm.game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    // A round would otherwise pass time on every other scene.
    world.gm.CONFIG.time.roundTime = 0;
    return Object.assign(world, { token: (name) => tokens.find((token) => token.name === name) });
  }

  const combatOf = (world, token) => world.gm.game.combats.find(({ scene }) => scene === token.parent);

  test("changes no sheet and no row, and reports no damaged data", async () => {
    const world = await open();
    const sheets = ["Quinn", "Dee", "Goblin", "Rue", "Vee"].map(world.token);
    expect([sheets.map(world.exhaustion), sheets.map(world.hp)]).toEqual([
      [0, 5, 1, 0, 4],
      [30, 30, 30, 490, 30],
    ]);
    expect(world.states()).toEqual(["fatal", "done", "done", "done", "done", "done"]);
    expect([world.notifications(), (await world.gm.api.selfCheck()).ok]).toEqual([[], true]);
  });

  test.each([0, 1, 2])("undoes row %i of three in vacuum, and air gives back the other two", async (row) => {
    const world = await open();
    const vee = world.token("Vee");
    await world.undo(/Vee/, row);
    expect(world.exhaustion(vee)).toBe(3);
    await world.weather(null, vee.parent);
    expect(world.exhaustion(vee)).toBe(1);
  });

  test("goes on with a combat in vacuum from the round that it was in", async () => {
    const world = await open();
    const vee = world.token("Vee");
    await world.rounds(combatOf(world, vee), 1);
    expect(world.exhaustion(vee)).toBe(5);
    await world.weather(null, vee.parent);
    expect(world.exhaustion(vee)).toBe(1);
  });

  test("still asks its question, and runs the time", async () => {
    const world = await open();
    expect(world.questions()).toHaveLength(1);
    expect(await world.read(world.questions()[0])).toMatch(/8 hours.*Quinn|Quinn.*8 hours/);
    await world.press(world.gm, "Run it");
    expect([world.questions().length, world.exhaustion(world.token("Quinn"))]).toEqual([0, 5]);
  });

  test("adds to its running card, and undoes the whole of it", async () => {
    const world = await open();
    await world.pass(6);
    expect(world.entries().flatMap(({ tally }) => tally?.seconds ?? [])).toEqual([24]);
    await world.undo(/Rue/);
    expect(world.hp(world.token("Rue"))).toBe(500);
  });

  test.each([
    ["Let it happen", 6],
    ["Spare them", 5],
  ])("still waits for the GM's word on a death: %s", async (label, level) => {
    const world = await open();
    await world.press(world.gm, label);
    expect([world.exhaustion(world.token("Dee")), world.states().includes("fatal")]).toEqual([level, false]);
  });

  test("keeps an unlinked token's clock and card, on a calendar that was set back", async () => {
    const world = await open();
    const goblin = world.token("Goblin");
    await world.pass(MINUTE);
    expect(world.exposure(goblin)).toEqual({ seconds: 618 + 60, checks: 1 });
    await world.undo(/Goblin/);
    expect(world.exhaustion(goblin)).toBe(0);
  });

  test("lets a drifter hold on", async () => {
    const world = await open();
    const ada = world.token("Ada");
    await world.press(world.gm, "Hold on");
    expect([ada._source.x, world.gm.api.getMomentum(ada)]).toEqual([2000, null]);
  });

  test("drifts once more in the next round, and not before", async () => {
    const world = await open();
    const ada = world.token("Ada");
    expect(ada._source.x).toBe(2300);
    for (let turn = 0; turn < 2; turn++) await world.does(combatOf(world, ada).nextTurn());
    expect(ada._source.x).toBe(2600);
  });

  test("opens the presets and the scene that have a poison of ten 999d999", async () => {
    const world = await open();
    const sump = world.gm.game.scenes.getName("Sump");
    expect(world.gm.api.getEnvironment(sump).atmosphere).toBe("toxic");
    const editor = await openEditor(world, sump);
    expect(editor.isOpen()).toBe(true);
    expect(ownPresets(world)).toEqual(["High pass", "Sump gas"]);
  });

  test("keeps its effects, and undoes an old card once", async () => {
    const world = await open("format-1.json");
    const [ada, bo] = ["Ada", "Bo"].map(world.token);
    expect(plain(bo.actor.effects.map(({ name }) => name))).toEqual(["Gravity: 0 g"]);
    await world.exhaust(ada, 2);
    const [undo] = await world.buttons(world.gm, "Undo");
    for (let times = 0; times < 2; times++) await world.pressAndConfirm(undo);
    expect([world.exhaustion(ada), world.states()[0]]).toEqual([1, "undone"]);
  });
});
