// Actors and tokens are transformed, exported and copied with our flags on them.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hero } from "../table/systems/dnd5e/actors.js";
import { COLD, INTERRUPTIONS, LINKS, openCampaign } from "./campaign.js";
import { openDerelict, space, where } from "./motion.js";
import { DAY, HOUR, MINUTE, plain } from "./world.js";

/** The scene's one token. An unlinked one is replaced when it changes back. */
const onlyToken = (world) => world.live(world.scene).tokens.contents[0];

/** dnd5e changes only the tokens on the canvas, and closes the actor's sheet. A headless client has neither. */
async function asIfInView(world, change) {
  const { canvas } = world.gm;
  const token = onlyToken(world);
  const actor = Object.assign(token.actor, {
    sheet: { rendered: false, close() {} },
    getActiveTokens: () => [{ id: token.id, document: token }],
  });
  Object.assign(canvas, { ready: true, scene: token.parent });
  const changing = change(actor);
  // The module must not try to draw.
  canvas.ready = false;
  await world.does(changing);
  canvas.scene = null;
  delete actor.getActiveTokens;
}

async function transform(world, preset, name = "Bear") {
  const { Actor, CONFIG, dnd5e } = world.gm;
  const beast = await Actor.create(hero({ name, type: "npc", str: 19 }));
  const settings = new dnd5e.dataModels.settings.TransformationSetting(
    CONFIG.DND5E.transformation.presets[preset].settings,
  );
  await asIfInView(world, (actor) => actor.transformInto(beast, settings));
  expect(onlyToken(world).actor.system.abilities.str.value).toBe(19);
}

async function revert(world) {
  await asIfInView(world, (actor) => actor.revertOriginalForm());
  expect(onlyToken(world).actor.system.abilities.str.value).not.toBe(19);
}

describe.each(LINKS)("a change of shape, %s", (_, linked) => {
  const cases = [...INTERRUPTIONS.map((each) => ["wildshape", ...each]), ["polymorph", ...INTERRUPTIONS[0]]];

  test.each(cases)("by %s is one unbroken stay in the cold, %s", async (preset, _, interrupt) => {
    const world = await openCampaign({ environment: COLD });
    await world.member({}, linked);
    world.table.dice.next(20, 20, 20, 20);
    await world.pass(25 * MINUTE);
    await transform(world, preset);
    expect(world.exposure(onlyToken(world))).toEqual({ seconds: 1500, checks: 2 });
    await world.pass(10 * MINUTE);
    await interrupt(world);
    await revert(world);
    expect(world.exposure(onlyToken(world))).toEqual({ seconds: 2100, checks: 3 });
    await world.pass(5 * MINUTE);
    expect(world.entries().map(({ state, dc }) => `${state} ${dc}`)).toEqual(
      [10, 11, 12, 13].map((dc) => `done ${dc}`),
    );
  });

  test("from one form to another and back is one stay too", async () => {
    const world = await openCampaign({ environment: COLD });
    await world.member({}, linked);
    world.table.dice.next(20, 20, 20);
    for (const name of ["Bear", "Wolf"]) {
      await world.pass(10 * MINUTE);
      await transform(world, "wildshape", name);
    }
    await world.pass(5 * MINUTE);
    await revert(world);
    await world.pass(5 * MINUTE);
    expect(world.entries().map(({ dc }) => dc)).toEqual([10, 11, 12]);
  });

  test("does not cure the air's poison, and leaving the air still does", async () => {
    const world = await openCampaign({ environment: { atmosphere: "thick" } });
    await world.member({}, linked);
    const isPoisoned = () => world.has(onlyToken(world), "poisoned");
    world.table.dice.next(1);
    await world.pass(HOUR);
    await transform(world, "polymorph");
    const asBeast = isPoisoned();
    await revert(world);
    expect([asBeast, isPoisoned()]).toEqual([true, true]);
    await world.weather(null);
    expect(isPoisoned()).toBe(false);
  });

  test("brings back a poison that was caught in the other form", async () => {
    const world = await openCampaign({ environment: { atmosphere: "thick" } });
    await world.member({}, linked);
    await transform(world, "wildshape");
    world.table.dice.next(1);
    await world.pass(HOUR);
    await revert(world);
    expect([world.has(onlyToken(world), "poisoned"), world.entries().length]).toEqual([true, 1]);
  });

  test("does not owe the cold for time that the other form spent in the warm", async () => {
    const world = await openCampaign({ environment: COLD });
    await world.member({}, linked);
    await world.pass(5 * MINUTE);
    await transform(world, "wildshape");
    await world.weather(null);
    await world.pass(HOUR);
    await revert(world);
    await world.pass(5 * MINUTE);
    expect([world.entries(), world.questions().length]).toEqual([[], 0]);
  });
});

describe("an actor from another world, imported with its id", () => {
  /** It is a month later there, and the visitor is five minutes into the cold. */
  async function visitor() {
    const other = await openCampaign({ worldId: "another-world", seed: 7 });
    const { actor } = await other.hero({ name: "Visitor" });
    await other.pass(30 * DAY);
    await other.weather(COLD);
    other.table.dice.next(20);
    await other.pass(15 * MINUTE);
    return plain(actor.toObject());
  }

  const savedInFormat1 = async () =>
    JSON.parse(readFileSync(new URL("../compatibility/format-1.json", import.meta.url), "utf8")).Actor[0];

  describe.each([
    ["this release", visitor],
    ["the first release", savedInFormat1],
  ])("saved by %s", (_, exported) => {
    test.each(INTERRUPTIONS)("touches nobody else, %s", async (_, interrupt) => {
      const data = await exported();
      const world = await openCampaign({ environment: COLD });
      const local = await world.hero();
      await world.pass(4 * MINUTE);
      await world.does(world.gm.Actor.create(data, { keepId: true }));
      await interrupt(world);
      await world.pass(MINUTE);
      expect([world.exposure(local), world.entries(), world.questions().length]).toEqual([
        { seconds: 300, checks: 0 },
        [],
        0,
      ]);
    });
  });

  test("starts its own stay when it is placed", async () => {
    const data = await visitor();
    const world = await openCampaign({ environment: COLD });
    await world.pass(60 * DAY);
    const token = await world.place(await world.does(world.gm.Actor.create(data, { keepId: true })));
    await world.pass(MINUTE);
    expect([world.exposure(token), world.entries(), world.questions().length]).toEqual([
      { seconds: 60, checks: 0 },
      [],
      0,
    ]);
  });
});

describe.each(INTERRUPTIONS)("an old export, imported over its hero %s,", (_, interrupt) => {
  const reimport = (world, token, file) => world.does(world.live(token).actor.importFromJSON(file));

  test("owes nothing for the week since", async () => {
    const world = await openCampaign({ environment: COLD });
    const token = await world.hero();
    await world.pass(5 * MINUTE);
    const file = JSON.stringify(token.actor);
    await world.weather(null);
    await world.pass(7 * DAY);
    await interrupt(world);
    await reimport(world, token, file);
    await world.pass(HOUR);
    await world.reloadGm();
    expect([world.entries(), world.questions().length]).toEqual([[], 0]);
  });

  test("keeps the stay as it is now", async () => {
    const world = await openCampaign({ environment: COLD });
    const token = await world.hero();
    await world.pass(5 * MINUTE);
    const file = JSON.stringify(token.actor);
    world.table.dice.next(20, 20, 20);
    await world.pass(20 * MINUTE);
    await interrupt(world);
    await reimport(world, token, file);
    expect(world.exposure(token)).toEqual({ seconds: 1500, checks: 2 });
    await world.pass(5 * MINUTE);
    expect(world.entries().map(({ state, dc }) => `${state} ${dc}`)).toEqual(["done 10", "done 11", "done 12"]);
    expect(world.table.dice.queued).toEqual([]);
  });
});

describe.each(LINKS)("a drifting token that was made the prototype, %s,", (_, actorLink) => {
  test.each(["the same", "another"])("is at rest when it is placed on %s scene", async (which) => {
    const world = await openDerelict();
    const drifter = await world.crew("Ada", { actorLink });
    await world.launch(drifter, { x: 15, y: 0 });
    const actor = drifter.baseActor;
    await world.does(actor.update({ prototypeToken: { actorLink, flags: plain(drifter.flags) } }));
    await world.does(drifter.delete());

    const scene = which === "another" ? await world.addScene({ gravity: 0 }, { active: true }) : world.scene;
    const token = await world.place(actor, space(0), scene);
    const momentum = world.momentum(token);
    await world.does((await world.fight(token)).nextRound());
    expect([momentum, where(token)]).toEqual([null, space(0)]);
  });
});

test.each(LINKS)(
  "a creature makes no saves while it is a loot pile, and owes none afterwards, %s",
  async (_, actorLink) => {
    const world = await openCampaign({ environment: { ...COLD, affects: "everyone" } });
    const token = await world.npc({}, { token: { actorLink } });
    const saves = [];
    for (const enabled of [false, true, true, false]) {
      // Item Piles marks a linked actor, but an unlinked token.
      await world.change(actorLink ? token.actor : token, { "flags.item-piles.data": { enabled, type: "pile" } });
      await world.pass(10 * MINUTE);
      saves.push(world.entries().length);
    }
    expect(saves).toEqual([1, 1, 1, 2]);
  },
);

test("a check is not made again when the only GM's client closes just after an import has set it back", async () => {
  const world = await openCampaign({ environment: COLD });
  const token = await world.hero();
  await world.pass(5 * MINUTE);
  const file = JSON.stringify(token.actor);
  world.table.dice.next(1);
  await world.pass(5 * MINUTE);
  await world.does(world.table.wait(60_000));
  let writes = 0;
  world.table.intercept(({ type }) => (type === "Actor" && !writes++ ? "killAfter" : undefined));
  void token.actor.importFromJSON(file);
  await world.does(world.table.wait(100));
  await world.reloadGm();
  expect([world.exhaustion(token), world.states()]).toEqual([0, ["done"]]);
});
