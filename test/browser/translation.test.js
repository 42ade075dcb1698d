// Plays in a made-up language, longer than English and with no plain letter in it, so that English stands out.
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { gear, hero } from "../table/systems/dnd5e/actors.js";
import { openBrowserTable } from "./browser.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "áƀçďéƒğĥíĵķľɱñóþɋřšţúṽŵẋýž";
const OURS = ".application.hostile-worlds, .hw-card, .hw-badge, .hw-held-up, .hw-breath, .hw-hud";
const FOUNDRYS_OWN = { Yes: "Yes", No: "No" };
let table, gm, player, tokenIds;

/** Accents every letter outside the placeholders, and doubles each vowel, which makes it about a third longer. */
const pseudo = (text) =>
  text.replace(/{\w+}|[a-z]/gi, (match) => {
    if (match.length > 1) return match;
    const letter = ACCENTED[PLAIN.indexOf(match.toLowerCase())].repeat(/[aeiou]/.test(match) ? 2 : 1);
    return match === match.toLowerCase() ? letter : letter.toUpperCase();
  });

const translated = (tree) =>
  typeof tree === "string"
    ? pseudo(tree)
    : Object.fromEntries(Object.entries(tree).map(([k, v]) => [k, translated(v)]));

/** `Intl` is set to Greek, so that its words for "and" and "hours" are not English either. */
async function joinTranslated(name) {
  const page = await table.join(name);
  const translations = translated({ ...FOUNDRYS_OWN, ...(await page.evaluate(() => game.i18n.translations)) });
  await page.evaluate((words) => void Object.assign(game.i18n, { lang: "el", translations: words }), translations);
  return page;
}

/** Runs in the page. Opens every fold, and lists the English words and the boxes that their text does not fit. */
function findFaults(selector) {
  const ID_FOR_MACROS = /(features\.)?radiation\.\w+/;
  const faults = [];
  for (const root of document.querySelectorAll(selector)) {
    for (const fold of [root, ...root.querySelectorAll("details")]) if (fold.matches("details")) fold.open = true;
    const content = root.querySelector(".window-content") ?? root;
    for (const element of [content, ...content.querySelectorAll("*"), ...root.querySelectorAll(".window-title")]) {
      // The report for a bug is English on purpose.
      if (element.matches("textarea[readonly]")) continue;
      const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data);
      const labels = ["title", "aria-label", "aria-description", "placeholder", "label"];
      const tooltip = game.i18n.localize(element.dataset.tooltip ?? "");
      for (const text of [...own, tooltip, ...labels.map((name) => element.getAttribute(name) ?? "")])
        if (/[a-z]{2}|undefined|[{}]/i.test(text.replace(ID_FOR_MACROS, ""))) faults.push(`English: ${text.trim()}`);

      const { overflowY, textOverflow } = getComputedStyle(element);
      if (!element.clientWidth || element.matches("input, select, i, svg") || textOverflow === "ellipsis") continue;
      const isTooTall =
        element.matches("button") && overflowY !== "auto" && element.scrollHeight > element.clientHeight + 2;
      const isCrushed = own.join("").trim().length > 3 && element.clientHeight > 4 * element.clientWidth;
      if (isTooTall || isCrushed || element.scrollWidth > element.clientWidth + 1)
        faults.push(`Overflows: ${element.tagName}.${element.className} ${element.textContent.trim().slice(0, 40)}`);
    }
  }
  return [...new Set(faults)];
}

async function inspect(page, selector, name) {
  await page.locator(selector).last().waitFor();
  expect.soft(await page.evaluate(findFaults, OURS), name).toEqual([]);
  await table.shot(page, `pseudo-${name}`);
}

async function inspectAndClose(page, selector, name) {
  await inspect(page, selector, name);
  await page.locator(`${selector} [data-action=close]`).last().dispatchEvent("click");
  await page.locator(selector).waitFor({ state: "detached" });
}

const api = (page, path, ...values) =>
  page.evaluate(
    async ([name, args]) => {
      const { api: ours } = game.modules.get("hostile-worlds");
      await foundry.utils.getProperty(ours, name)(...args.map((each) => (each?.uuid ? fromUuidSync(each.uuid) : each)));
      await ours.idle();
    },
    [path, values],
  );
const scene = () => gm.evaluate(() => ({ uuid: canvas.scene.uuid }));
const token = (index) => gm.evaluate((id) => ({ uuid: canvas.scene.tokens.get(id).uuid }), tokenIds[index]);
const press = (within, label) =>
  within
    .getByRole("button", { name: pseudo(label), exact: true })
    .last()
    .dispatchEvent("click");
const setPlace = async (environment) => api(gm, "setEnvironment", await scene(), environment);

beforeAll(async () => {
  table = await openBrowserTable({ viewport: { width: 1024, height: 640 } });
  gm = await joinTranslated("Gamemaster");
  tokenIds = await gm.evaluate(
    async (sheets) => {
      await game.users.getName("Player1").update({ name: "Ζωή" });
      const scene = await Scene.create({ name: "Πάγος", width: 1000, height: 600, padding: 0 });
      const shapes = [{ type: "rectangle", x: 600, y: 0, width: 300, height: 300 }];
      await scene.createEmbeddedDocuments("Region", [{ name: "Καλύβα", shapes }]);
      await scene.createEmbeddedDocuments("Wall", [{ c: [200, 0, 200, 600] }]);
      for (const [index, sheet] of sheets.entries()) {
        const ownership = sheet.type === "npc" ? {} : { [game.users.getName("Ζωή").id]: 3 };
        const actor = await Actor.create({
          ...sheet,
          ownership,
          prototypeToken: { name: sheet.name, actorLink: true },
        });
        await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ x: 200, y: 100 + 100 * index })]);
      }
      await scene.activate();
      return scene.tokens.map(({ id }) => id);
    },
    [
      hero({ name: "Άννα", hp: 60, items: [gear("Μάσκα")] }),
      hero({ name: "Βασίλης", hp: 60 }),
      hero({ name: "Λύκος", type: "npc" }),
    ],
  );
  player = await joinTranslated("Ζωή");
});
afterEach(() => expect(table.errors).toEqual([]));
afterAll(() => table.close());

test("the search finds English, and text that overflows", async () => {
  const html = `<div class="planted"><p>Left over</p><button style="width: 20px; white-space: nowrap">${pseudo("Too long")}</button></div>`;
  await gm.evaluate((planted) => document.body.insertAdjacentHTML("beforeend", planted), html);
  expect((await gm.evaluate(findFaults, ".planted")).join()).toMatch(/English: Left over.*Overflows: BUTTON/);
  await gm.locator(".planted").evaluate((element) => element.remove());
});

test("the GM's windows", async () => {
  const poison = { periodSeconds: 90, dc: 12, dcStep: 1, damage: "1d6", condition: "poisoned", breathable: true };
  await setPlace({ gravity: 0, temperatureF: 400, atmosphere: "toxic", poison });
  await api(gm, "open.editor");
  await inspectAndClose(gm, ".hw-editor", "editor");
  await setPlace({ gravity: 2, temperatureF: -30, atmosphere: "thin" });
  await api(gm, "open.monitor");
  await gm.locator("[data-do=passTime]").dispatchEvent("click");
  await inspectAndClose(gm, ".hw-pass-time", "pass-time");
  await gm.locator("[data-do=travel]").dispatchEvent("click");
  await inspectAndClose(gm, ".hw-travel", "travel");
  await api(gm, "open.library");
  await inspectAndClose(gm, ".hw-hazards", "hazard-library");
  await gm.evaluate(() => void new (game.settings.menus.get("hostile-worlds.upkeep").type)().render(true));
  await gm.locator("[name=removeEverything]").dispatchEvent("click");
  await inspectAndClose(gm, "dialog.hostile-worlds", "remove-everything");
  await inspectAndClose(gm, ".hw-self-check", "self-check");
  await inspectAndClose(gm, ".hw-monitor", "monitor");
  await gm.locator("[data-tool=hostileWorldsBreach]").dispatchEvent("click");
  await inspectAndClose(gm, "dialog.hostile-worlds", "breach");
}, 120_000);

test("the Rulebooks window, on each page of a book", async () => {
  await api(gm, "open.rulebooks");
  await inspect(gm, ".hw-library", "library");
  await gm.locator("[data-does=look]").first().dispatchEvent("click");
  await gm.locator(".hw-page").first().waitFor();
  for (const [index, page] of (await gm.locator(".hw-page").all()).entries()) {
    await page.dispatchEvent("click");
    await inspect(gm, `.hw-page[aria-current] >> nth=0`, `book-${index}`);
  }
  await inspectAndClose(gm, ".hw-books", "book");
}, 120_000);

async function chooseInHeader(uuid, label) {
  await gm.evaluate((id) => void fromUuidSync(id).sheet.render(true), uuid);
  await gm.locator(".sheet .controls-dropdown button", { hasText: pseudo(label) }).dispatchEvent("click");
  await gm.locator(".sheet [data-action=close]").dispatchEvent("click");
}

async function pressOnHud(label) {
  await gm.evaluate((id) => void canvas.tokens.hud.bind(canvas.tokens.get(id)), tokenIds[0]);
  await press(gm.locator(".hw-hud"), label);
}

test("the small windows of sheets and tokens, and those for water and gravity in degrees", async () => {
  const [item, region] = await gm.evaluate(() =>
    [game.actors.getName("Άννα").items, canvas.scene.regions].map(({ contents }) => contents[0].uuid),
  );
  await chooseInHeader(item, "Environment traits");
  await inspectAndClose(gm, "dialog.hostile-worlds", "item-traits");
  await pressOnHud("Fall");
  await inspectAndClose(gm, "dialog.hostile-worlds", "fall");

  await setPlace({ gravity: 20, gravityRules: "degrees", immersion: "submerged", depthFeet: 30, climateRules: "d20" });
  await chooseInHeader(region, "Gravity Chamber");
  await inspectAndClose(gm, "dialog.hostile-worlds", "chamber");
  await inspect(player, ".hw-breath", "breath");
  await api(gm, "open.creature", await token(0));
  await inspectAndClose(gm, ".hw-creature", "degrees");
  await api(gm, "open.editor");
  await inspectAndClose(gm, ".hw-editor", "water");
  await setPlace({ gravity: 2, temperatureF: -30, atmosphere: "thin" });
}, 120_000);

test("a player's windows, and each kind of card", async () => {
  await api(player, "open.creature", await token(0));
  await inspect(player, ".hw-creature", "creature");
  await player.locator("[name=sheltered]").dispatchEvent("click");
  await gm.locator("#chat").getByText(pseudo("A player changed")).waitFor();
  await player.locator("[name=sheltered]").dispatchEvent("click");
  await player.locator(".hw-creature").getByText(pseudo("Constitution save")).first().waitFor();
  await inspectAndClose(player, ".hw-creature", "creature-again");

  await api(gm, "passTime", 600);
  await inspect(player, ".hw-prompt", "prompt");
  for (const label of ["Fail", "Pass"]) {
    await press(gm, label);
    await api(gm, "idle");
  }
  await api(gm, "fall", await token(0), 20);
  await api(gm, "passTime", 8 * 3600);
  await inspect(gm, ".hw-prompt", "question");
  await press(gm, "Run it");
  await inspect(gm, ".hw-held-up", "deaths");

  await setPlace({ gravity: 0, temperatureF: -30 });
  await gm.evaluate(async (ids) => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      ids.map((tokenId, index) => ({ tokenId, initiative: -index })),
    );
    await combat.startCombat();
    canvas.tokens.get(ids[2]).control();
  }, tokenIds);
  await gm.locator("[data-tool=hostileWorldsMomentum]").dispatchEvent("click");
  await inspectAndClose(gm, "dialog.hostile-worlds", "momentum");
  await api(gm, "setMomentum", await token(2), { x: 10, y: 5 });
  for (let turn = 0; turn < 2; turn++) await gm.evaluate(() => game.combat.nextTurn().then(() => undefined));
  await api(gm, "idle");
  await inspect(gm, "#chat .hw-card", "cards");
  await inspect(player, ".hw-badge", "players-cards");
}, 120_000);
