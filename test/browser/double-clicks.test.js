// Every button and tick in our windows is double-clicked. Each must act once, and leave no question out of sight.
import { afterAll, beforeAll, expect, test } from "vitest";
import { openBrowserTable } from "./browser.js";

const PRESSABLE = ".window-content :is(button, summary, [type=checkbox])";
let table, gm;

/** Each runs in the GM's page. */
const WINDOWS = {
  ".hw-monitor": () => game.modules.get("hostile-worlds").api.open.monitor(),
  ".hw-editor": () =>
    game.modules.get("hostile-worlds").api.open.editor(canvas.scene.regions.getName("Collapsing roof")),
  ".hw-hazards": () => game.modules.get("hostile-worlds").api.open.library(),
  ".hw-travel": () => game.modules.get("hostile-worlds").api.open.travel(),
  ".hw-books": () => game.modules.get("hostile-worlds").api.open.rulebooks(),
  ".hw-creature": () => game.modules.get("hostile-worlds").api.open.creature(game.actors.getName("Vesna")),
  ".hw-self-check": () => new (game.settings.menus.get("hostile-worlds.upkeep").type)().render(true),
  ".hw-pass-time": () => {
    const opened = game.modules.get("hostile-worlds").api.open.monitor();
    return opened.then(() => document.querySelector("[name=passTime]").click());
  },
  ".hw-books:has(.hw-page)": () => {
    const opened = game.modules.get("hostile-worlds").api.open.rulebooks();
    return opened.then(() => document.querySelector("[name=newHazard]").click());
  },
  ".hw-aura": async () => {
    await canvas.tokens.hud.bind(canvas.tokens.placeables[0]);
    document.querySelector(".hw-hud [aria-label=Aura]").click();
  },
};

async function closeAll() {
  for (let count = 0; count < 3; count++)
    for (const open of foundry.applications.instances.values())
      if (open.hasFrame) {
        void open.close({ submitted: true, animate: false });
        await new Promise((resolve) => setTimeout(resolve));
        document.querySelector("dialog [data-action=discard]")?.click();
      }
  await game.modules.get("hostile-worlds").api.idle();
}

/** One control of each kind: a list repeats the same few for each of its lines. */
function kindsIn([selector, pressable]) {
  const kindOf = ({ dataset, name, textContent }) =>
    dataset.do ?? dataset.does ?? (name?.split(/[-.]/)[0] || textContent.trim());
  const controls = [...document.querySelectorAll(`${selector} ${pressable}`)];
  return controls.flatMap((control, index) =>
    controls.findIndex((other) => kindOf(other) === kindOf(control)) === index ? index : [],
  );
}

/** Unfolds the way to a control, and says whether it can be clicked. */
function reveal(control) {
  for (let fold = control.closest("details"); fold; fold = fold.parentElement.closest("details"))
    if (!control.matches("summary") || control.parentElement !== fold) fold.open = true;
  window.clicks = 0;
  return control.checkVisibility() && !control.matches(":disabled, [aria-disabled=true]");
}

function aftermath() {
  const questions = [...document.querySelectorAll("dialog[open], dialog.application")];
  const isInFront = (question) => {
    const { x, y, width, height } = question.getBoundingClientRect();
    return question.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return { clicks: window.clicks, atMostOneQuestion: questions.length <= 1, inFront: questions.every(isInFront) };
}

beforeAll(async () => {
  table = await openBrowserTable({ world: "demo" });
  gm = await table.join("Gamemaster");
  await gm.getByRole("button", { name: "Dungeon" }).click();
  await gm.waitForFunction(() => canvas.scene?.name === "Dungeon");
  await gm.evaluate(async () => {
    const { api } = game.modules.get("hostile-worlds");
    await api.addRulebook({ format: 1, id: "mine", name: "Mine" });
    await api.setAilment(canvas.scene.tokens.getName("Vesna"), "srd51.rot", 2);
    // On the body, since the module stops a second click at the document.
    document.body.addEventListener("click", ({ isTrusted }) => (window.clicks += Number(isTrusted)), true);
  });
  gm.on("filechooser", () => undefined);
});
afterAll(() => table.close());

test.each(Object.keys(WINDOWS))("in %s", { timeout: 180_000 }, async (selector) => {
  async function open() {
    await gm.evaluate(closeAll);
    await gm.evaluate(`(${WINDOWS[selector]})().then(() => undefined)`);
    await gm.locator(selector).waitFor();
  }
  await open();
  let pressed = 0;
  for (const index of await gm.evaluate(kindsIn, [selector, PRESSABLE])) {
    const control = gm.locator(`${selector} ${PRESSABLE}`).nth(index);
    if (!(await control.count()) || !(await control.evaluate(reveal))) continue;
    const name = await control.evaluate((element) => element.outerHTML.slice(0, 150));
    const wasTicked = await control.evaluate((element) => element.checked);
    await control.dblclick();
    await gm.waitForFunction(() => document.querySelector("dialog") || !document.querySelector("[aria-busy=true]"));
    await gm.evaluate(() => game.modules.get("hostile-worlds").api.idle());
    expect(await gm.evaluate(aftermath), name).toEqual({ clicks: 1, atMostOneQuestion: true, inFront: true });
    if (wasTicked !== undefined) await expect.poll(() => control.isChecked(), { message: name }).toBe(!wasTicked);
    pressed++;
    await open();
  }
  expect([pressed > 0, table.errors]).toEqual([true, []]);
});
