// What every adapter does for a rulebook.
import { describe, expect, test } from "vitest";
import { ID, MINUTE, plain } from "../scenarios/world.js";
import { lastCard, openSystem, SHEETS } from "./sheets.js";

const book = (hazard, rest) => ({
  format: 1,
  id: "mine",
  name: "Mine",
  hazards: [{ id: "it", every: MINUTE, when: { water: true }, ...hazard }],
  ...rest,
});

async function openWith(sheet, rulebook) {
  const opened = await openSystem(sheet, { environment: { water: true } });
  await opened.world.does(opened.world.gm.api.addRulebook(rulebook));
  return opened;
}

/** The heroes save at +2 with Constitution or Fortitude, and have no other bonus. */
const bonusOf = ({ system }, roll) => (roll === "str" && ["D35E", "pf1", "pf2e", "sf2e"].includes(system) ? 2 : 0);

describe.each(SHEETS)("$system", (sheet) => {
  test.each([
    ["str", "strength"],
    ["dex", "dexterity"],
    ["cha", "charisma"],
  ])("rolls a %s save, singly and in a long skip, or lets its bonus be typed", async (roll, save) => {
    const { world, actor, dice } = await openWith(sheet, book({ save: { roll, dc: 10 }, onFail: [{ damage: "1" }] }));
    const full = sheet.hp(actor);
    if (!sheet.scores) {
      await world.pass(MINUTE);
      expect(world.entries().at(-1).needsRuling).toBe(true);
      await world.press(world.gm, "Pass");
      await world.does(
        actor.update({ [`flags.${ID}.profile`]: JSON.stringify({ format: 2, value: { [`${save}Bonus`]: 0 } }) }),
      );
    }
    const needed = 10 - bonusOf(sheet, roll);
    dice.next(needed, needed - 1);
    await world.pass(2 * MINUTE);
    expect(sheet.hp(actor)).toBe(full - 1);
    await world.pass(13 * MINUTE);
    await world.press(world.gm, "Run it");
    const { dice: faces } = world.entries().at(-1);
    expect(faces).toHaveLength(13);
    expect(sheet.hp(actor)).toBe(full - 1 - faces.filter((face) => face < needed).length);
  });

  test("gives a status until Undo, or the card asks the table for it", async () => {
    const { world, actor } = await openWith(sheet, book({ onFail: [{ status: "poisoned" }] }));
    await world.pass(MINUTE);
    if (/by hand/.test(await lastCard(world))) return expect(sheet.poisoned).toBeUndefined();
    const isMarked = () => actor.effects.some(({ name }) => /^poisoned$/i.test(name));
    const has = () =>
      sheet.poisoned
        ? sheet.has(actor, sheet.poisoned)
        : ["poisoned", "poison"].some((id) => actor.statuses.has(id)) || isMarked();
    expect(has()).toBe(true);
    await world.pass(MINUTE);
    expect(world.cards()).toHaveLength(1);
    await world.press(world.gm, "Undo");
    expect(has()).toBe(false);
  });

  test("keeps a book's effect on the sheet until the book goes, or the card asks the table for it", async () => {
    const effects = [{ id: "mire", when: { water: true }, speed: 0.5, abilities: { str: -2 } }];
    const { world, actor } = await openWith(sheet, book({}, { effects }));
    if (!sheet.scores) return expect(await lastCard(world)).toMatch(/Strength −2/);
    expect([sheet.speed(actor), sheet.scores(actor)[0]]).toEqual([15, 8]);
    await world.does(world.gm.api.removeRulebook("mine"));
    expect([sheet.speed(actor), sheet.scores(actor)[0]]).toEqual([30, 10]);
  });

  test("guesses a trait from an equipped item or an active effect", async () => {
    const { world, actor, token } = await openWith(sheet, book({}, { traits: { safe: { matches: ["hazmat"] } } }));
    const traits = () => plain(world.gm.api.getCreature(token).traits);
    const name = "Old HazMat suit";
    const data = sheet.gear?.(name, { equipped: false }) ?? { name, type: "equipment", system: { equipped: false } };
    const [item] = await world.does(actor.createEmbeddedDocuments("Item", [data]));
    expect(traits()).toEqual([]);
    await world.does(item.update(sheet.equip?.(true) ?? { "system.equipped": true }));
    expect(traits()).toEqual(["mine.safe"]);
    // D35E deletes any effect that it did not make.
    if (sheet.system === "D35E") return;
    await world.does(item.delete());
    await world.does(actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Hazmat ward", disabled: true }]));
    expect(traits()).toEqual([]);
    await world.does(actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Hazmat ward" }]));
    expect(traits()).toEqual(["mine.safe"]);
  });
});
