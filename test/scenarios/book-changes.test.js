// A GM changes a rulebook in the middle of play.
import { expect, test } from "vitest";
import { windowOf } from "./console.js";
import { hpOf, MINUTE, openWorld, plain, words } from "./world.js";

const SPORES = {
  id: "spores",
  label: "Spores",
  when: { on: true },
  every: MINUTE,
  save: { roll: "con", dc: 12 },
  onFail: [{ damage: "1" }],
};
const book = (hazard) => ({
  ...{ format: 1, id: "cave", name: "Cave", fields: { on: { label: "Spores", type: "switch" } } },
  ailments: { rot: { label: "Rot", recovery: "never" } },
  hazards: [{ ...SPORES, ...hazard }],
});

async function openCave(hazard, options) {
  const world = await openWorld(options);
  await world.does(world.gm.api.addRulebook(book(hazard)));
  const [hero, books] = [await world.hero({ name: "Ada" }), windowOf(world, ".hw-books")];
  await world.setEnvironment({ features: { cave: { on: true } } });
  await world.does(world.gm.api.open.rulebooks());
  const change = (control, values) =>
    world.does(
      Object.assign(control, values).dispatchEvent(new world.gm.window.Event("input", { bubbles: true })) &&
        control.dispatchEvent(new world.gm.window.Event("change", { bubbles: true })),
    );
  const question = () => words(world.gm.document.querySelector("dialog"));
  return { world, hero, books, change, question };
}

test("time that waited when a book was edited runs under the old book, even after a reload", async () => {
  const { world, hero } = await openCave({}, { players: ["Player1"], settings: { promptTimeout: 0 } });
  await world.pass(3 * MINUTE);
  await world.does(world.gm.api.addRulebook(book({ onFail: [{ damage: "5" }] })));
  await world.reloadGm();
  for (let count = 0; count < 3; count++) await world.press(world.gm, "Fail");
  expect(hpOf(world.gm.fromUuidSync(hero.uuid))).toBe(27);
});

test("the question about a long skip goes with its book", async () => {
  const { world } = await openCave();
  await world.pass(60 * MINUTE);
  expect(world.questions()).toHaveLength(1);
  await world.does(world.gm.api.removeRulebook("cave"));
  expect(world.questions()).toEqual([]);
});

test("switching a book off asks first, if that would end an ailment", async () => {
  const { world, hero, books, change, question } = await openCave();
  await world.does(world.gm.api.setAilment(hero, "cave.rot", 1));
  await change(books.find("[name=enabled-cave]"), { checked: false });
  expect(question()).toContain("ends its ailments for good, for Ada");
  await world.answerDialog(world.gm, "cancel");
  expect([plain(world.gm.api.getAilments(hero)), books.find("[name=enabled-cave]").checked]).toEqual([
    { "cave.rot": 1 },
    true,
  ]);
});

test("deleting a book names an aura that uses it", async () => {
  const { world, hero, books, question } = await openCave();
  await world.does(world.gm.api.setAura(hero, { radiusFeet: 5, environment: { features: { cave: { on: true } } } }));
  await books.press("[name=delete-cave]");
  expect(question()).toMatch(/used by .*Aura.*Ada/);
});

test("importing over a book that is off says so, and a preset file is named for what it is", async () => {
  const { world, books, change } = await openCave();
  await change(books.find("[name=enabled-cave]"), { checked: false });
  await books.upload(JSON.stringify(book()));
  await world.answerDialog(world.gm, "replace");
  expect(world.gm.notifications.at(-1).text).toContain("switched off");
  await books.upload(JSON.stringify({ format: 3, presets: [] }));
  expect(world.gm.notifications.at(-1).text).toMatch(/presets/);
});

test("a hazard that a schedule overrules is not turned on, and nothing is stored", async () => {
  const { world, books } = await openCave({ when: { temperatureF: { atLeast: 100 } } });
  const schedule = { repeatSeconds: 600, steps: [{ afterSeconds: 0, set: { temperatureF: 50 } }] };
  await world.setEnvironment({ schedule });
  await books.press("[name=edit-cave]");
  await world.does(
    books
      .all("button")
      .find((button) => words(button) === "Turn on for this scene")
      .click(),
  );
  expect([world.gm.notifications.at(-1).text, plain(world.scene.flags["hostile-worlds"].environment)]).toEqual([
    expect.stringContaining("The schedule"),
    { schedule },
  ]);
});

test("turning a switch into a choice asks about the places that set it", async () => {
  const { world, books, change, question } = await openCave({ when: { atmosphere: "thin" } });
  await books.press("[name=edit-cave]");
  await books.press(".hw-page[data-part=fields]");
  const kind = books.find('[data-path="fields.on.type"]:is(select)');
  await change(kind, { selectedIndex: [...kind.options].findIndex((option) => words(option).includes("choice")) });
  await books.submit();
  expect(question()).toContain("no longer fits");
  await world.answerDialog(world.gm, "cancel");
});

test.each(["0", "-5"])("damage of %s is refused", async (damage) => {
  const { world, books, change } = await openCave();
  await books.press("[name=edit-cave]");
  await change(books.find('input[data-path="hazards.0.onFail.0.damage"]'), { value: damage });
  await books.submit();
  expect([world.gm.notifications.at(-1).text, world.gm.api.getRulebooks()[0].hazards[0].onFail[0].damage]).toEqual([
    expect.stringContaining("Nothing was saved"),
    "1",
  ]);
});
