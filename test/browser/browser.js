// The practice table in a real browser: one server, and one Playwright page for each client.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { climateSetting } from "../table/demo/pieces.js";
import { startServer } from "../table/server.js";
import { chromiumPath } from "./chromium.js";

const RESULTS = fileURLToPath(new URL("../../test-results/", import.meta.url));
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

const onScreen = (page, point) => page.evaluate((at) => canvas.clientCoordinatesFromCanvas(at), point);

/** Waits until the token is drawn and at rest. */
async function tokenOnScreen(page, tokenId) {
  await page.waitForFunction((id) => canvas.tokens.get(id)?.movementAnimationPromise === null, tokenId);
  return onScreen(page, await page.evaluate((id) => canvas.tokens.get(id).center, tokenId));
}

/** Drags a token's centre to a point of the scene. */
async function drag(page, tokenId, point) {
  const from = await tokenOnScreen(page, tokenId);
  const to = await onScreen(page, point);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

async function openHud(page, tokenId) {
  const { x, y } = await tokenOnScreen(page, tokenId);
  await page.evaluate(() => canvas.tokens.hud.close().then(() => undefined));
  await page.mouse.click(x, y, { button: "right" });
  await page.locator("#token-hud").waitFor();
  return page.locator("#token-hud");
}

function setTheme(page, theme) {
  return page.evaluate((name) => {
    for (const each of ["light", "dark"]) document.body.classList.toggle(`theme-${each}`, each === name);
  }, theme);
}

async function shot(page, name, selector) {
  const path = `${RESULTS}${name}.png`;
  await page.evaluate(async () => {
    await Promise.all([
      document.fonts.ready,
      ...(canvas.tokens?.placeables ?? []).map((token) => token.movementAnimationPromise),
    ]);
    canvas.app?.render();
  });
  await (selector ? page.locator(selector) : page).screenshot({ path });
  return path;
}

/** The serious and critical faults that axe finds, each with the elements that have it. */
async function checkAccessibility(page, selector) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  }
  const { violations } = await page.evaluate(
    (within) => window.axe.run(within, { resultTypes: ["violations"] }),
    selector,
  );
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => ({ id, nodes: nodes.map(({ html, failureSummary }) => `${html}\n${failureSummary}`) }));
}

/**
 * Takes the options of `startServer`, the size of each page, and `screenshots`. Without that, `shot` does nothing and
 * pages are painted at half their resolution, since painting without a GPU is most of a test's time. An empty world
 * follows Star Wars 5e, unless `climateRules` is null.
 */
export async function openBrowserTable({
  world = "empty",
  viewport = { width: 1440, height: 900 },
  climateRules = world === "empty" ? "sw5e" : null,
  screenshots = Boolean(process.env.SCREENSHOTS),
  ...options
} = {}) {
  const server = await startServer({ world, ...options });
  if (climateRules) server.host.load({ Setting: [climateSetting(climateRules)] });
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: FLAGS }).catch(async (error) => {
    await server.close();
    throw error;
  });
  const errors = [];

  async function join(userName) {
    const page = await browser.newPage({ viewport, deviceScaleFactor: screenshots ? 1 : 0.5 });
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
    page.on("pageerror", (error) => errors.push(`${userName}: ${error.stack ?? error}`));
    page.on(
      "console",
      (line) => line.type() === "error" && errors.push(`${userName}: ${line.text()} ${line.location().url}`),
    );
    await page.goto(`${server.url}/game?user=${userName}`);
    await page
      .waitForFunction(() => window.game?.ready)
      .catch((cause) => {
        throw new Error(`${userName} could not join.\n${errors.join("\n")}`, { cause });
      });
    return page;
  }

  return {
    ...{ join, drag, openHud, setTheme, checkAccessibility, errors },
    shot: screenshots ? shot : async () => undefined,
    url: server.url,
    dice: { next: (...faces) => server.host.dice.next(...faces) },
    get writes() {
      return server.host.writes;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
