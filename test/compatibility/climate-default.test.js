import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HOUR, ID, openWorld } from "../scenarios/world.js";

const saved = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const chosen = ({ gm }) => gm.game.settings.get(ID, "climateRules");
const notices = ({ gm }) => gm.game.messages.filter(({ content }) => content.includes("keeps its climate rules"));

/** The format 2 world as it would be had its GM chosen these rules, or never touched the setting. */
function format2With(rules) {
  const world = saved("format-2.json");
  const key = `${ID}.climateRules`;
  const others = world.Setting.filter((setting) => setting.key !== key);
  return { ...world, Setting: rules ? [...others, { key, value: JSON.stringify(rules) }] : others };
}

test("a new dnd5e world asks for the SRD's one save in an hour at 125 °F, also after a reload", async () => {
  const world = await openWorld({ climateRules: null, environment: { temperatureF: 125 } });
  await world.hero();
  await world.reloadGm();
  await world.pass(HOUR);
  expect(world.entries()).toMatchObject([{ hazard: { id: "heat.extreme" }, dc: 5 }]);
  expect([chosen(world), notices(world)]).toEqual(["system", []]);
});

test.each([
  ["pf2e", "pf2e"],
  ["sf2e", "pf2e"],
  ["pf1", "d20"],
  ["D35E", "d20"],
  ["sfrpg", "d20"],
  ["homebrew", "sw5e"],
])("a new %s world follows %s", async (system, rules) => {
  const world = await openWorld({ system, climateRules: null });
  expect(world.gm.api.getEnvironment(world.scene).climateRules ?? "sw5e").toBe(rules);
});

test.each([
  [1, () => saved("format-1.json")],
  [2, () => format2With(null)],
])("a world played in format %i keeps Star Wars 5e, and its GM alone is told, once", async (_, stored) => {
  const world = await openWorld({ saved: stored() });
  await world.reloadGm();
  expect(chosen(world)).toBe("sw5e");
  expect(notices(world)).toHaveLength(1);
  expect(await world.read(notices(world)[0])).toMatch(/5e SRD.*Configure Settings/);
  expect((await world.join("Player1")).game.messages.get(notices(world)[0].id).visible).toBe(false);

  await world.set("climateRules", "system");
  await world.reloadGm();
  expect(world.gm.api.getEnvironment(world.gm.game.scenes.contents[0]).climateRules).toBe("srd");
  expect(notices(world)).toHaveLength(1);
});

test("a world whose GM had chosen a set keeps it, with no message", async () => {
  const world = await openWorld({ saved: format2With("d20") });
  expect([chosen(world), notices(world)]).toEqual(["d20", []]);
});
