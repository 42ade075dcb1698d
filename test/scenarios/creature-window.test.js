import { describe, expect, test } from "vitest";
import { openMonitor } from "./console.js";
import { hero as plainHero } from "../table/systems/plain/actors.js";
import {
  answer,
  chooseInHeader,
  dialogOf,
  fill,
  lastCard,
  lastNotification,
  openWindow,
  request,
} from "./creature-ui.js";
import { DAY, GENERATIONS, HOUR, ID, MINUTE, openWorld, plain, words } from "./world.js";

const profileOf = ({ actor }) => JSON.parse(actor.flags[ID].profile ?? "{}").value;

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  async function open(environment, { sheet, ...options } = {}) {
    const world = await openWorld({
      generation,
      environment,
      players: ["Player1"],
      settings: { saves: "automatic" },
      ...options,
    });
    const token = await (options.system ? world.add(plainHero()) : world.hero({ name: "Ada", ...sheet }));
    const [player] = world.players;
    return { world, token, player, window: await openWindow(world, player, token) };
  }

  describe("the creature window", () => {
    test("counts down to the next save and shows its rising DC", async () => {
      const { world, window } = await open({ temperatureF: -30 });
      expect(window.text()).toContain("Severe cold DC 10 in 10 minutes");
      world.table.dice.next(20);
      await world.pass(14 * MINUTE);
      expect(window.text()).toContain("Severe cold DC 11 in 6 minutes");
    });

    test("says when an ailment will not end here, and drops it once it has", async () => {
      const { world, window } = await open({ atmosphere: "thin" });
      world.table.dice.next(1);
      await world.pass(HOUR);
      expect(window.text()).toContain("Weakened by the air Does not end here");
      await world.setEnvironment({ atmosphere: "normal" });
      expect(window.text()).toContain("This place does nothing to it.");
    });

    test("gives jumps, loads and ranges for the gravity", async () => {
      const { world, window } = await open({ gravity: 0.25 }, { sheet: { str: 14 } });
      const figures = () => [...window.root.querySelectorAll("dd")].map(words);
      expect(figures()).toEqual(["42 ft", "15 ft", "420 lb", "1,260 lb"]);
      expect(window.text()).toContain("Thrown range ×3");
      await world.setEnvironment({ gravity: 2 });
      expect(figures()).toEqual(["7 ft", "2 ft", "105 lb", "210 lb"]);
      await world.setEnvironment({ gravity: 0 });
      expect(figures()).toEqual(["2,100 lb", "4,200 lb"]);
    });

    test("rolls only the checks that the place changes, with the change filled in", async () => {
      const { world, player, window } = await open({ gravity: 2 });
      expect(window.buttons()).toEqual(["Lift (−10)", "Climb (disadvantage)", "Swim (disadvantage)"]);
      const rolled = async (label, action, ...faces) => {
        await window.press(label);
        world.table.dice.next(...faces);
        await world.answerDialog(player, action);
        return world.gm.game.messages.contents.at(-1).rolls[0];
      };
      expect((await rolled("Lift (−10)", "normal", 15)).total).toBe(5);
      expect((await rolled("Climb (disadvantage)", "disadvantage", 15, 4)).total).toBe(4);
    });

    test("offers Piloting in thick air where the game has that skill", async () => {
      expect((await open({ atmosphere: "thick" })).window.buttons()).toEqual([]);
      const { window } = await open({ atmosphere: "thick" }, { modules: ["sw5e-module"] });
      expect(window.buttons()).toEqual(["Pilot (+5)"]);
    });

    test("lets an owner overrule a trait and go back to the sheet", async () => {
      const { token, window } = await open({ temperatureF: -30 });
      await window.set("traits.coldGear", "Yes");
      expect(window.text()).toContain("Severe cold does not affect it");
      await window.set("traits.coldGear", "No, by the sheet");
      expect(window.text()).toContain("DC 10 in");
      expect(profileOf(token)).toEqual({});
    });

    test("keeps two changes made at once", async () => {
      const { world, token, player, window } = await open({ temperatureF: -30 });
      fill(player, window.root, "sheltered", true);
      await world.does(fill(player, window.root, "ignoresPhysics", true));
      expect(profileOf(token)).toEqual({ sheltered: true, ignoresPhysics: true });
    });

    test("leaves exemptions to the GM, and shows the player the result", async () => {
      const { world, token, player, window } = await open({ gravity: 2 });
      expect(window.field("exempt.gravity").disabled).toBe(true);
      await window.set("exempt.gravity", true);
      expect(lastNotification(player)).toMatch(/GM/);
      expect(window.field("exempt.gravity").checked).toBe(false);
      await (await openWindow(world, world.gm, token)).set("exempt.gravity", true);
      expect(window.field("exempt.gravity").checked).toBe(true);
      expect(window.buttons()).toEqual([]);
    });

    test("shows only the fields that apply", async () => {
      const { world, window } = await open({ gravity: 2 });
      expect([window.field("posture"), window.fields("typed"), window.fields("power")]).toEqual([null, [], []]);
      await world.setEnvironment({ gravity: 1.4, gravityRules: "increments" });
      expect(window.text()).toContain("Strength −4");
      await window.set("posture", "Seated");
      expect(window.text()).toContain("Strength −2");
    });

    test("takes the numbers that an unknown sheet lacks, and refuses bad ones", async () => {
      const { token, player, window } = await open({ temperatureF: -30 }, { system: "plain" });
      expect(window.fields("typed").join()).toBe(
        "size,armor,scores.str,scores.dex,scores.con,saveBonus,agilityBonus,survivalBonus",
      );
      await window.set("saveBonus", -2);
      for (const bad of [-1, 2.5, 1e9]) {
        await window.set("scores.str", bad);
        expect(lastNotification(player)).toContain("whole number from 0");
        expect(window.field("scores.str").value).toBe("");
      }
      await window.set("scores.str", 12);
      await window.set("scores.str", "");
      expect(profileOf(token)).toEqual({ saveBonus: -2 });
    });

    test("does not wipe a number half typed when time passes or another field is saved", async () => {
      const { world, player, window } = await open({ temperatureF: -30 }, { system: "plain" });
      fill(player, window.root, "saveBonus", 3);
      window.field("scores.str").value = "1";
      await world.pass(MINUTE);
      expect(window.text()).toContain("in 9 minutes");
      expect(window.field("scores.str").value).toBe("1");
    });

    test("names a scene to a player only as they know it", async () => {
      const { world, token, window } = await open({ gravity: 2 });
      await world.does(world.scene.update({ name: "The traitor's lair", navName: "Cave" }));
      expect(window.text()).toContain("Cave");
      await world.addScene(null, { active: true });
      expect(window.text()).toContain("2 g");
      expect(window.text()).not.toMatch(/Cave|lair/);
      expect((await openWindow(world, world.gm, token)).text()).toContain("The traitor's lair");
    });

    test("is refused to others, and closes when its actor goes", async () => {
      const { world, token, player } = await open({ gravity: 2 });
      const other = await world.join("Player2");
      await expect(other.api.open.creature(other.fromUuidSync(token.uuid))).rejects.toThrow(/own/);
      await expect(player.api.open.creature(null)).rejects.toThrow("not a creature");
      await world.does(token.actor.delete());
      expect(player.document.querySelector(".hw-creature")).toBeNull();
    });

    test("edits one unlinked token, and not its base actor", async () => {
      const { world } = await open({ gravity: 2 });
      const goblin = await world.npc();
      const window = await openWindow(world, world.gm, goblin);
      await window.set("sheltered", true);
      expect(profileOf(goblin)).toEqual({ sheltered: true });
      expect(goblin.baseActor.flags[ID]?.profile).toBeUndefined();
      await world.does(goblin.delete());
      expect(window.root.isConnected).toBe(false);
    });

    test("reports a damaged profile and leaves it alone", async () => {
      const { world, token, window } = await open({ gravity: 2 });
      await world.does(token.actor.setFlag(ID, "profile", "{"));
      expect(window.text()).toMatch(/damaged/);
      expect(window.field("sheltered")).toBeNull();
    });

    test("opens from the header of both kinds of sheet", async () => {
      const world = await openWorld({ generation });
      const { gm } = world;
      const [first, second] = [await world.hero(), await world.hero()];
      await chooseInHeader(world, gm, first.actor, "Environment");
      const buttons = [];
      gm.Hooks.call("getActorSheetHeaderButtons", { document: second.actor }, buttons);
      await world.does(buttons[0].onclick());
      expect(gm.document.querySelectorAll(".hw-creature")).toHaveLength(2);
    });

    test("shows the item that a trait was marked on, by its name as typed", async () => {
      const name = "<img src=x> {{x}} parka";
      const items = [{ name, type: "equipment", system: { equipped: true, type: { value: "clothing" } } }];
      const { world, token, player, window } = await open({ atmosphere: "thin" }, { sheet: { items } });
      await chooseInHeader(world, player, token.actor.items.getName(name), "Environment traits");
      expect(words(dialogOf(player))).toContain(name);
      await answer(world, player, { ownAir: true });
      expect(plain(world.gm.api.getCreature(token).traits)).toContain("ownAir");
      expect(words(window.field("traits.ownAir").parentElement)).toContain(name);
    });
  });

  describe("a Survival check", () => {
    async function party() {
      const { world, token, player, window } = await open({ temperatureF: -30 });
      const friends = [];
      for (const name of ["Bo", "Cy"]) friends.push(await world.hero({ name }, { owner: "Player2" }));
      const roll = async (label, face) => {
        await window.press(label);
        world.table.dice.next(face);
        await world.answerDialog(player, "normal");
      };
      const bonuses = () =>
        [token, ...friends].map((each) => {
          const { api } = world.gm;
          return api.rules.assess(api.getEnvironment(each), api.getCreature(each)).hazards[0].save.bonus;
        });
      return { world, token, player, window, friends, roll, bonuses };
    }

    test("helps nobody at 14, and its roller alone at 15", async () => {
      const { world, roll, bonuses } = await party();
      await roll("Survival, on the move", 14);
      expect(await lastCard(world)).toContain("helps nobody");
      expect(bonuses()).toEqual([0, 0, 0]);
      await roll("Survival, on the move", 15);
      expect(bonuses()).toEqual([2, 0, 0]);
    });

    test("covers one chosen companion for each point over 15, for 24 hours", async () => {
      const { world, player, window, friends, roll, bonuses } = await party();
      const [bo, cy] = friends.map(({ actor }) => actor.uuid);
      await roll("Survival, in camp", 16);
      await answer(world, player, { [bo]: true, [cy]: true });
      expect(lastNotification(player)).toContain("at most 1");
      await answer(world, player, { [bo]: false, [cy]: true });
      expect(bonuses()).toEqual([4, 0, 4]);
      expect(await lastCard(world, player)).toContain("Ada and Cy");
      await world.setEnvironment({ temperatureF: 70 });
      await world.pass(DAY - MINUTE);
      expect(window.text()).toContain("Survival check Ends in 1 minute");
      await world.pass(MINUTE);
      expect(window.text()).not.toContain("Survival check");
    });

    test("stands after a reload, and is taken up again without a second roll", async () => {
      const { world, token, player, friends, roll, bonuses } = await party();
      await roll("Survival, in camp", 16);
      await world.does(world.table.leave(player));
      const returned = await world.join("Player1");
      await (await openWindow(world, returned, token)).press("Survival, on the move");
      expect(words(dialogOf(returned))).toContain("You rolled 16");
      await answer(world, returned, { [friends[0].actor.uuid]: true });
      expect(bonuses()).toEqual([4, 4, 0]);
      expect(world.gm.game.messages.filter(({ rolls }) => rolls.length)).toHaveLength(1);
    });

    test("keeps a better bonus, with its own time, when a weaker roll follows", async () => {
      const { world, window, roll, bonuses } = await party();
      await roll("Survival, in camp", 15);
      await world.pass(MINUTE);
      await roll("Survival, on the move", 15);
      expect(bonuses()).toEqual([4, 0, 0]);
      expect(await lastCard(world)).toContain("A better bonus stays until it runs out, for Ada");
      expect(window.text()).toContain("Ends in 23 hours 59 minutes");
      const monitor = await openMonitor(world);
      expect(monitor.text(".hw-member .hw-good")).toBe("Survival bonus +4 for 23 hours 59 minutes");
      expect(monitor.find(".hw-ailment")).toBeNull();
    });

    test("is kept when the choice of companions is dismissed, for an hour", async () => {
      const { world, player, window, roll, bonuses } = await party();
      const dismiss = () => world.does(dialogOf(player).querySelector("[data-action=close]").click());
      const passInShelter = (seconds) => world.does(world.gm.api.passTime(seconds, seconds));
      await roll("Survival, in camp", 16);
      await dismiss();
      expect(bonuses()).toEqual([0, 0, 0]);
      await passInShelter(59 * MINUTE);
      await window.press("Survival, in camp");
      expect(words(dialogOf(player))).toContain("You rolled 16");
      await dismiss();
      await passInShelter(MINUTE);
      await roll("Survival, in camp", 17);
      expect(words(dialogOf(player))).toContain("You rolled 17");
    });

    test("offers a player no hidden token and no monster", async () => {
      const { world, player, friends, roll } = await party();
      await world.npc();
      await world.does(friends[0].update({ hidden: true }));
      await roll("Survival, in camp", 20);
      expect([...dialogOf(player).querySelectorAll("label")].map(words)).toEqual(["Cy"]);
    });

    test("is counted once, for no more companions than its total allows", async () => {
      const { world, token, player, friends, roll, bonuses } = await party();
      await roll("Survival, on the move", 16);
      const { id } = JSON.parse(world.gm.game.messages.contents.at(-1).flags[ID].survival).value;
      const send = (...tokens) =>
        request(world, player, "survive", {
          id,
          actor: token.actor.uuid,
          companions: tokens.map(({ actor }) => actor.uuid),
        });
      await send(...friends);
      expect(bonuses()).toEqual([0, 0, 0]);
      await send(friends[0]);
      await send(friends[1]);
      expect(bonuses()).toEqual([2, 2, 0]);
    });

    test("is not rolled while no GM is there to count it", async () => {
      const { world, player, window } = await party();
      await world.does(world.table.leave(world.gm));
      await window.press("Survival, in camp");
      expect(lastNotification(player)).toMatch(/GM/);
      expect(player.document.querySelector("dialog")).toBeNull();
    });
  });
});
