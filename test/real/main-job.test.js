// The module's main job, from start to finish, on dnd5e's own code.
import { describe, expect, test } from "vitest";
import { dnd5e, realGenerations, sw5e } from "../real-system.js";
import { openDerelict, space, where } from "../scenarios/motion.js";
import { exhaustionOf, GENERATIONS, HOUR, hpOf, words } from "../scenarios/world.js";

const modules = sw5e ? [sw5e.id] : [];
// Each game's own cold is the default. Star Wars 5e asks every ten minutes, and the SRD every hour.
const [cold, period] = sw5e ? ["Severe cold", HOUR / 6] : ["Extreme cold", HOUR];

describe.skipIf(!dnd5e).each(dnd5e ? realGenerations : GENERATIONS)(
  "dnd5e from DND5E_DIR on Foundry %i",
  (generation) => {
    test("with no setting touched: a cold scene, a prompted save, exhaustion, a drift, a fall, and Undo", async () => {
      const world = await openDerelict({
        generation,
        modules,
        environment: null,
        climateRules: null,
        settings: {},
        players: ["Player1"],
      });
      const { gm, table } = world;
      const [player] = world.players;
      const ada = await world.crew("Ada", {}, { con: 14 });
      expect(ada.actor.system).toBeInstanceOf(gm.dnd5e.dataModels.actor.CharacterData);

      // 7 + 2 misses DC 10. The player rolls in dnd5e's own dialog.
      await world.setEnvironment({ temperatureF: -30 });
      await world.pass(period);
      expect(words(world.prompt(player))).toMatch(new RegExp(`Ada ${cold} .* DC 10`));
      await world.roll(player, 7);
      const save = gm.game.messages.find(({ author }) => author.name === "Player1");
      expect(save.rolls[0]).toBeInstanceOf(gm.CONFIG.Dice.D20Roll);
      expect([save.rolls[0].total, exhaustionOf(ada), ada.actor.system.attributes.movement.walk]).toEqual([9, 1, 25]);
      await world.press(gm, "Undo");
      expect([exhaustionOf(ada), ada.actor.statuses.has("exhaustion")]).toEqual([0, false]);

      // 15 ft a round is three spaces.
      await world.setEnvironment({ gravity: 0 });
      const combat = await world.fight(await world.crew("Bo", space(-5, 5)), ada);
      await world.launch(ada, { x: 15, y: 0 });
      await world.does(combat.nextTurn());
      expect(where(ada)).toEqual(space(3));
      await world.launch(ada, null);

      // At 2 g, 30 ft is 3d8, and speed is halved.
      await world.setEnvironment({ gravity: 2 });
      await world.move(ada, { elevation: 30 });
      table.dice.next(8, 7, 1);
      await world.move(ada, { elevation: 0 });
      expect([world.fallDice(), hpOf(ada), ada.actor.statuses.has("prone")]).toEqual([["3d8"], 14, true]);
      await world.press(gm, "Cancel (undo)");
      expect([hpOf(ada), ada.actor.statuses.has("prone")]).toEqual([30, false]);
      expect(ada.actor.system.attributes.movement.walk).toBe(15);
      expect([table.dice.queued, gm.notifications.length, player.notifications.length]).toEqual([[], 0, 0]);
    });
  },
);
