import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/command.js";
import { packageModule } from "../../scripts/package.js";
import { exhaustionOf, GENERATIONS, MINUTE, openWorld } from "../scenarios/world.js";
import { EXPECTED_OUTPUT, runConsumer } from "./consumer.js";
import { scratchFolder } from "./folders.js";

const { version, files } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));

function release(options) {
  const out = scratchFolder();
  packageModule({ out, ...options });
  const zip = readFileSync(path.join(out, "module.zip"));
  return { zip, entries: unzipSync(zip), manifest: readFileSync(path.join(out, "module.json"), "utf8") };
}

/** The files that npm would publish. */
function copyModule(root = scratchFolder()) {
  for (const name of ["package.json", "LICENSE", "README.md", ...files.filter((name) => !name.startsWith("!"))]) {
    cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true });
  }
  return root;
}

test.each(GENERATIONS)("on Foundry %i, the unpacked zip asks a player for a save in the cold", async (generation) => {
  const moduleDir = scratchFolder();
  for (const [name, bytes] of Object.entries(release().entries)) {
    mkdirSync(path.dirname(path.join(moduleDir, name)), { recursive: true });
    writeFileSync(path.join(moduleDir, name), bytes);
  }
  const world = await openWorld({ moduleDir, generation, environment: { temperatureF: -30 }, players: ["Player1"] });
  const token = await world.hero();
  await world.pass(10 * MINUTE);
  await world.roll(world.players[0], 9);
  expect(exhaustionOf(token)).toBe(1);
  expect(await world.read(world.cards()[0])).toMatch(/Severe cold.*DC 10/i);
});

test("the zip holds only what Foundry loads, and the licences", () => {
  const { entries } = release();
  const needed =
    /^(module\.json|LICENSE|licenses\/.+\.(md|txt)|README\.md|dist\/hostile-worlds\.js|lang\/.+\.json|styles\/.+\.css|templates\/.+\.hbs|packs\/[a-z]+\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log)))$/;
  expect(Object.keys(entries).filter((name) => !needed.test(name))).toEqual([]);
  expect(Buffer.from(entries.LICENSE).toString()).toMatch(/valibot[^]*Copyright/);
  expect(Buffer.from(entries["licenses/OGL.txt"]).toString()).toMatch(/10\. Copy of this License[^]*15\. COPYRIGHT/);
  expect(Buffer.from(entries["licenses/NOTICE.md"]).toString()).toMatch(/SRD 5\.1[^]*SRD 5\.2[^]*ORC License/);
});

test("a release's manifest has its repository's addresses, and is the one in the zip", () => {
  const { entries, manifest } = release({ repository: "https://example.com/someone/worlds.git", tag: `v${version}` });
  expect(JSON.parse(manifest)).toMatchObject({
    url: "https://example.com/someone/worlds",
    manifest: "https://example.com/someone/worlds/releases/latest/download/module.json",
    download: `https://example.com/someone/worlds/releases/download/v${version}/module.zip`,
  });
  expect(Buffer.from(entries["module.json"]).toString()).toBe(manifest);
});

test("a script that the module imports goes in the zip too", () => {
  const root = copyModule();
  appendFileSync(path.join(root, "dist/hostile-worlds.js"), '\nimport"./rules.js";');
  expect(Object.keys(release({ root }).entries)).toContain("dist/rules.js");
});

const without = (name) => (root) => rmSync(path.join(root, name), { recursive: true });
const atVersion = (other) => (root) => writeFileSync(path.join(root, "package.json"), `{"version":"${other}"}`);

test.each([
  ["a missing script", /names dist\/hostile-worlds\.js/, without("dist")],
  ["a missing style", /names styles\/shared\.css/, without("styles/shared.css")],
  ["a missing language", /names lang\/en\.json/, without("lang/en.json")],
  ["a pack that is not built", /pack "rules"/, without("packs/rules/CURRENT")],
  ["two versions", /package\.json 99\.0\.0/, atVersion("99.0.0")],
  ["another version's tag", /tag is "v99\.0\.0"/, () => ({ tag: "v99.0.0" })],
  ["a repository that is no address", /web address/, () => ({ repository: "someone/worlds" })],
])("%s stops the release, and nothing is written", (_, cause, spoil) => {
  const root = copyModule();
  const options = spoil(root);
  expect(() => packageModule({ root, ...options })).toThrow(cause);
  expect(existsSync(path.join(root, "release"))).toBe(false);
});

test("another project can import hostile-worlds/rules, with types", () => {
  const project = scratchFolder();
  copyModule(path.join(project, "node_modules/hostile-worlds"));
  cpSync(path.join(ROOT, "node_modules/valibot"), path.join(project, "node_modules/valibot"), { recursive: true });
  expect(runConsumer(project)).toBe(EXPECTED_OUTPUT);
});
