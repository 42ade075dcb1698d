// The same evening's play in a new world, and in one that also holds years of old scenes, tokens and chat,
// or many rulebooks.
import { rmSync } from "node:fs";
import { buildChanged } from "../changed-module.js";
import { HOUR, ID, makeWorld } from "../scenarios/make-world.js";
import { openTable } from "../table/index.js";
import { hero } from "../table/systems/dnd5e/actors.js";
import { measure, repeat } from "./measure.js";
import { figure, report } from "./report.js";

const [SCENES, TOKENS, MESSAGES, NPCS] = [300, 10_000, 5000, 100];
const LARGEST_RATIO = 1.5;
/** The two worlds take turns, and the middle ratio counts, so that a busy moment of the machine decides nothing. */
const TRIALS = 5;
/** Each takes about as long as the gap between two samples, so fewer would leave a ratio to chance. */
const ACTIONS_A_TRIAL = 200;
/** Work that the module puts off for up to this long is counted. */
const AFTERMATH_MS = 2000;
const IDLE_ENVIRONMENTS = [
  { temperatureF: -30 },
  { gravity: 0 },
  { gravity: 3, atmosphere: "thin" },
  { atmosphere: "vacuum" },
];

const idleId = (kind, index) => `idle${kind}${String(index).padStart(11, "0")}`;
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** A party and some goblins, saved after an hour in the cold. */
async function savedPlay() {
  const world = await makeWorld({ environment: { temperatureF: 0, affects: "everyone" } });
  await world.addRegion({ gravity: 2 }, { x: 3000, y: 2000 });
  await repeat(4, (index) => world.hero({ name: `Hero ${index}` }));
  await repeat(6, () => world.npc());
  await world.pass(HOUR);
  await world.table.close();
  const { Actor, Scene, ChatMessage, Setting } = world.table.documents;
  return { Actor, Scene, ChatMessage, Setting };
}

/** Of a scene's tokens, one was left behind by a hero, a few are linked NPCs, and the rest are unlinked. */
function idleScene(index, heroes) {
  const flagsFor = (choice) => ({ [ID]: { environment: { ...IDLE_ENVIRONMENTS[choice % 4], affects: "everyone" } } });
  const count = Math.floor(((index + 1) * TOKENS) / SCENES) - Math.floor((index * TOKENS) / SCENES);
  const tokens = many(count, (place) => ({
    name: "Extra",
    actorId: place ? idleId("A", (index + place) % NPCS) : heroes[index % heroes.length]._id,
    actorLink: place < 4,
    x: 1000 + place * 100,
    y: 1000,
  }));
  const shapes = [{ type: "rectangle", x: 900, y: 900, width: 900, height: 400 }];
  const regions = [{ name: "Region", shapes, flags: flagsFor(index + 1) }];
  return { _id: idleId("S", index), name: `Old scene ${index}`, flags: flagsFor(index), tokens, regions };
}

/** Every other message is one of our cards, with steps of its own. */
function oldMessage(index, card) {
  const _id = idleId("M", index);
  if (index % 2) return { _id, author: card.author, content: `<p>Table talk ${index}</p>` };
  const keys = JSON.parse(card.flags[ID].rows).value.map(({ entry }) => entry.key);
  const text = keys.reduce((json, key) => json.replaceAll(key, `old${index}${key}`), JSON.stringify(card));
  return { ...JSON.parse(text), _id };
}

function withHistory(saved) {
  const heroes = saved.Actor.filter(({ type }) => type === "character");
  const card = saved.ChatMessage.find(({ flags }) => flags[ID]?.rows);
  return {
    ...saved,
    Actor: [...saved.Actor, ...many(NPCS, (index) => hero({ _id: idleId("A", index), name: "Extra", type: "npc" }))],
    Scene: [...many(SCENES, (index) => idleScene(index, heroes)), ...saved.Scene],
    ChatMessage: [...many(MESSAGES, (index) => oldMessage(index, card)), ...saved.ChatMessage],
  };
}

async function start(documents, moduleDir) {
  const table = await openTable({ seed: 2, moduleDir });
  table.load(structuredClone(documents));
  const world = { table, gm: undefined };
  const joining = { table, gm: { api: { idle: () => world.gm.api.idle() } } };
  world.startUp = await measure(joining, async () => {
    world.gm = await table.join("Gamemaster");
    world.player = await table.join("Player1");
    await table.wait(10_000);
  });
  world.idleWrites = table.writes.filter((write) => /idle[ASM]\d{11}/.test(JSON.stringify(write))).length;
  return world;
}

async function startCombat({ gm, table }) {
  const { id: sceneId, tokens } = gm.game.scenes.active;
  const combat = await gm.Combat.create({ scene: sceneId, active: true });
  const combatants = tokens.map(({ id }, index) => ({ tokenId: id, sceneId, initiative: -index }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  await table.settle();
}

async function compare(work, worlds, action, where = "in the old world", largest = LARGEST_RATIO) {
  const trials = [];
  let serial = 0;
  // The first trial only warms the code up.
  await repeat(TRIALS + 1, async () => {
    const times = [];
    for (const world of worlds) {
      const act = (count) => action(world, serial + count).then(() => world.table.wait(AFTERMATH_MS));
      times.push((await measure(world, () => repeat(ACTIONS_A_TRIAL, act))).cpuMs / ACTIONS_A_TRIAL);
    }
    serial += ACTIONS_A_TRIAL;
    trials.push({ times, ratio: times[1] / times[0] });
  });
  const { times, ratio } = trials.slice(1).sort((a, b) => a.ratio - b.ratio)[Math.floor(TRIALS / 2)];
  const result = `×${figure(ratio)} (${figure(times[1])} ms against ${figure(times[0])})`;
  report(`${work}, ${where}`, result, ratio <= largest);
}

const move = ({ game }, count) => game.scenes.active.tokens.getName("Hero 0").move({ y: 1100 + (count % 2) * 100 });

export async function idleWorld() {
  const saved = await savedPlay();
  const worlds = [await start(saved), await start(withHistory(saved))];
  const [fresh, { startUp, idleWrites }] = worlds;
  report(
    "Start-up, in the old world",
    `${startUp.writes} writes against ${fresh.startUp.writes}, ${idleWrites} to what is idle; ×${figure(startUp.cpuMs / fresh.startUp.cpuMs)} the time`,
    idleWrites === 0 && startUp.writes <= fresh.startUp.writes,
  );
  await compare("A tick", worlds, ({ gm }) => gm.game.time.advance(1));
  await compare("A GM's move", worlds, ({ gm }, count) => move(gm, count));
  await compare("A player's move", worlds, ({ player }, count) => move(player, count));
  await compare("Renaming a scene", worlds, ({ gm }, count) => gm.game.scenes.active.update({ name: `Camp ${count}` }));
  for (const world of worlds) await startCombat(world);
  await compare("A turn", worlds, ({ gm }) => gm.game.combats.contents[0].nextTurn());
  await close(worlds);
}

/** Fifty books of a hundred hazards, none of which applies in the scene that is played. */
async function withRulebooks(saved) {
  const hazard = (index) => ({
    id: `hazard${index}`,
    when: { level: { atLeast: index + 1 } },
    every: "1 minute",
    save: { roll: "con", dc: 12 },
    onFail: [{ damage: "1d6", type: "acid" }],
  });
  const parts = {
    fields: { level: { type: "number" } },
    traits: { safe: { matches: ["hazmat"] } },
    hazards: many(100, hazard),
  };
  const books = many(50, (index) => ({ format: 1, id: `book${index}`, name: "Book", ...parts }));
  const world = await start(saved);
  for (const book of books) await world.gm.api.addRulebook(book);
  await world.table.wait(AFTERMATH_MS);
  return world;
}

export async function idleRulebooks() {
  const saved = await savedPlay();
  const worlds = [await start(saved), await withRulebooks(saved)];
  const where = "with 50 books of 100 hazards";
  await compare("A tick", worlds, ({ gm }) => gm.game.time.advance(1), where);
  await compare("A move", worlds, ({ player }, count) => move(player, count), where);
  for (const world of worlds) await startCombat(world);
  await compare("A turn", worlds, ({ gm }) => gm.game.combats.contents[0].nextTurn(), where);
  await close(worlds);
}

/** Against a build that has no library. */
export async function idleLibrary() {
  const saved = await savedPlay();
  const folder = await buildChanged("Object.entries(BOOKS).map(([id, write]) => bookOf(id, write, say))", "[]");
  const worlds = [await start(saved, folder), await start(saved)];
  const terms = ["with the library loaded", 1.2];
  await compare("A tick", worlds, ({ gm }) => gm.game.time.advance(1), ...terms);
  await compare("A move", worlds, ({ player }, count) => move(player, count), ...terms);
  for (const world of worlds) await startCombat(world);
  await compare("A turn", worlds, ({ gm }) => gm.game.combats.contents[0].nextTurn(), ...terms);
  await close(worlds);
  rmSync(folder, { recursive: true });
}

async function close(worlds) {
  for (const { table } of worlds) {
    await table.close();
    if (table.errors.length) throw new Error(table.errors[0]);
  }
}
