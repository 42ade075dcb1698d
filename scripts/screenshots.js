// Makes the pictures in docs/images from the practice table's demo world.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { openBrowserTable } from "../test/browser/browser.js";

const FOLDER = new URL("../docs/images/", import.meta.url);

/** pngquant makes a picture about a third of the size. Without it, the picture is kept as it is. */
function shrink(png) {
  const { status, stdout } = spawnSync("pngquant", ["--strip", "--nofs", "-"], { input: png });
  return status === 0 ? stdout : png;
}

const table = await openBrowserTable({ world: "demo", screenshots: true, viewport: { width: 1360, height: 820 } });
try {
  const gm = await table.join("Gamemaster");
  const close = (selector) => gm.click(`${selector} [data-action=close]`);

  async function save(name, selector) {
    await gm.mouse.move(0, 0);
    const png = shrink(readFileSync(await table.shot(gm, name, selector)));
    writeFileSync(new URL(`${name}.png`, FOLDER), png);
    console.log(`docs/images/${name}.png, ${Math.round(png.length / 1000)} kB`);
  }

  mkdirSync(FOLDER, { recursive: true });
  await gm.click("[data-tool=hw-environment]");
  await gm.locator(".hw-chart").waitFor();
  await save("editor", ".hw-editor");
  await close(".hw-editor");

  table.dice.next(4, 15, 6, 13);
  await gm.evaluate(async () => {
    const { api } = window.game.modules.get("hostile-worlds");
    await api.passTime(600);
    await api.idle();
  });
  await gm.locator("#chat summary", { hasText: "Ilo" }).click();
  await save("table");

  await gm.click(".hw-badge summary");
  await save("badge", ".hw-badge");
  await gm.click(".hw-badge summary");

  await gm.click("[data-tool=hw-monitor]");
  await gm.locator(".hw-member").first().waitFor();
  await save("monitor", ".hw-monitor");

  await gm.click("[name=passTime]");
  await gm.fill("[name=time]", "8 hours");
  await gm.fill("[name=sheltered]", "7 hours");
  await gm.locator(".hw-odds").getByText("7 hours").waitFor();
  await save("pass-time", ".hw-pass-time");
  await close(".hw-pass-time");

  await gm.click("[name=travel]");
  await gm.getByLabel("Hours on the march").fill("1");
  await gm.locator(".hw-travel").getByText("9 miles").waitFor();
  await save("travel", ".hw-travel");
  await close(".hw-travel");

  await gm.getByRole("button", { name: "Vesna", exact: true }).click();
  await close(".hw-monitor");
  await save("creature", ".hw-creature");
  await close(".hw-creature");

  await gm.evaluate(() => window.game.modules.get("hostile-worlds").api.open.rulebooks());
  await gm.click("[name=newHazard]");
  await gm.getByLabel("Name", { exact: true }).fill("Spores");
  await gm.locator(".hw-outlook").getByText("Spores, every").waitFor();
  await save("rulebooks", ".hw-books");
  await close(".hw-books");
  await gm.getByRole("button", { name: "Discard" }).click();

  await gm.getByRole("button", { name: "Lake" }).click();
  await save("breath", ".hw-breath");

  await gm.getByRole("button", { name: "Dungeon" }).click();
  await gm.click("[data-tool=hw-library]");
  await gm.fill("[name=query]", "ice");
  await gm.locator("[data-entry='srd.wind']").waitFor({ state: "detached" });
  await save("library", ".hw-hazards");
  await close(".hw-hazards");

  table.dice.next(3);
  await gm.evaluate(() => window.canvas.scene.tokens.getName("Vesna").move({ x: 1100, action: "displace" }));
  await gm.locator(".hw-ailing").waitFor();
  await save("web");
  if (table.errors.length) throw new Error(table.errors.join("\n"));
} finally {
  await table.close();
}
