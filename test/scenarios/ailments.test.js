// Ailments that follow a creature about, and hazards that a person sets off.
import { describe, expect, test } from "vitest";
import { answer, lastCard, openWindow } from "./creature-ui.js";
import { DAY, exhaustionOf, HOUR, hpOf, openWorld, plain, words } from "./world.js";

const BOG = {
  format: 1,
  id: "bog",
  name: "The bog",
  fields: {
    mire: { type: "switch" },
    mireDc: { type: "number", default: 13, with: "mire" },
    gnats: { type: "switch" },
  },
  ailments: {
    mired: { label: "Mired", condition: "restrained" },
    ague: { label: "Marsh ague", maxLevel: 3, recovery: "never", blocks: ["restHealing"], reminder: "It shivers." },
  },
  effects: [{ id: "shakes", while: { ague: { atLeast: 2 } }, speedFeet: -5, rolls: [{ on: "con", bonus: -2 }] }],
  hazards: [
    {
      id: "mire",
      when: { mire: true },
      trigger: ["enter", "turn"],
      save: { roll: "dex", dc: { field: "mireDc" } },
      onFail: [{ ailment: "mired" }],
    },
    {
      id: "pullFree",
      label: "Pull free",
      while: "mired",
      trigger: "manual",
      save: { roll: "athletics", dc: { field: "mireDc" } },
      onPass: [{ cure: "mired" }],
    },
    { id: "gnats", when: { gnats: true }, trigger: "enter", onFail: [{ ailment: "ague" }] },
    {
      ...{ id: "course", while: "ague", onset: "1d4 days", every: "1 day", save: { roll: "con", dc: 11 } },
      onFail: [{ ailment: "ague" }, { if: { ailment: { ague: 3 } }, exhaustion: 1 }],
      onPass: [{ cure: "ague", afterPasses: 2, inARow: true }],
    },
  ],
};

async function openBog(options) {
  const world = await openWorld({ settings: { saves: "automatic", confirmSkips: false }, ...options });
  await world.does(world.gm.api.addRulebook(BOG));
  const token = await world.hero({ name: "Vesna", hp: 40 });
  return Object.assign(world, {
    token,
    ailments: () => plain(world.gm.api.getAilments(token)),
    give: (id, level = 1) => world.does(world.gm.api.setAilment(token, id, level)),
    rest: () => world.does(token.actor.longRest({ dialog: false, chat: false })),
  });
}

const effectNamed = ({ actor }, name) => actor.effects.find((effect) => effect.name.startsWith(name));
const strip = (client) => client.document.querySelector(".hw-ailing");

describe("being stuck", () => {
  async function stuck() {
    const world = await openBog({ settings: {}, players: ["Player1"] });
    await world.setEnvironment({ features: { bog: { mire: true, mireDc: 17 } } });
    await world.roll(world.players[0], 1);
    await world.does(world.table.wait(100));
    return Object.assign(world, { player: world.players[0] });
  }

  test("the player's button asks for one roll at the place's DC, however often it is pressed", async () => {
    const world = await stuck();
    expect([world.ailments(), world.token.actor.statuses.has("restrained")]).toEqual([{ "bog.mired": 1 }, true]);
    const button = strip(world.player).querySelector("button");
    expect(words(button)).toBe("Pull free");
    await world.does(button.click());
    await world.does(button.click());
    expect(world.entries().filter(({ hazard }) => hazard?.id === "bog.pullFree")).toMatchObject([
      { dc: 17, state: "waiting" },
    ]);
    await world.roll(world.player, 20);
    await world.does(world.table.wait(100));
    expect([world.ailments(), world.token.actor.statuses.has("restrained"), strip(world.player)]).toEqual([
      {},
      false,
      null,
    ]);
  });

  test("a player may set off only what follows from their own creature's ailment", async () => {
    const world = await stuck();
    const other = await world.join("Player2");
    const as = (client, id) => client.api.trigger(id, [client.fromUuidSync(world.token.uuid)]);
    await expect(as(other, "bog.pullFree")).rejects.toThrow();
    await expect(as(world.player, "srd.roof")).rejects.toThrow("GM");
    await expect(
      world.player.api.setAilment(world.player.fromUuidSync(world.token.uuid), "bog.mired", 0),
    ).rejects.toThrow("GM");
    await expect(as(world.gm, "bog.mire")).rejects.toThrow("set off by hand");
    await world.does(as(world.player, "bog.pullFree"));
    expect(world.entries().at(-1)).toMatchObject({ hazard: { id: "bog.pullFree" }, state: "waiting" });
  });

  test("a player who deletes the effect is cured, and the GM is told", async () => {
    const world = await stuck();
    await world.does(effectNamed(world.player.fromUuidSync(world.token.uuid), "Mired").delete());
    expect([world.ailments(), effectNamed(world.token, "Mired")]).toEqual([{}, undefined]);
    expect(await lastCard(world)).toContain("Player1 deleted this effect from Vesna");
    expect(await lastCard(world, world.player)).not.toContain("deleted");
  });
});

describe("a disease", () => {
  test("follows its victim, waits out its onset, worsens, and ends after two passes in a row", async () => {
    const world = await openBog();
    world.table.dice.next(2);
    await world.setEnvironment({ features: { bog: { gnats: true } } });
    await world.setEnvironment(null);
    await world.pass(3 * DAY - 1);
    expect(world.ailments()).toEqual({ "bog.ague": 1 });
    const day = async (face, seconds = DAY) => (
      world.table.dice.next(face),
      await world.pass(seconds),
      world.ailments()["bog.ague"]
    );
    expect([await day(1, 1), world.token.actor.system.attributes.movement.walk]).toEqual([2, 25]);
    // The shakes take 2 off the save, so a 12 fails.
    expect([await day(20), await day(12), exhaustionOf(world.token)]).toEqual([2, 3, 1]);
    expect([await day(20), await day(20)]).toEqual([3, undefined]);
    expect(effectNamed(world.token, "shakes")).toBeUndefined();
  });

  test("stops a long rest from healing", async () => {
    const world = await openBog();
    await world.give("bog.ague");
    await world.does(world.token.actor.update({ "system.attributes.hp.value": 5 }));
    await world.rest();
    expect(hpOf(world.token)).toBe(5);
    await world.give("bog.ague", 0);
    await world.rest();
    expect(hpOf(world.token)).toBe(40);
  });

  test("can ask for a save after each long rest", async () => {
    const world = await openBog();
    await world.give("srd51.plague");
    world.table.dice.next(1);
    await world.rest();
    expect(exhaustionOf(world.token)).toBe(1);
    await world.does(world.token.actor.shortRest({ dialog: false, chat: false }));
    expect(world.entries().filter(({ verdict }) => verdict?.how === "rolled")).toHaveLength(1);
  });
});

describe("the GM", () => {
  test("gives, raises, lowers and cures one ailment from the creature's window, and no clock is wiped", async () => {
    const world = await openBog({ environment: { temperatureF: -10 } });
    await world.pass(HOUR / 2);
    const window = await openWindow(world, world.gm, world.token);
    const press = async (label) => {
      await world.does([...window.root.querySelectorAll("button")].find((button) => words(button) === label).click());
      await world.does(world.table.wait(100));
      return world.ailments()["bog.ague"];
    };
    await press("Give an ailment…");
    await answer(world, world.gm, { id: "Marsh ague" });
    await world.does(world.table.wait(100));
    expect(window.text()).toContain("It shivers.");
    expect([await press("Raise"), await press("Raise"), await press("Lower"), await press("Cure")]).toEqual([
      2,
      3,
      2,
      undefined,
    ]);
    expect(plain(world.gm.api.getExposure(world.token))["cold.extreme"].seconds).toBe(HOUR / 2);
    await world.press(world.gm, "Undo");
    expect(world.ailments()).toEqual({ "bog.ague": 2 });
  });

  test("is refused an unknown ailment or an impossible level", async () => {
    const world = await openBog();
    await expect(world.give("bog.gout")).rejects.toThrow("bog.gout");
    for (const level of [-1, 4, 1.5, NaN, "2"])
      await expect(world.give("bog.ague", level)).rejects.toThrow("from 0 to 3");
    expect(world.ailments()).toEqual({});
  });

  test("sets a trap off for a Region, for a scene or for chosen tokens, monsters included", async () => {
    const world = await openBog();
    const [goblin, far] = [
      await world.npc({ hp: 50 }, { token: { x: 1100, y: 1000 } }),
      await world.hero({ hp: 40 }, { token: { x: 3000 } }),
    ];
    const region = await world.addRegion({ features: { srd: { roof: true, roofDc: 40, roofDamage: "5" } } });
    const after = async (at) => (
      await world.does(world.gm.api.trigger("srd.roof", at)),
      [world.token, goblin, far].map(hpOf)
    );
    expect(await after(region)).toEqual([35, 45, 40]);
    expect(await after(world.scene)).toEqual([30, 40, 40]);
    expect(await after([goblin, goblin])).toEqual([30, 35, 40]);
  });

  test("keeps a trap from the player who stands under it", async () => {
    const world = await openBog({ players: ["Player1"] });
    await world.addRegion({ features: { srd: { roof: true } }, temperatureF: 60 });
    await openWindow(world, world.players[0], world.token);
    await world.does(world.table.wait(100));
    expect(words(world.players[0].document.body)).toContain("60 °F");
    expect(words(world.players[0].document.body)).not.toContain("roof");
  });
});

test("one who is set alight burns each turn, anywhere, until she dives", async () => {
  const world = await openBog();
  const combat = await world.fight(await world.npc(), world.token);
  await world.does(world.gm.api.trigger("srd.flames", [world.token]));
  world.table.dice.next(3);
  await world.does(combat.nextTurn());
  expect([hpOf(world.token), world.token.actor.statuses.has("burning")]).toEqual([37, true]);
  await world.setEnvironment({ immersion: "submerged" });
  expect(world.ailments()).toEqual({});
});

test("ailments that feed each other cannot loop within one moment", async () => {
  const world = await openBog();
  const feeds = (from, to) => ({
    id: from,
    while: from,
    trigger: "enter",
    onFail: [{ cure: from }, { ailment: to }, { damage: "1", type: "fire" }],
  });
  const ailments = { tick: { recovery: "never" }, tock: { recovery: "never" } };
  await world.does(
    world.gm.api.addRulebook({
      format: 1,
      id: "loop",
      name: "Loop",
      ailments,
      hazards: [feeds("tick", "tock"), feeds("tock", "tick")],
    }),
  );
  await world.give("loop.tick");
  expect(hpOf(world.token)).toBe(38);
});
