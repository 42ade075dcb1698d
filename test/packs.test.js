import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import * as v from "valibot";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { buildPacks } from "../scripts/build-packs.js";
import { unseal } from "../src/engine/stored.ts";
import { TRAITS } from "../src/core/vocabulary.ts";
import { HOUR, openWorld } from "./scenarios/world.js";

const scratch = mkdtempSync(path.join(tmpdir(), "hostile-worlds-packs-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function copyOfSources() {
  const root = mkdtempSync(path.join(scratch, "module-"));
  for (const part of ["module.json", "packs/_source"]) cpSync(part, path.join(root, part), { recursive: true });
  return root;
}

describe("the compendiums, built and read back", () => {
  const { packs, relationships } = JSON.parse(readFileSync("module.json", "utf8"));
  const documents = {};

  beforeAll(async () => {
    const root = copyOfSources();
    await buildPacks(root);
    for (const pack of packs) {
      const folder = path.join(root, "read", pack.name);
      await extractPack(path.join(root, pack.path), folder);
      documents[pack.name] = readdirSync(folder).map((file) => JSON.parse(readFileSync(path.join(folder, file))));
    }
  });

  it("hold a document for each source file", () => {
    for (const { name } of packs) expect(documents[name]).toHaveLength(readdirSync(`packs/_source/${name}`).length);
  });

  // Foundry refuses a document that is newer than itself (foundryvtt/dnd5e#5731).
  it("name the oldest supported Foundry on every document, embedded ones too", () => {
    const all = Object.values(documents).flat();
    const embedded = all.flatMap(({ pages = [], effects = [] }) => [...pages, ...effects]);
    expect(embedded).not.toEqual([]);
    expect(new Set([...all, ...embedded].map(({ _stats }) => _stats?.coreVersion))).toEqual(new Set(["13"]));
  });

  // Foundry 13 logs a validation error for a macro with none (xdy/xdy-pf2e-workbench#1628).
  it("give each macro an author", () => {
    for (const { author } of documents.macros) expect(author).toMatch(/^[A-Za-z0-9]{16}$/);
  });

  it("have a page of rules for each set", () => {
    const { pages } = documents.rules[0];
    expect(pages.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["5e SRD", "Star Wars 5e", "Gravity in bands"]),
    );
    for (const page of pages) expect(page.text.content).toMatch(/^<(p|table)>/);
  });

  it("have gear whose traits the module can read", () => {
    const traitsOf = (item) => unseal(item.flags["hostile-worlds"].traits, v.array(v.picklist(TRAITS))).value;
    expect(Object.fromEntries(documents.gear.map((item) => [item.name, traitsOf(item)]))).toEqual({
      "Enviro-suit": ["enviroSuit"],
      Respirator: ["ownAir"],
      "Cold-weather gear": ["coldGear"],
      Jetpack: ["thrustFlight"],
    });
  });

  it("have gear that protects its wearer only while it is equipped", async () => {
    const world = await openWorld({ environment: { temperatureF: -30 }, settings: { saves: "automatic" } });
    const { actor } = await world.hero();
    const { _key, ...coat } = documents.gear.find(({ name }) => name === "Cold-weather gear");
    const [item] = await actor.createEmbeddedDocuments("Item", [coat]);
    await world.does(item.update({ "system.equipped": true }));
    await world.pass(HOUR);
    expect(world.entries()).toEqual([]);
    await world.does(item.update({ "system.equipped": false }));
    await world.pass(600);
    expect(world.entries()).toHaveLength(1);
  });

  it("have auras that work when they are dropped on the map, and take no hazards themselves", async () => {
    const world = await openWorld({
      environment: { temperatureF: -30, gravity: 0, atmosphere: "thin", affects: "everyone" },
    });
    const hero = await world.hero();
    const felt = {};
    for (const { _key, items, ...data } of documents.auras) {
      const actor = await world.gm.Actor.create({ ...data, items: items.map(({ _key, ...item }) => item) });
      const token = await world.place(actor, { x: hero.x + 100, y: hero.y + 100 });
      const { temperatureF, gravity, atmosphere } = world.gm.api.getEnvironment(hero);
      felt[data.name] = [temperatureF, gravity, atmosphere];
      expect(Object.keys(world.gm.api.getExposure(token))).toEqual([]);
      await world.does(token.delete());
    }
    expect(felt).toEqual({
      Campfire: [50, 0, "thin"],
      "Tiny Hut": [70, 0, "normal"],
      "Portable shelter": [65, 0, "thin"],
      "Gravity generator": [-30, 1, "thin"],
    });
  });

  it.each(["dnd5e", "plain"])("have macros that run in a %s world", async (system) => {
    const world = await openWorld({ system });
    const { actor } = await world.add({ name: "Ada", type: "character" });
    for (const { _key, ...data } of documents.macros) {
      const macro = await world.gm.Macro.create(data);
      await world.does(macro.execute({ actor }));
    }
    expect(world.gm.game.time.worldTime).toBe(9 * HOUR);
    expect(world.gm.api.getEnvironment(world.scene).gravity).toBe(0);
    expect(world.gm.document.querySelectorAll(".application.hostile-worlds")).toHaveLength(3);
  });

  // Foundry loads a pack that names a system only in that system: foundryvtt/foundryvtt issues 7636 and 12649.
  it("tie only the gear and the auras to dnd5e, and not the module", () => {
    expect(packs.filter(({ system }) => system)).toMatchObject([
      { name: "gear", system: "dnd5e" },
      { name: "auras", system: "dnd5e" },
    ]);
    expect(relationships?.systems).toBeUndefined();
    expect(JSON.stringify([documents.rules, documents.macros])).not.toContain("hostile-worlds.gear");
  });
});

describe("a faulty source", () => {
  it.each([
    ["a short _id", "gear/jetpack.yml", /hwJetpack0000000/g, "short", /"Jetpack" has the _id "short"/],
    ["no _key", "gear/jetpack.yml", /^_key:.*/m, "", /jetpack.yml has no _key/],
    ["another collection's _key", "gear/jetpack.yml", "!items!", "!actors!", /must be "!items!hwJetpack0000000"/],
    ["a page's bad _key", "rules/rules.yml", '.hwRulesPage00001"', '.x"', /"5e SRD" has the _key/],
  ])("fails the build for %s", async (_fault, file, from, to, message) => {
    const root = copyOfSources();
    const source = path.join(root, "packs/_source", file);
    writeFileSync(source, readFileSync(source, "utf8").replace(from, to));
    await expect(buildPacks(root)).rejects.toThrow(message);
  });
});
