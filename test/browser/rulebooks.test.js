// The Rulebooks window and the editor's rulebook fields, on a small screen, with a player and a second GM.
import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { hero } from "../table/systems/dnd5e/actors.js";
import { openBrowserTable } from "./browser.js";

let table, gm, other;

const soon = (read) => expect.poll(read, { timeout: 10_000 });
const button = (name, within = gm) => within.getByRole("button", { name, exact: true });
const box = (label) => gm.getByLabel(label, { exact: true }).and(gm.locator("input, select"));
const shows = (text, selector = ".hw-books") => soon(() => gm.locator(selector).innerText()).toContain(text);
const call = (page, name, ...values) =>
  page.evaluate(([key, given]) => game.modules.get("hostile-worlds").api[key](...given), [name, values]);
const stored = async (id) => (await call(gm, "getRulebooks")).find((book) => book.id === id);
const environment = () => gm.evaluate(() => game.scenes.active.flags["hostile-worlds"]?.environment);
const openWindow = () => gm.evaluate(() => game.modules.get("hostile-worlds").api.open.rulebooks());
const answer = (name) => button(name, gm.locator("dialog")).click();
const close = (selector) => gm.locator(`${selector} [data-action=close]`).click();

async function expectAccessible(selector, name) {
  for (const theme of ["light", "dark"]) {
    await table.setTheme(gm, theme);
    expect(await table.checkAccessibility(gm, selector), theme).toEqual([]);
  }
  await table.shot(gm, name);
}

beforeAll(async () => {
  table = await openBrowserTable({ viewport: { width: 1024, height: 640 } });
  gm = await table.join("Gamemaster");
  await gm.evaluate(
    async (data) => {
      const scene = await Scene.create({ name: "Cave", width: 1000, height: 1000, padding: 0 });
      const ownership = { [game.users.getName("Player1").id]: 3 };
      const actor = await Actor.create({ ...data, ownership, prototypeToken: { name: "Ada", actorLink: true } });
      await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ x: 200, y: 400 })]);
      await scene.activate();
    },
    hero({ name: "Ada", hp: 20 }),
  );
});
afterEach(() => expect(table.errors).toEqual([]));
afterAll(() => table.close());

test("a new GM gets a hazard of their own to a player's prompt in seven clicks and one name", async () => {
  const player = await table.join("Player1");
  await gm.click("[data-tool=hw-environment]");
  await button("Your own hazards…").click();
  await button("New hazard").click();
  await box("Name").and(gm.locator(":focus")).waitFor();
  await gm.keyboard.type("Spore cloud");
  await shows("Spore cloud, every 10 minutes: Constitution save, DC 12. Failure: 1d6 poison damage.");
  expect(await gm.locator(".hw-books .hw-chart-name").allTextContents()).toEqual(["Ada"]);
  await button("Save and turn on for this scene").click();
  await gm.locator(".hw-books [name=passTime]").click();
  await button("To the next check").click();
  await gm.locator(".hw-pass-time [type=submit]").click();
  await soon(() => player.locator(".hw-prompt").allInnerTexts()).toEqual([
    expect.stringMatching(/Spore cloud[^]*DC 12/),
  ]);

  await expect(player.evaluate(() => game.modules.get("hostile-worlds").api.open.rulebooks())).rejects.toThrow("GM");
  await player.close();
  await expectAccessible(".hw-books", "rulebooks-hazard");
  await close(".hw-books");
  // The editor was open all along, and must not save over the switch.
  await box("Gravity").fill("1.2");
  await gm.keyboard.press("Enter");
  await soon(environment).toEqual({ gravity: 1.2, features: { sporeCloud: { sporeCloud: true } } });
});

test("marks every mistake, saves nothing, and keeps what was typed through a change of mind and a close", async () => {
  await openWindow();
  await gm.keyboard.press("Tab");
  await button("Edit").press("Enter");
  await box("Dice").fill("3d4");
  for (const kind of ["note", "damage"]) await box("Outcome").selectOption(kind);
  await box("DC").fill("hard");
  for (const roll of ["", "wis"]) await box("What roll").selectOption(roll);
  await box("Time between checks").fill("10");
  await gm.keyboard.press("Enter");
  const errors = gm.locator(".hw-row:has([aria-invalid=true]) > .hw-error");
  await soon(() => errors.allTextContents()).toEqual([
    expect.stringContaining("“10” is not a length of time"),
    expect.stringContaining("“hard” is not a whole number"),
  ]);
  await close(".hw-books");
  await answer("Keep editing");
  expect((await stored("sporeCloud")).hazards[0].save).toEqual({ roll: "con", dc: 12 });

  await box("DC").fill("14");
  await box("Time between checks").fill("1 hour");
  await close(".hw-books");
  await answer("Save");
  await gm.locator(".hw-books").waitFor({ state: "detached" });
  expect((await stored("sporeCloud")).hazards[0]).toMatchObject({
    every: 3600,
    save: { roll: "wis", dc: 14 },
    onFail: [{ damage: "3d4", type: "poison" }],
  });
});

test("takes in a second GM's changes, and asks before it replaces one", async () => {
  other = await table.join("Assistant");
  async function change(edit) {
    const book = await stored("sporeCloud");
    edit(book);
    await call(other, "addRulebook", book);
  }
  await openWindow();
  await button("Edit").click();
  await box("DC").fill("1");
  await change((book) => book.hazards.unshift({ id: "drip", every: 86_400, onFail: [{ note: "Drip" }] }));
  await change((book) => (book.hazards[1].every = 7200));
  await soon(() => box("Time between checks").inputValue()).toBe("2 hours");
  await gm.keyboard.type("6");
  await change((book) => (book.hazards.find(({ id }) => id === "sporeCloud").save.dc = 9));
  await shows("Another GM has saved changes");
  await gm.keyboard.press("Enter");
  await answer("Replace");
  await shows("Saved.");
  const hazards = Object.fromEntries((await stored("sporeCloud")).hazards.map((rule) => [rule.id, rule]));
  expect(hazards).toMatchObject({ drip: { every: 86_400 }, sporeCloud: { every: 7200, save: { dc: 16 } } });
  await other.close();
});

test("ties a hazard to the air in place of its switch, and turns it on", async () => {
  await button("All rulebooks").click();
  await button("New hazard").click();
  await box("Name").fill("Air");
  await box("Field of the place").selectOption("atmosphere");
  await box("Value").selectOption("thick");
  await button("Save and turn on for this scene").click();
  await shows("On in Cave.");
  // "air" is the id of one of our own books.
  const book = await stored("air2");
  expect([book.fields, book.hazards[0].when]).toEqual([{}, { atmosphere: "thick" }]);
  expect((await environment()).atmosphere).toBe("thick");
  await call(gm, "addRulebook", { format: 1, id: "calm", name: "Calm", disables: ["air2.air"] });
  await shows("Another rulebook turns this hazard off");
});

test("makes a house rule, and switches it off", async () => {
  await button("All rulebooks").click();
  await gm.locator("[name=copied]").selectOption("cold.severe");
  await button("Copy and edit").click();
  await box("DC").fill("5");
  await button("All rulebooks").click();
  await answer("Save");
  await soon(() => stored("houseColdSevere")).toMatchObject({
    hazards: [{ replaces: "cold.severe", save: { dc: 5 } }],
  });
  await gm.getByRole("group", { name: "House rule: Severe cold" }).getByRole("checkbox").press("Space");
  await soon(() => stored("houseColdSevere")).toBeUndefined();
});

const AWKWARD = ["<img src=x onerror=alert(1)>", "{{x}}", "[[1d6]]", "HOSTILE.title"];
const [markup, braces, roll, key] = AWKWARD;
const awkward = {
  format: 1,
  id: "odd",
  name: markup,
  fields: {
    depth: { label: braces, type: "number", min: 0, max: 9, default: 2, unit: roll },
    mood: { label: key, type: "choice", choices: { "a.b": roll, 'c "d"': markup }, default: "a.b" },
  },
  traits: { masked: { label: roll, matches: ["mask, full"] } },
  ailments: { rot: { label: key, perLevel: { speed: 1 / 3 }, recovery: 90_061 } },
  hazards: [
    {
      id: "all",
      label: markup,
      when: { depth: [3, 4], mood: ['c "d"'], temperatureF: { above: 100 / 3, atMost: 90 } },
      every: 600,
      save: { roll: "con", dc: 10 },
      adjust: [{ if: [{ trait: "masked", place: { water: [true, false] } }, { resists: "sonic" }], bonus: 2 }],
      onFail: [{ damage: "1d4", type: "sonic", replacedBy: "saveDice" }, { ailment: "rot" }, { note: braces }],
    },
  ],
  effects: [],
  disables: ["absent.hazard"],
};

test("imports a book, shows its labels as text, and exports all of it after an edit", async () => {
  async function importFile(text) {
    const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button("Import a file").click()]);
    await chooser.setFiles({ name: "book.json", mimeType: "application/json", buffer: Buffer.from(text) });
  }
  await importFile(JSON.stringify({ ...awkward, hazzards: [] }));
  await shows("no key “hazzards”", "#notifications");
  await importFile(`\ufeff${JSON.stringify(awkward)}`);
  const entry = gm.getByRole("group", { name: markup });
  await entry.waitFor();
  await expectAccessible(".hw-books", "rulebooks-list");
  await button("Edit", entry).click();
  await box("DC").fill("11");
  for (const label of AWKWARD) await shows(label, ".hw-told");
  await expectAccessible(".hw-books", "rulebooks-folds");
  for (const page of await gm.locator(".hw-page").all()) {
    await page.click();
    await page.and(gm.locator("[aria-current]")).waitFor();
    expect(await gm.locator(".hw-books img").count()).toBe(0);
    expect(await gm.locator(".hw-books").textContent()).not.toMatch(/HOSTILE\.(?!title)/);
  }
  await button("Save").click();
  await shows("Saved.");
  await button("All rulebooks").click();
  const [download] = await Promise.all([gm.waitForEvent("download"), button("Export", entry).click()]);
  const hazards = [{ ...awkward.hazards[0], save: { roll: "con", dc: 11 } }];
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual({ ...awkward, hazards });

  await importFile(JSON.stringify(awkward));
  await shows(`Replace it with ${markup}?`, "dialog");
  await answer("Cancel");
  expect((await stored("odd")).hazards[0].save.dc).toBe(11);
  await close(".hw-books");
});

test("the editor sets a book's fields, shows what is inherited, and names a book that has gone", async () => {
  await call(gm, "setEnvironment", "world", { features: { odd: { depth: 3 } } });
  await gm.click("[data-tool=hw-environment]");
  const depth = box(`${braces} (${roll})`);
  expect(await depth.getAttribute("placeholder")).toBe(`Inherited: 3 ${roll}`);
  await gm.click("[name=addHazard]");
  await button("Add", gm.locator("[data-entry='odd.all']")).click();
  await soon(() => box(key).inputValue()).toBe('c "d"');
  await shows(`${markup}, every 10 minutes`, ".hw-preview");
  await depth.fill("12");
  await shows("“12” is not a number from 0 to 9.", "[data-field='features.odd.depth']");
  await expectAccessible(".hw-editor", "rulebooks-editor");
  await depth.fill("0");
  await gm.keyboard.press("Enter");
  const odd = { depth: 0, mood: 'c "d"' };
  await soon(environment).toMatchObject({ features: { odd } });

  await openWindow();
  await button("Delete", gm.getByRole("group", { name: markup })).dblclick();
  await shows("This book is used by World default and Cave.", "dialog");
  await answer("Delete");
  await soon(() => stored("odd")).toBeUndefined();
  await close(".hw-books");
  await gm.click("[data-tool=hw-environment]");
  await shows("The rulebook “odd” is not in this world.", ".hw-form");
  await gm.locator("[name='features.odd.mood']").selectOption({ label: "Clear this" });
  await button("Save").click();
  await soon(async () => (await environment()).features.odd).toEqual({ depth: 0 });
});

test("can write nonlethal and growing damage, death, and a slower clock for swimmers", async () => {
  const hazard = { id: "undertow", when: { immersion: "swimming" }, every: 60, save: { roll: "str", dc: 12 } };
  const onFail = [{ damage: "1d4" }, { exhaustion: 1 }, { note: "Pulled under" }];
  const adjust = [{ if: { trait: "ownAir" }, spared: true }];
  for (const { id } of await call(gm, "getRulebooks")) await call(gm, "removeRulebook", id);
  await call(gm, "addRulebook", { format: 1, id: "sea", name: "Sea", hazards: [{ ...hazard, adjust, onFail }] });
  await gm.reload();
  await gm.waitForFunction(() => window.game?.ready);
  await openWindow();
  await button("Edit", gm.getByRole("group", { name: "Sea" })).click();
  for (const fold of await gm.getByText("Options", { exact: true }).all()) await fold.click();
  for (const label of ["Nonlethal", "Grows with each check", "Only if it has none"]) await box(label).check();
  await box("Outcome").last().selectOption("death");
  await box("Test of the creature").selectOption("swims");
  await box("then").selectOption("every");
  await shows("Every 1 hour instead: Has a swim speed");
  await table.shot(gm, "rulebooks-water");
  await button("Save", gm.locator(".hw-books")).click();
  await soon(async () => (await stored("sea")).hazards[0]).toMatchObject({
    adjust: [{ if: { swims: true }, every: 3600 }],
    onFail: [{ nonlethal: true, grows: true }, { onlyFirst: true }, { death: true }],
  });
});
