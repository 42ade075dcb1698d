import { describe, expect, test } from "vitest";
import { exhaustionOf, GENERATIONS, HOUR, hpOf, ID, MINUTE, openWorld, plain, words } from "./world.js";

const COLD = { temperatureF: -30 };

describe.each(GENERATIONS)("prompts on Foundry %i", (generation) => {
  /** A hero of Player1's, who has just been asked for a first save. */
  async function prompted({ minutes = 10, players = ["Player1"], ...options } = {}) {
    const world = await openWorld({ generation, environment: COLD, players, ...options });
    const token = await world.hero();
    await world.pass(minutes * MINUTE);
    return { world, token, player: world.players[0], gm: world.gm };
  }

  test("the player is asked at DC 10, 11 and 12, and each failure exhausts", async () => {
    const { world, token, player } = await prompted({ minutes: 30 });
    expect(words(world.prompt(player))).toMatch(/Hero Severe cold .* DC 10 .* 1 level of exhaustion/);
    await world.roll(player, 10);
    await world.roll(player, 10);
    await world.roll(player, 14);
    expect(world.entries().map(({ dc, verdict }) => [dc, verdict.total, verdict.passed])).toEqual([
      [10, 10, true],
      [11, 10, false],
      [12, 12, true],
    ]);
    expect(exhaustionOf(token)).toBe(1);
    expect(world.cards()).toHaveLength(1);
    expect(world.prompt(player)).toBeNull();
  });

  test("the save is for the creature that was asked, whichever token the player has in hand", async () => {
    const { world, token, player } = await prompted();
    const other = await world.hero({ name: "Other", con: 30 });
    await world.does(player.game.user.update({ character: other.actor.id }));
    await world.roll(player, 2);
    expect([exhaustionOf(token), exhaustionOf(other)]).toEqual([1, 0]);
  });

  test("it is rolled at once for an owner who is offline, and when saves are automatic", async () => {
    for (const options of [{ players: [] }, { settings: { saves: "automatic" } }]) {
      const { world } = await prompted(options);
      expect(world.entries()).toMatchObject([{ state: "done", verdict: { how: "rolled" } }]);
    }
  });

  test("the prompt returns after a reload, and needs no canvas", async () => {
    const { world, player } = await prompted();
    const again = await world.does(world.table.reload(player));
    expect(again.canvas.ready).toBe(false);
    expect(words(world.prompt(again))).toContain("DC 10");
  });

  test("closing the system's dialog leaves the save open, not failed", async () => {
    const { world, token, player } = await prompted();
    await world.press(player, "Roll");
    await world.answerDialog(player, "close");
    expect(world.entries()).toMatchObject([{ state: "waiting" }]);
    await world.roll(player, 20);
    expect(world.entries()).toMatchObject([{ verdict: { passed: true } }]);
    expect(exhaustionOf(token)).toBe(0);
  });

  test("it is rolled for the player after the timeout, and never if that is 0", async () => {
    const { world } = await prompted();
    await world.table.wait(57_000);
    expect(world.entries()[0].state).toBe("waiting");
    await world.does(world.table.wait(3000));
    expect(world.entries()[0].state).toBe("done");

    const patient = (await prompted({ settings: { promptTimeout: 0 } })).world;
    await patient.table.wait(600_000);
    expect(patient.entries()[0].state).toBe("waiting");
  });

  test("it is rolled for the player when the creature's turn starts", async () => {
    const { world, token } = await prompted();
    const combat = await world.fight(await world.npc(), token);
    expect(world.entries()[0].state).toBe("waiting");
    await world.does(combat.nextTurn());
    expect(world.entries()[0].state).toBe("done");
  });

  test("Roll the rest settles the queue with one answer", async () => {
    const { world, player } = await prompted({ minutes: 40 });
    await world.roll(player, [20, 20, 20, 20], "Roll the rest");
    expect(world.entries().map(({ dc, state }) => [dc, state])).toEqual([10, 11, 12, 13].map((dc) => [dc, "done"]));
  });

  test("the GM can pass, fail, skip or roll any row, and a player can do none of these", async () => {
    const { world, token, gm, player } = await prompted({ minutes: 40 });
    expect(await world.buttons(player, "Pass")).toEqual([]);
    world.table.dice.next(20);
    for (const label of ["Pass", "Fail", "Roll", "Skip"]) await world.press(gm, label);
    expect(world.entries().map(({ state, verdict }) => verdict?.passed ?? state)).toEqual([
      true,
      false,
      true,
      "skipped",
    ]);
    expect(exhaustionOf(token)).toBe(1);
  });

  describe("answers", () => {
    async function post({ table }, client, token, key, face) {
      table.dice.next(face);
      const roll = await new client.Roll("1d20").evaluate();
      const answer = JSON.stringify({ format: 1, value: { actor: token.actor.uuid, key } });
      await client.ChatMessage.create({ rolls: [roll], flags: { [ID]: { answer } } });
    }

    async function twoAsked() {
      const world = await openWorld({ generation, environment: COLD, players: ["Player1", "Player2"] });
      const tokens = [await world.hero(), await world.hero({ name: "Bo" }, { owner: "Player2" })];
      await world.pass(20 * MINUTE);
      return { world, tokens, keys: world.entries().map(({ key }) => key) };
    }

    test("of two players in the same instant both count", async () => {
      const { world, tokens, keys } = await twoAsked();
      await world.does(Promise.all(world.players.map((player, i) => post(world, player, tokens[i], keys[i], 2))));
      expect(tokens.map(exhaustionOf)).toEqual([1, 1]);
    });

    test("a second one is ignored, and holds up nobody else", async () => {
      const { world, tokens, keys } = await twoAsked();
      await world.does(Promise.all([2, 20].map((face) => post(world, world.players[0], tokens[0], keys[0], face))));
      expect(world.entries().map(({ state, dc }) => `${state} ${dc}`)).toEqual(["done 10", "waiting 10", "waiting 11"]);
      expect(exhaustionOf(tokens[0])).toBe(1);
    });

    test("one for another's token is refused", async () => {
      const { world, tokens, keys } = await twoAsked();
      await world.does(post(world, world.players[1], tokens[0], keys[0], 2));
      expect(world.entries()[0].state).toBe("waiting");
      expect(world.gm.notifications.at(-1).text).toContain("Player2 rolled for Hero");
    });

    test("a roll stands if its player reloads at once, even with no GM online", async () => {
      const { world, token, player, gm } = await prompted();
      world.table.leave(gm);
      await world.roll(player, 2);
      const again = await world.does(world.table.reload(player));
      expect(world.prompt(again)).toBeNull();
      await world.press(again, "Roll");
      expect(again.notifications.at(-1).text).toContain("already been settled");
      await world.reloadGm();
      expect(exhaustionOf(world.gm.fromUuidSync(token.uuid))).toBe(1);
    });
  });

  test.each([
    ["token", ({ token }) => token.delete()],
    ["actor", ({ token }) => token.actor.delete()],
    ["card", ({ world }) => world.cards()[0].delete()],
    ["scene", ({ world }) => world.scene.delete()],
  ])("deleting the %s closes the prompt and leaves nothing waiting", async (_, remove) => {
    const asked = await prompted({ minutes: 30 });
    await asked.world.does(remove(asked));
    expect(asked.world.prompt(asked.player)).toBeNull();
    expect(asked.world.entries().map(({ state }) => state)).toEqual(["skipped"]);
  });

  test("deleting the combat rolls what its rounds had asked for", async () => {
    const world = await openWorld({ generation, environment: { atmosphere: "toxic" }, players: ["Player1"] });
    const combat = await world.fight(await world.npc({ immune: ["poison"] }), await world.hero());
    await world.setEnvironment({ atmosphere: "toxic", poison: world.gm.api.rules.POISON_PRESETS.heavy });
    await world.does(combat.update({ round: 2, turn: 0 }));
    expect(world.entries().at(-1).state).toBe("waiting");
    await world.does(combat.delete());
    expect(world.prompt(world.players[0])).toBeNull();
    expect(world.entries().map(({ state }) => state)).not.toContain("waiting");
  });

  test("players see neither a hidden token nor an actor's true name", async () => {
    const environment = { ...COLD, affects: "everyone" };
    const world = await openWorld({ generation, environment, players: ["Player1"], modules: ["dice-so-nice"] });
    await world.npc({ name: "Lurker" }, { token: { hidden: true } });
    await world.npc({ name: "Vampire" }, { token: { name: "Old Tom" } });
    await world.pass(10 * MINUTE);
    await world.does(world.table.wait(5000));
    const messages = world.players[0].game.messages.contents;
    const shown = messages.filter(({ visible }) => visible);
    expect(JSON.stringify(shown)).toContain("Old Tom");
    expect(JSON.stringify(shown)).not.toMatch(/Lurker|Vampire/);
    expect(messages.filter(({ whisper }) => whisper.length).flatMap(({ rolls }) => [...rolls])).toEqual([]);
    expect(world.entries()).toHaveLength(2);
  });

  test.each([
    ["until Dice So Nice has shown the dice", 1500, 1500],
    ["four seconds at most if it never answers", Infinity, 4000],
  ])("the result waits %s", async (_, animation, delay) => {
    const world = await openWorld({ generation, environment: COLD, modules: ["dice-so-nice"] });
    const token = await world.hero();
    world.gm.game.dice3d.waitFor3DAnimationByMessageID = () =>
      new Promise((resolve) => animation < Infinity && world.gm.setTimeout(resolve, animation));
    world.table.dice.next(1);
    await world.gm.game.time.advance(10 * MINUTE);
    await world.table.wait(delay - 100);
    expect(exhaustionOf(token)).toBe(0);
    await world.table.wait(300);
    expect(exhaustionOf(token)).toBe(1);
  });

  test.each(["<img src=x onerror=alert(1)>", "{{x}}", "[[1d6]]", "{dc} $& @UUID[x]"])(
    "a token and a scene named %s are shown as typed",
    async (name) => {
      const world = await openWorld({ generation, players: ["Player1"], sceneData: { name } });
      await world.hero({ name });
      await world.setEnvironment(COLD);
      await world.pass(10 * MINUTE);
      const shown = [
        ...(await Promise.all(world.gm.game.messages.map((card) => card.renderHTML()))),
        world.prompt(world.players[0]),
      ];
      expect(shown).toHaveLength(3);
      for (const element of shown) {
        expect(words(element)).toContain(name);
        expect(element.querySelector(".hw-card :is(img, a)")).toBeNull();
      }
    },
  );
});

describe.each(GENERATIONS)("outcomes on Foundry %i", (generation) => {
  async function failedOnce(environment = COLD, sheet = {}, seconds = 10 * MINUTE) {
    const world = await openWorld({ generation, environment });
    const token = await world.hero(sheet);
    world.table.dice.next(1);
    await world.pass(seconds);
    return { world, token, gm: world.gm };
  }

  test("Undo works once, and leaves the step spent", async () => {
    const { world, token, gm } = await failedOnce();
    const [undo] = await world.buttons(gm, "Undo");
    for (let times = 0; times < 2; times++) await world.does(undo.click());
    expect(exhaustionOf(token)).toBe(0);
    expect(gm.notifications.at(-1).text).toContain("already been settled");
    expect(plain(gm.api.getExposure(token))).toEqual({ "cold.severe": { seconds: 600, checks: 1 } });
  });

  test("Undo removes an effect together with its stored cause", async () => {
    const { world, token, gm } = await failedOnce({ atmosphere: "thick" }, {}, HOUR);
    expect(token.actor.statuses.has("poisoned")).toBe(true);
    await world.press(gm, "Undo");
    await world.does(token.actor.update({ name: "Renamed" }));
    expect(token.actor.statuses.has("poisoned")).toBe(false);
  });

  test("Undo asks first if the level was rested off and gained again elsewhere", async () => {
    const { world, token, gm } = await failedOnce();
    for (const level of [0, 1]) await world.does(token.actor.update({ "system.attributes.exhaustion": level }));
    await world.press(gm, "Undo");
    await world.answerDialog(gm, "no");
    expect(exhaustionOf(token)).toBe(1);
    await world.press(gm, "Undo");
    await world.answerDialog(gm, "yes");
    expect(exhaustionOf(token)).toBe(0);
  });

  test.each([
    ["Let it happen", 6],
    ["Spare them", 5],
  ])("a hero's death waits for the GM: %s", async (label, level) => {
    const world = await openWorld({ generation, environment: COLD });
    const token = await world.hero();
    await world.does(token.actor.update({ "system.attributes.exhaustion": 5 }));
    world.table.dice.next(1);
    await world.pass(10 * MINUTE);
    await world.table.wait(120_000);
    expect(exhaustionOf(token)).toBe(5);
    await world.press(world.gm, label);
    expect(exhaustionOf(token)).toBe(level);
  });

  test("one immune to exhaustion gains no level", async () => {
    const { world, token } = await failedOnce(COLD, { conditionImmune: ["exhaustion"] });
    expect([token.actor._source.system.attributes.exhaustion, world.cards().length]).toEqual([0, 0]);
  });

  test("a bite's poison outlasts the air's", async () => {
    const { world, token } = await failedOnce({ atmosphere: "thick" }, {}, HOUR);
    await world.does(token.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Bite", statuses: ["poisoned"] }]));
    await world.setEnvironment(null);
    expect([...token.actor.effects.map(({ name }) => name)]).toEqual(["Bite"]);
    expect(token.actor.statuses.has("poisoned")).toBe(true);
  });

  test("other modules can cancel an outcome, and hear of the rest", async () => {
    const world = await openWorld({ generation, environment: COLD });
    const token = await world.hero();
    const heard = [];
    world.gm.Hooks.on(`${ID}.preOutcome`, (_actor, { dc }) => dc !== 10);
    world.gm.Hooks.on(`${ID}.outcome`, (actor, { dc, difference }) =>
      heard.push([actor.name, dc, difference.exhaustion]),
    );
    world.table.dice.next(1, 1);
    await world.pass(20 * MINUTE);
    expect([exhaustionOf(token), heard]).toEqual([1, [["Hero", 11, 1]]]);
  });

  test("healing that lands while the dice roll is kept", async () => {
    const world = await openWorld({ generation, environment: { gravity: 6 }, modules: ["dice-so-nice"] });
    const token = await world.hero();
    await world.does(token.actor.update({ "system.attributes.hp.value": 10 }));
    const combat = await world.fight(await world.npc({ immune: ["bludgeoning"] }), token);
    world.gm.game.dice3d.waitFor3DAnimationByMessageID = () => token.actor.update({ "system.attributes.hp.value": 20 });
    world.table.dice.next(4);
    await world.does(combat.nextTurn());
    expect(hpOf(token)).toBe(16);
  });
});
