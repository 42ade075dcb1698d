import { describe, expect, test } from "vitest";
import { hero } from "../table/systems/dbu/actors.js";
import { answer, chooseInHeader, dialogOf, lastCard, lastNotification, openWindow, request } from "./creature-ui.js";
import { GENERATIONS, ID, openWorld, plain, words } from "./world.js";

const choices = (client, name) => [...dialogOf(client).querySelectorAll(`[name=${name}] option`)].map(words);

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  /** Kai has Power Level 5, so tier 2, and 50 Ki. He stands at (1000, 1000), and Rival three squares east. */
  async function dojo({ sheet, ...options } = {}) {
    const settings = { saves: "automatic", gravityRules: "degrees" };
    const world = await openWorld({ generation, system: "dbu-rpg", players: ["Player1"], settings, ...options });
    const kai = await (options.system ? world.hero({ name: "Kai" }) : world.add(hero({ name: "Kai", ...sheet })));
    const rival = await (options.system
      ? world.hero({ name: "Rival" }, { owner: "Player2" })
      : world.add(hero({ name: "Rival", hp: 900 }), { owner: "Player2" }));
    const [player] = world.players;
    const window = await openWindow(world, player, kai);
    const gmWindow = await openWindow(world, world.gm, kai);
    const gravityAt = (token) => world.gm.api.getEnvironment(token).gravity;
    return { world, player, kai, rival, window, gmWindow, gravityAt };
  }

  describe("Adaptation", () => {
    test("is granted by the GM in order, and its rewards are recorded", async () => {
      const { world, player, kai, window, gmWindow } = await dojo({ environment: { gravity: 20 } });
      expect(window.buttons()).toEqual([]);
      expect(window.text()).toContain("Grueling or Life Threatening");
      await gmWindow.press("Grant Adaptation to 10x");
      await gmWindow.press("Grant Adaptation to 20x");
      expect(await lastCard(world, player)).toContain("Kai is now adapted to 20x");
      expect(window.text()).toContain("Attribute Points earned: 2. Racial Life Modifier: +1.");
      expect(window.text()).toContain("allows Grueling training.");
      await window.set("training.points.20", "Tenacity");
      expect(gmWindow.chosen("training.points.20")).toBe("Tenacity");

      await gmWindow.press("Take back 20x");
      expect(world.gm.api.getCreature(kai).power.adaptation).toBe(10);
      await gmWindow.press("Grant Adaptation to 20x");
      expect(window.chosen("training.points.20")).toBe("Not spent");
    });

    test("cannot be skipped, or taken by a player", async () => {
      const { world, player, kai } = await dojo();
      const assistant = await world.join("Assistant");
      await request(world, assistant, "adapt", { actor: kai.actor.uuid, degree: 20, granted: true });
      await request(world, player, "adapt", { actor: kai.actor.uuid, degree: 10, granted: true });
      expect(world.gm.api.getCreature(kai).power.adaptation).toBeUndefined();
      await request(world, assistant, "adapt", { actor: kai.actor.uuid, degree: 10, granted: true });
      expect(world.gm.api.getCreature(kai).power.adaptation).toBe(10);
    });

    test("is granted once by a double click, though the button has changed by the second", async () => {
      const { world, kai, gmWindow } = await dojo();
      for (const detail of [1, 2]) {
        const button = gmWindow.root.querySelector("[data-hw-action^=grant]");
        await world.does(button.dispatchEvent(new world.gm.MouseEvent("click", { bubbles: true, detail })));
      }
      expect(world.gm.api.getCreature(kai).power.adaptation).toBe(10);
    });

    test("passes the Gravity Check that was waiting", async () => {
      const settings = { saves: "prompt", gravityRules: "degrees" };
      const { world, player, kai, gmWindow } = await dojo({
        environment: { gravity: 10 },
        sheet: { level: 1 },
        settings,
      });
      const combat = await world.fight(kai);
      expect(world.prompt(player)).not.toBeNull();
      await gmWindow.press("Grant Adaptation to 10x");
      await world.does(combat.nextRound());
      expect(world.entries().flatMap(({ verdict }) => verdict ?? [])).toEqual([{ passed: true, how: "certain" }]);
      expect([world.prompt(player), kai.actor.system.life.value]).toEqual([null, 200]);
    });

    test.each([
      ["was never granted", [], "Not adapted to any degree"],
      ["was granted first", ["Grant Adaptation to 10x"], "Adapted to 10x. Attribute Points earned: 1."],
    ])("is as it was, once 20x and Natural Gravity are taken back, if 10x %s", async (_case, presses, line) => {
      const { window, gmWindow } = await dojo();
      for (const label of presses) await gmWindow.press(label);
      await window.set("training.naturalGravity", true);
      await gmWindow.press("Grant Adaptation to 20x");
      await gmWindow.press("Take back 20x");
      await window.set("training.naturalGravity", false);
      expect(window.text()).toContain(line);
    });

    test("comes with Natural Gravity, which needs Force or Magic 5", async () => {
      const { player, window, gmWindow } = await dojo({ sheet: { force: 4, magic: 4 } });
      await window.set("training.naturalGravity", true);
      expect(lastNotification(player)).toContain("5 or more");
      expect(window.field("training.naturalGravity").checked).toBe(false);
      await window.set("power.magic", 5);
      await window.set("training.naturalGravity", true);
      expect(gmWindow.buttons()).toEqual(["Grant Adaptation to 20x", "Give an ailment…"]);
    });
  });

  test("a typed Transformation and Weights go into the Gravity Bonus", async () => {
    const { world, kai, window } = await dojo({ environment: { gravity: 10 } });
    const { api } = world.gm;
    const bonus = () => api.rules.assess(api.getEnvironment(kai), api.getCreature(kai)).hazards[0].save.bonus;
    await window.set("transformation.requirement", 2);
    await window.set("transformation.surpass", 1);
    await window.set("power.weights", "Low");
    expect(bonus()).toBe(5 + 2 + 3 - 1);
    expect(window.text()).toContain("d10 + 9.");
    await window.set("transformation.requirement", "");
    expect(bonus()).toBe(5 + 2 - 1);
  });

  describe("Gravity Adjustment", () => {
    async function adept(options) {
      const table = await dojo(options);
      const { world, player, kai, window, gmWindow } = table;
      for (const degree of [10, 20, 50]) {
        expect(window.field("training.adjustment")).toBeNull();
        await gmWindow.press(`Grant Adaptation to ${degree}x`);
      }
      await window.set("training.adjustment", true);
      async function cast(values) {
        await window.press("Gravity Adjustment");
        await answer(world, player, { center: "Kai", ...values });
      }
      return { ...table, cast, ki: () => kai.actor.system.ki.value };
    }

    test("makes a sphere of the chosen degree and size, for its Ki", async () => {
      const { world, player, kai, rival, window, cast, ki, gravityAt } = await adept();
      await cast({ center: "A square" });
      expect(lastNotification(player)).toContain("with the canvas on");
      await window.press("Gravity Adjustment");
      expect(choices(player, "degree")).toEqual(["10x", "20x", "50x"]);
      await answer(world, player, { center: "Kai", degree: "20x" });
      expect([gravityAt(kai), gravityAt(rival), ki()]).toEqual([20, 20, 42]);
      await world.does(rival.update({ x: 1400 }));
      expect(gravityAt(rival)).toBe(1);

      await window.press("End the sphere");
      await cast({ magnitude: "Large" });
      expect([gravityAt(rival), ki()]).toEqual([50, 32]);
      await world.does(rival.update({ elevation: 5 * world.scene.grid.distance }));
      expect(gravityAt(rival)).toBe(1);
    });

    const hexSteps = (grid, a, b) => grid.measurePath([a, b]).spaces;
    test.each([
      ["hex rows", 2, hexSteps],
      ["hex columns", 5, hexSteps],
      ["no grid", 0, (grid, a, b) => Math.round(Math.hypot(a.x - b.x, a.y - b.y) / grid.size)],
    ])("reaches three spaces at Standard, and no further, on %s", async (_name, type, steps) => {
      const { world, kai, rival, cast, gravityAt } = await adept({ sceneData: { grid: { type, size: 100 } } });
      const { grid } = world.scene;
      const center = grid.getCenterPoint(kai.getCenterPoint());
      await cast();
      // Two rings, which on hexes hold the farthest cells of the third step and the nearest of the fourth.
      const reached = { 3: new Set(), 4: new Set() };
      for (const radius of [310, 360]) {
        for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 6) {
          const at = grid.getCenterPoint({
            x: center.x + radius * Math.cos(angle),
            y: center.y + radius * Math.sin(angle),
          });
          const middle = rival.getCenterPoint({ x: 0, y: 0 });
          await world.does(rival.update({ x: Math.round(at.x - middle.x), y: Math.round(at.y - middle.y) }));
          reached[steps(grid, center, at)].add(gravityAt(rival));
        }
      }
      expect(reached).toEqual({ 3: new Set([50]), 4: new Set([1]) });
    });

    test("is refused unlearnt, too strong, off the map, twice over, or for another's token", async () => {
      const { world, player, kai, rival, window } = await adept();
      const good = { token: kai.uuid, degree: 50, magnitude: "minor", at: { x: 1500, y: 1500 }, elevation: 0 };
      const place = (changes) => request(world, player, "placeSphere", { ...good, ...changes });
      for (const bad of [{ degree: 100 }, { at: { x: -5, y: 0 } }, { token: rival.uuid }]) await place(bad);
      await window.set("training.adjustment", false);
      await place();
      expect(world.scene.regions.size).toBe(0);
      await window.set("training.adjustment", true);
      await place();
      await place();
      expect(world.scene.regions.size).toBe(1);
    });

    test("is refused without the Ki", async () => {
      const { world, player, cast, ki } = await adept({ sheet: { ki: 7 } });
      await cast();
      expect(lastNotification(player)).toBe("That costs 8 Ki, and only 7 is left.");
      expect([world.scene.regions.size, ki()]).toEqual([0, 7]);
    });

    test("asks for upkeep once a turn, and ends when a turn goes by unpaid", async () => {
      const { world, player, kai, rival, window, cast, ki } = await adept();
      const combat = await world.fight(kai, rival);
      await cast({ magnitude: "Minor" });
      expect(await world.buttons(player, "Pay 8 Ki")).toHaveLength(0);
      await world.does(combat.nextRound());
      await world.press(player, "Pay 8 Ki");
      await world.press(player, "Pay 8 Ki");
      expect(lastNotification(player)).toContain("already paid");
      expect(ki()).toBe(34);

      await world.does(combat.previousRound());
      await world.does(combat.nextRound());
      expect(await world.buttons(player, "Pay 8 Ki")).toHaveLength(1);
      await world.does(combat.nextRound());
      expect(window.buttons()).toEqual(["Pay 8 Ki", "End the sphere"]);
      await world.does(combat.nextTurn());
      expect(await lastCard(world)).toContain("was not paid for");
      expect([world.scene.regions.size, ki()]).toEqual([0, 34]);
    });

    test("cannot be paid for once 50x is taken back", async () => {
      const { world, player, kai, rival, window, gmWindow, cast, ki } = await adept();
      await cast({ magnitude: "Minor", degree: "10x" });
      const combat = await world.fight(kai, rival);
      await gmWindow.press("Take back 50x");
      expect(window.buttons()).toEqual(["End the sphere"]);
      await world.press(player, "Pay 8 Ki");
      expect(lastNotification(player)).toContain("Adaptation to 50x");
      await world.does(combat.nextTurn());
      expect([world.scene.regions.size, ki()]).toEqual([0, 42]);
    });

    test("is asked for once, and can still be paid, after another GM takes over", async () => {
      const { world, player, kai, rival, cast, ki } = await adept();
      await world.join("Assistant");
      await cast({ magnitude: "Minor" });
      await world.fight(kai, rival);
      world.table.leave(world.gm);
      await world.table.wait(20_000);
      expect(await world.buttons(player, "Pay 8 Ki")).toHaveLength(1);
      await world.press(player, "Pay 8 Ki");
      expect([ki(), player.fromUuidSync(kai.uuid).actor.system.ki.value]).toEqual([42, 34]);
    });

    test("ends with its combat, and with its user's token", async () => {
      const { world, kai, rival, cast } = await adept();
      const combat = await world.fight(kai, rival);
      await cast();
      await world.does(combat.delete());
      expect(world.scene.regions.size).toBe(0);
      await cast();
      expect(world.scene.regions.size).toBe(1);
      await world.does(kai.delete());
      expect(world.scene.regions.size).toBe(0);
    });

    test("is removed with everything else of ours", async () => {
      const { world, cast } = await adept();
      await cast();
      expect(world.scene.regions.size).toBe(1);
      await world.does(world.gm.api.removeEverything());
      expect(world.scene.regions.size).toBe(0);
    });

    test("leaves the Ki to the table on a system that has none", async () => {
      const { world, rival, cast, gravityAt } = await adept({ system: "dnd5e" });
      await cast();
      expect(await lastCard(world)).toContain("Take 4 Ki off the sheet by hand.");
      expect(gravityAt(rival)).toBe(50);
    });
  });

  describe("a Gravity Chamber", () => {
    /** The machine fills (1100, 1100) to (1300, 1300), so Kai stands at its corner. */
    async function gym(values = { devPoints: 6 }, options = {}) {
      const table = await dojo(options);
      const { world, player, window } = table;
      const room = await world.addRegion({ temperatureF: 80 }, { width: 600, height: 600 });
      const configure = (client) => chooseInHeader(world, client, room, "Gravity Chamber");
      const build = async (settings) => {
        await configure(world.gm);
        await answer(world, world.gm, settings);
      };
      const dial = async (degree) => {
        await window.press("Gravity Chamber");
        await answer(world, player, { degree });
      };
      await build(values);
      return { ...table, room, configure, build, dial };
    }

    test("is turned by a player as far as its Dev Points allow, and keeps the room's other settings", async () => {
      const { world, player, room, rival, window, configure, dial, gravityAt } = await gym();
      expect(await configure(player)).toBe(false);
      expect(window.text()).toContain("Life Threatening");
      await window.press("Gravity Chamber");
      expect(choices(player, "degree")).toEqual(["Off", "10x", "20x", "50x"]);
      await answer(world, player, { degree: "50x" });
      expect(gravityAt(rival)).toBe(50);
      await dial("Off");
      expect(plain(room.flags[ID].environment)).toEqual({ temperatureF: 80 });
    });

    test("refuses a degree beyond it, a token one square away, and another's token", async () => {
      const { world, player, room, kai, rival, window, gravityAt } = await gym();
      const turn = (token, degree) =>
        request(world, player, "turnDial", { region: room.uuid, token: token.uuid, degree });
      await turn(kai, 100);
      await turn(rival, 10);
      await world.does(kai.update({ x: 900 }));
      expect(window.buttons()).toEqual([]);
      await turn(kai, 10);
      expect(gravityAt(rival)).toBe(1);
      await world.does(kai.update({ width: 2, height: 2 }));
      await turn(kai, 10);
      expect(gravityAt(rival)).toBe(10);
    });

    test.each([
      ["hex rows", 2],
      ["hex columns", 5],
      ["no grid", 0],
    ])("is turned from beside the machine, and not from a space away, on %s", async (_name, type) => {
      const { world, player, room, kai, rival, gravityAt } = await gym(undefined, {
        sceneData: { grid: { type, size: 100 } },
      });
      const { at } = JSON.parse(room.flags[ID].chamber).value;
      async function turnFrom(distance) {
        const middle = kai.getCenterPoint({ x: 0, y: 0 });
        await world.does(kai.update({ x: Math.round(at.x - distance - middle.x), y: Math.round(at.y - middle.y) }));
        await request(world, player, "turnDial", { region: room.uuid, token: kai.uuid, degree: 10 });
        return gravityAt(rival);
      }
      expect([await turnFrom(250), await turnFrom(150)]).toEqual([1, 10]);
    });

    test("cannot be turned by someone who is unconscious", async () => {
      const { world, player, room, kai, rival, gravityAt } = await gym();
      await world.does(kai.actor.toggleStatusEffect("unconscious", { active: true }));
      await request(world, player, "turnDial", { region: room.uuid, token: kai.uuid, degree: 10 });
      expect(gravityAt(rival)).toBe(1);
    });

    test("needs 4 Dev Points and Science 4, and Science 5 beyond 100x", async () => {
      const { world, room, rival, build, dial, gravityAt } = await gym({ devPoints: 3 });
      await build({ science: 3 });
      await build({ science: "" });
      expect(world.gm.notifications.filter(({ text }) => text.includes("at least 4 Dev Points"))).toHaveLength(3);
      expect(room.flags[ID].chamber).toBeUndefined();
      await build({ devPoints: 18, science: 5 });
      await dial("500x");
      await build({ science: 4 });
      expect(gravityAt(rival)).toBe(100);
      await build({ place: "Is removed" });
      expect(gravityAt(rival)).toBe(1);
    });
  });
});
