// The world that each campaign is played in. Some of its creatures are there because their fate is easy to foretell.
import { DAY, HOUR, ID, makeWorld } from "../scenarios/make-world.js";
import { openTable } from "../table/index.js";
import { hero } from "../table/systems/dnd5e/actors.js";
import { BELL, REEF, TANK } from "./reef.js";

const poison = (periodSeconds, dc, damage) => ({
  atmosphere: "toxic",
  poison: { periodSeconds, dc, dcStep: 0, damage, breathable: true },
});

export const SENTINEL_PERIOD = 300;
export const DRIFTER_START = 2500;
export const REGION = { x: 1900, y: 900, width: 600, height: 400 };
export const VACUUM = { atmosphere: "vacuum", affects: "everyone" };
export const ENVIRONMENTS = [
  null,
  { temperatureF: -30 },
  { gravity: 2, temperatureF: 0 },
  { gravity: 0.2, atmosphere: "thick" },
  { gravity: 3, ...poison(600, 12, "1d4") },
  { temperatureF: 130, atmosphere: "severelyThin" },
].map((environment) => environment && { ...environment, affects: "everyone" });

/** The tokens whose sheets are checked. */
export const CREATURES = [
  "walker",
  "traveller",
  "masked",
  "hidden",
  "sentinel",
  "gladiator",
  "spacer",
  "stowaway",
  "diver",
];

/** Under half the maximum, so that exhaustion which halves the maximum takes no hit points. */
export const START = { hp: 400_000, tempHp: 0, exhaustion: 0 };
const STURDY = { system: { attributes: { hp: { value: START.hp, max: 1_000_000 } } } };

/** The world as it is saved before the module is enabled. */
async function buildWorld(generation) {
  const world = await makeWorld({ generation, moduleDir: null });
  const home = world.scene;
  const [away, hull] = [await world.addScene(), await world.addScene()];
  const swamp = await world.addScene(poison(SENTINEL_PERIOD, 100, "1"));
  const reef = await world.addScene(REEF);
  const [bell] = await reef.createEmbeddedDocuments("Token", [BELL]);
  const arena = await world.addScene({ gravity: 6, affects: "party" }, { width: 20_000 });
  const region = await world.addRegion(null, REGION, home);
  await world.addRegion({ gravity: 0 }, { x: 2200, y: 1900, width: 20_000, height: 400 }, arena);

  const addHero = (name, where) => world.hero({ name, ...STURDY }, where);
  const addNpc = (name, where) => world.npc({ name, ...STURDY }, where);
  const tokens = {
    // Stays at home, where it walks in and out of the region.
    walker: await addHero("Walker"),
    // Gets a second token, away from home.
    traveller: await addHero("Traveller"),
    masked: await addNpc("SECRET vampire", { token: { name: "Old Tom" } }),
    hidden: await addNpc("SECRET lurker", { token: { hidden: true } }),
    // Owes one step for each period of world time, and the gladiator one for each of its turns.
    sentinel: await addHero("Sentinel", { scene: swamp }),
    gladiator: await addHero("Gladiator", { scene: arena, token: { x: 2500 } }),
    drifter: await addHero("Drifter", { scene: arena, token: { x: DRIFTER_START, y: 2000 } }),
    // These two meet no hazard but vacuum.
    spacer: await addHero("Spacer", { scene: hull }),
    stowaway: await addNpc("Stowaway", { scene: hull }),
    diver: await world.hero({ name: "Diver", ...STURDY, items: [TANK] }, { scene: reef, token: { x: 1000 } }),
  };
  const wolf = await world.gm.Actor.create(hero({ name: "Wolf", type: "npc", str: 14, con: 14 }));
  const duel = await world.fight(tokens.gladiator, tokens.drifter);
  await world.does(duel.update({ round: 0, turn: null }));

  const named = Object.entries({ ...tokens, home, away, hull, region, wolf, duel, bell });
  const { Actor, Scene, Combat } = world.table.documents;
  await world.table.close();
  return {
    saved: JSON.stringify({ Actor, Scene, Combat }),
    uuids: Object.fromEntries(named.map(([name, { uuid }]) => [name, uuid])),
  };
}

/** A hero exported in the middle of a cold day, from a world whose calendar is a year ahead. */
async function exportStranger(generation, moduleDir) {
  const world = await makeWorld({ generation, moduleDir, seed: -1 });
  await world.pass(365 * DAY);
  const { actor } = await world.hero({ name: "Stranger", ...STURDY });
  await world.setEnvironment({ temperatureF: 0 });
  await world.pass(1.5 * HOUR);
  await world.table.close();
  return JSON.stringify(actor);
}

/** Building these takes longer than playing a campaign, so each process does it once. */
const built = new Map();

/** A table with the world loaded and nobody at it yet. */
export async function openWorld(options, pick) {
  const { generation, moduleDir } = options;
  const key = `${generation} ${moduleDir}`;
  if (!built.has(key))
    built.set(key, { ...(await buildWorld(generation)), stranger: await exportStranger(generation, moduleDir) });
  const { saved, uuids, stranger } = built.get(key);

  const documents = JSON.parse(saved);
  const places = documents.Scene.flatMap((scene) => [scene, ...scene.regions]);
  for (const name of ["home", "away", "region", "hull"]) {
    const environment = pick(name === "hull" ? [null, null, VACUUM] : ENVIRONMENTS);
    if (environment) places.find(({ _id }) => uuids[name].endsWith(_id)).flags[ID] = { environment };
  }
  const Setting = Object.entries({
    [`${ID}.climateRules`]: "sw5e",
    [`${ID}.saves`]: pick(["prompt", "prompt", "automatic"]),
    [`${ID}.confirmSkips`]: pick([true, true, false]),
    "dnd5e.rulesVersion": pick(["modern", "legacy"]),
  }).map(([name, value]) => ({ key: name, value: JSON.stringify(value) }));

  const table = await openTable(options);
  table.load(structuredClone({ ...documents, Setting }));
  return { table, uuids: { ...uuids }, stranger };
}

/** The last of the set-up, which the module has to see happen. */
export async function beginPlay({ table, uuids }, gm) {
  const find = (name) => gm.fromUuidSync(uuids[name]);
  const second = await find("traveller").actor.getTokenDocument({ x: 1000, y: 1000 });
  const [{ uuid }] = await find("away").createEmbeddedDocuments("Token", [second]);
  uuids.travellerAway = uuid;
  await find("duel").startCombat();
  await table.settle();
  await gm.api.setMomentum(find("drifter"), { x: 5, y: 0 });
  await table.settle();
}

export const moduleSetting = (key, value) => ({ key: `${ID}.${key}`, value: JSON.stringify(value) });
