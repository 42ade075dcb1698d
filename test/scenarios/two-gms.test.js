// Two GMs change the world at once, over a slow connection.
import { describe, expect, test } from "vitest";
import { openEditor, openMonitor, windowOf } from "./console.js";
import { answer, chooseInHeader, openWindow } from "./creature-ui.js";
import { ID, MINUTE, openWorld, plain } from "./world.js";

const book = (id, more) => ({
  format: 1,
  id,
  name: id,
  fields: { gas: { label: "Gas", type: "switch", default: false } },
  hazards: [{ id: "gas", label: "Gas", when: { gas: true }, every: "1 hour", onFail: [{ exhaustion: 1 }] }],
  ...more,
});
const sealed = (document, flag) => JSON.parse(document.flags[ID][flag]).value;

describe.each([
  ["the writer first", 0, [0, 1]],
  ["the writer first", 200, [0, 1]],
  ["the writer second", 200, [1, 0]],
])("two GMs with 300 ms of lag, %s, %i ms apart", (_, apartMs, order) => {
  async function twoGms(options) {
    const world = await openWorld({ latencyMs: 300, ...options });
    const hero = await world.hero();
    const clients = [world.gm, await world.join("Assistant")];
    const gms = order.map((index) => ({ ...world, gm: clients[index] }));
    async function atOnce(first, second) {
      const outcomes = Promise.allSettled([first(), world.table.wait(apartMs).then(second)]);
      await world.table.settle();
      return (await outcomes).flatMap(({ reason }) => reason?.message ?? []);
    }
    const seen = (document, { gm }) => gm.fromUuidSync(document.uuid);
    const warnings = () => clients.flatMap(({ notifications }) => notifications.map(({ text }) => text));
    return { world, hero, gms, atOnce, seen, warnings };
  }

  test("add different books, and both are kept", async () => {
    const { world, gms, atOnce } = await twoGms();
    const add = (index, id) => () => gms[index].gm.api.addRulebook(book(id));
    expect(await atOnce(add(0, "mine"), add(1, "sewer"))).toEqual([]);
    expect(plain(world.gm.api.getRulebooks().map(({ id }) => id)).sort()).toEqual(["mine", "sewer"]);
  });

  test("save different presets, and both are kept", async () => {
    const { world, gms, atOnce } = await twoGms();
    const editors = [await openEditor(gms[0], "world"), await openEditor(gms[1], "world")];
    for (const [index, presetName] of ["Io", "Europa"].entries()) await editors[index].fill({ presetName });
    await atOnce(...editors.map((editor) => () => editor.press("[name=savePreset]")));
    const { presets } = JSON.parse(world.gm.game.settings.get(ID, "presets"));
    expect(presets.map(({ name }) => name)).toEqual(["Europa", "Io"]);
  });

  async function twoEditors(...typed) {
    const both = await twoGms({ environment: { atmosphere: "thin" } });
    const editors = [];
    for (const [index, gm] of both.gms.entries()) {
      editors.push(await openEditor(gm, both.seen(both.world.scene, gm)));
      await editors[index].fill(typed[index]);
    }
    await both.atOnce(...editors.map(({ submit }) => submit));
    return { ...both, editors, stored: plain(both.world.scene.flags[ID].environment) };
  }

  test("save gravity and temperature on one scene, and both are kept", async () => {
    const { stored, warnings } = await twoEditors({ gravity: "2" }, { temperatureF: "-30" });
    expect([stored, warnings()]).toEqual([{ atmosphere: "thin", gravity: 2, temperatureF: -30 }, []]);
  });

  test("save two gravities, and the one that is not kept is refused and stays in its window", async () => {
    const { stored, editors, warnings } = await twoEditors({ gravity: "2" }, { gravity: "3" });
    expect(editors.map(({ isOpen }) => isOpen())).toEqual([stored.gravity !== 2, stored.gravity !== 3]);
    expect(warnings()).toEqual([expect.stringContaining("changed elsewhere")]);
  });

  test("update different fields from macros, and both are kept", async () => {
    const { world, gms, atOnce, seen } = await twoGms();
    const update = (gm, changes) => () => gm.gm.api.updateEnvironment(seen(world.scene, gm), changes);
    await atOnce(update(gms[0], { gravity: 2 }), update(gms[1], { temperatureF: 0 }));
    expect(plain(world.scene.flags[ID].environment)).toEqual({ gravity: 2, temperatureF: 0 });
  });

  async function pressInBothMonitors(...selectors) {
    const both = await twoGms({ environment: { temperatureF: -30, climateRules: "sw5e" } });
    const monitors = [await openMonitor(both.gms[0]), await openMonitor(both.gms[1])];
    await both.atOnce(...monitors.map((monitor, index) => () => monitor.press(selectors[index])));
    return both;
  }

  test("shelter and exempt one creature, and both are kept", async () => {
    const { hero } = await pressInBothMonitors("[data-do=shelter]", "[data-do=exempt][data-kind=temperature]");
    expect(sealed(hero.actor, "profile")).toEqual({ sheltered: true, exempt: ["temperature"] });
  });

  async function openOnBoth({ world, gms }, document, label) {
    for (const { gm } of gms) await chooseInHeader(world, gm, document, label);
  }
  const answerAtOnce = ({ world, gms, atOnce }, ...values) =>
    atOnce(
      ...gms.map(
        ({ gm }, index) =>
          () =>
            answer(world, gm, values[index]),
      ),
    );

  test.each([
    ["Item", { name: "Suit", type: "equipment" }],
    ["ActiveEffect", { name: "Blessing" }],
  ])("tick different traits of one %s, and both are kept", async (type, data) => {
    const both = await twoGms();
    const [granter] = await both.world.does(both.hero.actor.createEmbeddedDocuments(type, [data]));
    await openOnBoth(both, granter, "Environment traits");
    await answerAtOnce(both, { ownAir: true }, { magBoots: true });
    expect([sealed(granter, "traits").sort(), both.warnings()]).toEqual([["magBoots", "ownAir"], []]);
  });

  test("save the radius and the temperature of one aura, and both are kept", async () => {
    const both = await twoGms();
    const { world, hero, gms } = both;
    const [lamp] = await world.does(hero.actor.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "equipment" }]));
    await world.does(world.gm.api.setAura(lamp, { radiusFeet: 10, environment: { temperatureF: 50 } }));
    await openOnBoth(both, lamp, "Aura");
    const windows = gms.map((gm) => windowOf(gm, ".hw-aura"));
    await windows[0].fill({ radius: "20" });
    await windows[1].fill({ temperatureF: "80" });
    await both.atOnce(...windows.map(({ submit }) => submit));
    expect([sealed(lamp, "aura"), both.warnings()]).toEqual([
      { radiusFeet: 20, environment: { temperatureF: 80 } },
      [],
    ]);
  });

  test("change different numbers of one Gravity Chamber, and both are kept", async () => {
    const both = await twoGms();
    const room = await both.world.addRegion({ temperatureF: 65 });
    await chooseInHeader(both.world, both.world.gm, room, "Gravity Chamber");
    await answer(both.world, both.world.gm);
    await openOnBoth(both, room, "Gravity Chamber");
    await answerAtOnce(both, { devPoints: 13 }, { science: 5 });
    expect(sealed(room, "chamber")).toMatchObject({ devPoints: 13, science: 5 });
  });

  test("type different parts of one Transformation, and both are kept", async () => {
    const { world, hero, gms, atOnce } = await twoGms({ environment: { gravityRules: "degrees" } });
    const windows = [await openWindow(world, gms[0].gm, hero), await openWindow(world, gms[1].gm, hero)];
    await windows[0].set("transformation.requirement", 2);
    await atOnce(
      () => windows[0].set("transformation.surpass", 1),
      () => windows[1].set("transformation.scaling", 3),
    );
    expect(sealed(hero.actor, "profile").power.transformations).toEqual([{ requirement: 2, surpass: 1, scaling: 3 }]);
  });

  test("both skip to the next check, and ten minutes pass", async () => {
    const { world, warnings } = await pressInBothMonitors("[data-do=nextCheck]", "[data-do=nextCheck]");
    expect([world.gm.game.time.worldTime, warnings()]).toEqual([10 * MINUTE, []]);
  });

  test("both vent one room, and it stays vented", async () => {
    const { world, gms, atOnce } = await twoGms();
    const hut = await world.addRegion({ temperatureF: 65 });
    const editor = await openEditor(world, hut);
    await editor.fill({ otherState: "vented" });
    await editor.submit();
    const monitors = [await openMonitor(gms[0]), await openMonitor(gms[1])];
    await atOnce(...monitors.map((monitor) => () => monitor.press("[data-do=flip]")));
    expect(plain(hut.flags[ID].environment)).toEqual({ atmosphere: "vacuum" });
  });
});

describe("a player's edit of their own creature", () => {
  async function withCreatureWindow() {
    const world = await openWorld({ players: ["Player1"] });
    const { uuid } = await world.hero();
    const [player] = world.players;
    const { actor } = player.fromUuidSync(uuid);
    await world.does(player.api.open.creature(actor));
    const window = windowOf({ ...world, gm: player }, ".hw-creature");
    function choose(name, value) {
      const input = Object.assign(window.find(`[name="${name}"]`), { value: JSON.stringify(value) });
      input.dispatchEvent(new input.ownerDocument.defaultView.Event("change", { bubbles: true }));
    }
    return { world, actor, choose };
  }

  test.each([
    ["is written by the GM's client", "Gamemaster"],
    ["is written by the player's own while no GM is online", "Player1"],
  ])("%s, and two in quick succession both count", async (_, writer) => {
    const { world, actor, choose } = await withCreatureWindow();
    if (writer === "Player1") await world.does(world.table.leave(world.gm));
    choose("traits.coldGear", true);
    choose("traits.ownAir", true);
    await world.table.settle();
    expect(sealed(actor, "profile")).toEqual({ traits: { coldGear: true, ownAir: true } });
    expect(world.table.writes.findLast(({ type }) => type === "Actor").user).toBe(writer);
  });
});

test("a player's edit of their training is written by the GM's client", async () => {
  const world = await openWorld({ environment: { gravityRules: "degrees" }, players: ["Player1"] });
  const hero = await world.hero();
  const granting = await openWindow(world, world.gm, hero);
  for (const degree of [10, 20, 50]) await granting.press(`Grant Adaptation to ${degree}x`);
  await (await openWindow(world, world.players[0], hero)).set("training.adjustment", true);
  expect(sealed(hero.actor, "training").adjustment).toBe(true);
  expect(world.table.writes.findLast(({ type }) => type === "Actor").user).toBe("Gamemaster");
});
