// A GM's own rulebooks at the table.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openEditor, openMonitor } from "./console.js";
import { openWindow } from "./creature-ui.js";
import { DAY, exhaustionOf, GENERATIONS, HOUR, hpOf, ID, MINUTE, openWorld, plain, words } from "./world.js";

const REACTOR = JSON.parse(readFileSync("test/rulebooks/books/reactor.json", "utf8"));
const deck = (reactor) => ({ features: { reactor } });
const mine = (hazard, rest) => ({
  format: 1,
  id: "mine",
  name: "Mine",
  hazards: [{ id: "it", label: "It", ...hazard }],
  ...rest,
});
const HIT = [{ damage: "1", type: "force" }];

async function open(book, environment, { sheet, ...options } = {}) {
  const world = await openWorld(options);
  const add = (data) => world.does(world.gm.api.addRulebook(data));
  await add(book);
  if (environment) await world.setEnvironment(environment);
  const token = await world.hero({ con: 10, hp: 40, ...sheet });
  const lastCard = () => world.read(world.cards().at(-1));
  return { world, token, add, lastCard, api: world.gm.api, dice: world.table.dice };
}

const conOf = (token) => token.actor.system.abilities.con.value;
const effectsOf = (token) => plain(token.actor.effects.map(({ name }) => name));

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  it("a hazard waits for its onset, prompts its player, and leaves an ailment that fades", async () => {
    const { world, token, api } = await open(REACTOR, deck({ radiation: 2 }), { generation, players: ["Player1"] });
    const [player] = world.players;
    await world.pass(2 * HOUR - 1);
    expect(world.cards()).toHaveLength(0);
    await world.pass(1);
    expect(words(world.prompt(player))).toMatch(/Low radiation.*Constitution save.*13.*Radiation sickness/);
    await world.roll(player, 1);
    await world.pass(HOUR);
    await world.roll(player, 1);
    expect([conOf(token), token.actor.statuses.has("poisoned")]).toEqual([8, true]);
    expect(plain(api.getExposure(token))).toEqual({ "reactor.low": { seconds: 3 * HOUR, checks: 2 } });
    await world.setEnvironment(null);
    await world.pass(DAY);
    expect(conOf(token)).toBe(9);
    await world.pass(DAY);
    expect([conOf(token), effectsOf(token)]).toEqual([10, []]);
  });

  it("a removed book takes its effects and waiting saves, and its cards still read and undo", async () => {
    const { world, token, api } = await open(REACTOR, deck({ radiation: 6 }), { generation, players: ["Player1"] });
    await world.pass(MINUTE);
    await world.roll(world.players[0], [1, 3, 4]);
    await world.pass(3 * MINUTE);
    expect([hpOf(token), effectsOf(token)]).toEqual([33, ["Radiation sickness"]]);
    await world.does(api.removeRulebook("reactor"));
    expect([effectsOf(token), plain(api.getCreature(token).afflictions), plain(api.getExposure(token))]).toEqual([
      [],
      [],
      {},
    ]);
    expect(world.prompt(world.players[0])).toBeNull();
    expect(world.entries().flatMap(({ hazard, state }) => (hazard ? state : []))).toEqual(["done", "skipped"]);
    await world.reloadGm();
    expect(await world.read(world.cards()[0])).toMatch(
      /High radiation.*radiant.*Radiation sickness.*Radiation: 5 or more/,
    );
    await world.press(world.gm, "Undo", 0);
    expect(world.gm.game.actors.get(token.actor.id).system.attributes.hp.value).toBe(40);
    expect(plain(world.gm.api.getEnvironment(world.gm.game.scenes.active).features)).toEqual({
      reactor: { radiation: 6 },
    });
  });

  it("another module's book runs, and its broken one is reported", async () => {
    const environment = { features: { spores: { cloud: true } } };
    const world = await openWorld({ generation, environment, otherScripts: ["test/scenarios/modules/spores.js"] });
    const token = await world.hero({ hp: 40 });
    await world.pass(2 * MINUTE);
    expect(hpOf(token)).toBe(34);
    expect(plain(world.gm.api.getRulebooks()).map(({ id }) => id)).toEqual(["spores"]);
    expect(world.gm.notifications.map(({ text }) => text).join()).toMatch(/refused\. hazards\.0\.every/);
    await expect(world.gm.api.removeRulebook("spores")).rejects.toThrow(/another module/);
  });
});

describe("outcomes", () => {
  it("halve damage on a pass, rounding down", async () => {
    const { world, token, dice } = await open(REACTOR, deck({ radiation: 6 }));
    dice.next(20, 3, 4);
    await world.pass(MINUTE);
    expect(hpOf(token)).toBe(37);
  });

  it("come on the creature's turn, beside a standing effect", async () => {
    const { world, token, dice, lastCard } = await open(REACTOR, deck({ steam: true }));
    expect(token.actor.system.attributes.movement.walk).toBe(15);
    dice.next(1, 2);
    await world.fight(token);
    expect(await lastCard()).toMatch(/Scalding steam.*Dexterity save/);
    expect([hpOf(token), token.actor.statuses.has("prone")]).toEqual([38, true]);
  });

  it("of an ailment are undone a level at a time, in any order", async () => {
    const { world, token, dice } = await open(REACTOR, deck({ radiation: 2 }));
    dice.next(1, 1);
    await world.pass(2 * HOUR);
    await world.pass(HOUR);
    await world.press(world.gm, "Undo", 0);
    await world.answerDialog(world.gm, "yes");
    expect(conOf(token)).toBe(9);
    await world.press(world.gm, "Undo");
    expect([conOf(token), effectsOf(token)]).toEqual([10, []]);
  });

  it("that never recover wait for Restore", async () => {
    const ailments = { rot: { label: "Rot", perLevel: { abilities: { con: -2 } }, recovery: "never" } };
    const { world, token, api } = await open(
      mine({ trigger: "enter", onFail: [{ ailment: "rot" }], when: { water: true } }, { ailments }),
      { water: true },
    );
    await world.setEnvironment(null);
    await world.pass(400 * DAY);
    await world.does(api.resetClocks(token.actor));
    expect(conOf(token)).toBe(8);
    await world.does(api.restoreDrain(token.actor));
    expect(conOf(token)).toBe(10);
  });

  it("come on entering, at most once in 6 seconds", async () => {
    const { world, token } = await open(mine({ trigger: "enter", when: { water: true }, onFail: HIT }), {
      water: true,
    });
    await world.pass(HOUR);
    const returnAfter = async (seconds) => {
      await world.setEnvironment(null);
      await world.pass(seconds);
      await world.setEnvironment({ water: true });
      return hpOf(token);
    };
    expect([hpOf(token), await returnAfter(0), await returnAfter(5), await returnAfter(1)]).toEqual([39, 38, 38, 37]);
  });

  it("show a book's words as text, on a long skip's card too", async () => {
    const text = '<img src=x> {{x}} {hazard} & "y"';
    const { world, lastCard } = await open(mine({ label: text, every: "1 hour", onFail: [{ note: `${text}!` }] }), {});
    await world.pass(HOUR);
    expect(await lastCard()).toContain(`${text}!`);
    await world.pass(20 * HOUR);
    await world.press(world.gm, "Run it");
    // As the card's heading, on the creature's line, and as the title and the note of its working.
    expect((await lastCard()).split(text)).toHaveLength(5);
    for (const card of world.gm.game.messages) expect((await card.renderHTML()).querySelector("img[src=x]")).toBeNull();
  });
});

describe("a change of books", () => {
  const hourly = (damage) => mine({ when: { water: true }, every: "1 hour", onFail: [{ damage, type: "force" }] });

  it("is not applied to the time before it", async () => {
    const world = await openWorld({ environment: { water: true, gravity: 2 } });
    const token = await world.hero({ hp: 40 });
    await world.pass(5 * HOUR);
    await world.does(world.gm.api.addRulebook(hourly("1")));
    expect(hpOf(token)).toBe(40);
    await world.pass(HOUR);
    expect(hpOf(token)).toBe(39);
  });

  it("leaves time that the GM is being asked about under the old hazards", async () => {
    const { world, token, add } = await open(hourly("1"), { water: true });
    await world.pass(13 * HOUR);
    await add(hourly("2"));
    await world.press(world.gm, "Run it");
    expect(hpOf(token)).toBe(27);
    await world.pass(HOUR);
    expect(hpOf(token)).toBe(25);
  });

  it("can put a house rule in place of ours, and give ours back with no time owed", async () => {
    const { world, token, api, dice } = await open(
      mine({ every: 6, when: { water: true } }, { disables: ["cold.severe", "fall"] }),
      { temperatureF: -30 },
    );
    await world.pass(HOUR);
    await world.does(api.fall(token, 30));
    await world.does(api.removeRulebook("mine"));
    expect([world.cards().length, hpOf(token)]).toEqual([0, 40]);
    dice.next(1);
    await world.pass(10 * MINUTE);
    expect(exhaustionOf(token)).toBe(1);
  });

  it("comes with Remove everything, which switches off a book that acts everywhere", async () => {
    const { world, token, api, add } = await open(mine({ every: "1 hour", onFail: HIT }));
    await add(REACTOR);
    await world.pass(HOUR);
    await world.does(api.removeEverything());
    await world.pass(HOUR);
    expect([hpOf(token), plain(api.getRulebooks()).map(({ id }) => id)]).toEqual([39, ["reactor"]]);
  });

  it("spares one who was made a native before it", async () => {
    const world = await openWorld({ environment: { water: true } });
    const token = await world.hero({ hp: 40 });
    const profile = JSON.stringify({ format: 1, value: { exempt: ["gravity", "air", "temperature"] } });
    await world.does(token.actor.update({ [`flags.${ID}.profile`]: profile }));
    await world.does(world.gm.api.addRulebook(hourly("1")));
    await world.pass(HOUR);
    expect(hpOf(token)).toBe(40);
  });

  it("is refused whole for a bad book, a player or a 51st book", async () => {
    const { world, api } = await open(REACTOR, null, { players: ["Player1"] });
    await expect(api.addRulebook({ ...REACTOR, hazards: [{ id: "x" }] })).rejects.toThrow(
      /^hazards\.0\.every: This is needed/,
    );
    await expect(world.players[0].api.addRulebook(hourly("1"))).rejects.toThrow(/GM/);
    await expect(world.players[0].api.removeRulebook("reactor")).rejects.toThrow(/GM/);
    await expect(api.removeRulebook("toString")).rejects.toThrow(/no rulebook/);
    expect(plain(world.players[0].api.getRulebooks())).toEqual([plain(api.rules.parseRulebook(REACTOR))]);
    await world.does(
      Promise.all(Array.from({ length: 49 }, (_, at) => api.addRulebook({ format: 1, id: `b${at}`, name: "B" }))),
    );
    await expect(api.addRulebook(hourly("1"))).rejects.toThrow(/at most 50/);
    await world.does(api.addRulebook({ ...REACTOR, name: "Replaced" }));
    expect(api.getRulebooks()).toHaveLength(50);
  });
});

describe("a place's features", () => {
  it("are layered and updated one by one", async () => {
    const { world, token, api } = await open(REACTOR, deck({ radiation: 1 }));
    await world.does(api.updateEnvironment(world.scene, deck({ steam: false })));
    await world.addRegion(deck({ steam: true }));
    expect(plain(api.getEnvironment(token).features)).toEqual({ reactor: { radiation: 1, steam: true } });
  });

  it("are refused by a setter if no book declares them, and kept if they were stored", async () => {
    const world = await openWorld({ environment: deck({ radiation: 9 }) });
    const { api } = world.gm;
    await expect(api.setEnvironment(world.scene, { features: { spores: { cloud: true } } })).rejects.toThrow(
      /^features\.spores: /,
    );
    await world.does(api.updateEnvironment(world.scene, { gravity: 2 }));
    const editor = await openEditor(world);
    await editor.fill({ gravity: "3" });
    await editor.submit();
    expect(plain(world.scene.flags[ID].environment)).toEqual({ gravity: 3, ...deck({ radiation: 9 }) });
  });

  it("show in the monitor and on the badge", async () => {
    const { world } = await open(REACTOR, deck({ radiation: 2 }));
    expect((await openMonitor(world)).text("")).toMatch(/Radiation: 2.*Low radiation.*2 hours/);
    expect(words(world.gm.document.querySelector(".hw-badge"))).toMatch(/Radiation: 2.*Low radiation, every hour/);
  });

  it("bring their book along in a preset's export", async () => {
    const { world, add } = await open(REACTOR, deck({ radiation: 2 }));
    await add(mine({ every: 6, when: { water: true } }));
    const editor = await openEditor(world);
    await editor.fill({ presetName: "Core" });
    await editor.press("[name=savePreset]");
    await editor.press("[name=exportPresets]");
    const other = await openWorld();
    await (await openEditor(other)).upload(`\ufeff${world.gm.downloads[0].data}`);
    expect(plain(other.gm.api.getRulebooks())).toEqual([plain(world.gm.api.getRulebooks()[0])]);
  });
});

describe("the creature window", () => {
  it("overrules a book's trait, and exempts from a book", async () => {
    const { world, token } = await open(REACTOR, deck({ radiation: 2 }));
    const window = await openWindow(world, world.gm, token);
    await window.set("traits.reactor.shielded", "Yes");
    expect(window.text()).toMatch(/Low radiation does not affect it. Spared: Shielded/);
    await window.set("exempt.reactor", true);
    await window.set("exempt.air", true);
    expect(plain(world.gm.api.getCreature(token))).toMatchObject({
      traits: ["reactor.shielded"],
      exempt: ["air", "reactor"],
    });
  });
});

it("the manual's example runs as it says", async () => {
  const [, example] = /```json\n([^]*?)```/.exec(readFileSync("docs/rulebook-format.md", "utf8"));
  const { world, token, dice } = await open(example, { atmosphere: "thick", temperatureF: 85 }, { sheet: { con: 10 } });
  dice.next(11, 4);
  await world.pass(30 * MINUTE);
  expect(hpOf(token)).toBe(36);
});
